import { REVISION } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import type { PickingBackend } from '../../core/backend/PickingBackend.ts'
import { PickingError } from '../../core/errors.ts'
import { isThreeSince } from '../../core/threeVersion.ts'
import { repeatTiles } from './atlasTiles.ts'
import { WebGPUBackend } from './WebGPUBackend.ts'

/** The node renderer's insides still change with every release. */
const OLDEST_THREE = 188

/** Picking and outlines for three's `WebGPURenderer`, on WebGPU and on its WebGL2 fallback. */
export const webgpu: PickingBackend = {
  supports: (renderer) => 'isWebGPURenderer' in renderer,
  repeatTiles,
  create(renderer) {
    if (isThreeSince(OLDEST_THREE)) return new WebGPUBackend(renderer as WebGPURenderer)
    const message = `Picking with a WebGPURenderer needs three 0.${OLDEST_THREE} or later, and this is 0.${REVISION}.`
    throw new PickingError('unsupported-renderer', message)
  },
}
