import type { MeshBasicMaterial } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import type { IdRequest } from '../../../core/backend/IdBuffer.ts'
import type { ListedObject } from '../../../core/backend/RenderList.ts'
import { materialsOf } from '../../../core/drawables.ts'
import { areaOf } from '../../../core/rect.ts'
import type { Rect } from '../../../core/rect.ts'
import { internalsOf } from '../internals.ts'
import type { PassPurpose } from './passUniforms.ts'
import { screenSizeOf } from '../screen.ts'

const isHairline = ({ object, slots }: ListedObject): boolean =>
  !slots && (!!object.isLine || materialsOf(object).some((one) => (one as MeshBasicMaterial | undefined)?.wireframe))

/**
 * The whole canvas, where a target of the window's size will not do. A GPU may round the ends of a line that it cuts off
 * at the target's edge. For a pick of a single pixel, that decides between a hit and a miss.
 */
export function roomFor(
  renderer: WebGPURenderer,
  { window, lists }: IdRequest,
  purpose: PassPurpose,
): Rect | undefined {
  if (purpose !== 'pick' || areaOf(window) > 1 || internalsOf(renderer).backend.gl) return undefined
  const { width, height } = screenSizeOf(renderer)
  const hasHairlines = lists.some(({ isRay, objects }) => !isRay && objects.some(isHairline))
  return hasHairlines ? { x: 0, y: 0, width, height } : undefined
}
