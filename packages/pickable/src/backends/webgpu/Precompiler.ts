import type { Material } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import type { IdRequest } from '../../core/backend/IdBuffer.ts'
import type { ListedObject, RenderList } from '../../core/backend/RenderList.ts'
import { materialsOf } from '../../core/drawables.ts'
import { isShownIn } from '../../core/scene/traverse.ts'
import type { IdPass } from './idPass/IdPass.ts'
import { IdTarget } from './idPass/IdTarget.ts'
import { outsideFrameStatistics, withPlainRenderer } from './rendererState.ts'

const DELAY_MS = 100
const ONE_PIXEL = { x: 0, y: 0, width: 1, height: 1 }

/** Roughly what decides an object's shaders. One that is wrongly taken for another is compiled at its first pick. */
function signatureOf({ object }: ListedObject): string {
  const describe = (material: Material & { map?: unknown }): unknown[] => {
    const nodes = 'isNodeMaterial' in material && material.customProgramCacheKey()
    return [material.type, nodes, material.side, material.transparent, material.alphaTest > 0, !material.map]
  }
  const { type, isInstancedMesh, receiveShadow, geometry } = object
  const materials = materialsOf(object).filter(Boolean).map(describe)
  return [type, isInstancedMesh, receiveShadow, Object.keys(geometry.attributes), materials].join()
}

/** Builds the shaders of one kind of object at a time, by drawing none of it, so that the first click need not. */
export class Precompiler {
  private readonly renderer: WebGPURenderer
  private readonly pass: IdPass
  private readonly isLost: () => boolean
  private readonly target = new IdTarget()
  private readonly met = new Set<string>()
  private queue: RenderList[] = []
  private programs = 0
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(renderer: WebGPURenderer, pass: IdPass, isLost: () => boolean) {
    this.renderer = renderer
    this.pass = pass
    this.isLost = isLost
  }

  /** Cheap enough for every frame: the scene is only searched once the renderer has compiled something new. */
  check(lists: () => readonly RenderList[]): void {
    this.timer ??= setTimeout(() => this.step(lists), DELAY_MS)
  }

  dispose(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    this.programs = 0
    this.queue = []
    this.met.clear()
  }

  private step(lists: () => readonly RenderList[]): void {
    const { renderer, target } = this
    this.timer = undefined
    if (this.isLost()) return
    if (renderer.info.memory.programs !== this.programs) this.search(lists())
    const list = this.queue.shift()
    // It may have been unmounted while it waited.
    if (list && isShownIn(list.objects[0]!.object, list.scene)) {
      const request: IdRequest = { lists: [{ ...list, scissor: ONE_PIXEL }], window: ONE_PIXEL, alphaThreshold: 0 }
      try {
        outsideFrameStatistics(renderer, () =>
          withPlainRenderer(renderer, () => this.pass.draw(target, request, 'compile')),
        )
      } catch {
        // The first pick meets the same failure, and reports it.
      }
      target.dispose()
    }
    this.programs = renderer.info.memory.programs
    if (this.queue.length > 0) this.timer = setTimeout(() => this.step(lists))
  }

  private search(lists: readonly RenderList[]): void {
    for (const list of lists) {
      for (const listed of list.objects) {
        // A batch has no range that could be made empty.
        const signature = listed.object.isBatchedMesh ? null : signatureOf(listed)
        if (signature === null || this.met.has(signature)) continue
        this.met.add(signature)
        this.queue.push({ ...list, objects: [listed] })
      }
    }
  }
}
