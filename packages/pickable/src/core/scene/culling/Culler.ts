import type { Light, Object3D, Scene } from 'three'
import type { ShaderFacts } from '../../backend/Backend.ts'
import type { Drawable } from '../../drawables.ts'
import type { AnyRenderer } from '../../view.ts'
import { Bounds } from './Bounds.ts'
import { boxTouches } from './planes.ts'
import { PrimitiveCuller } from './PrimitiveCuller.ts'
import type { CulledPart } from './PrimitiveCuller.ts'
import { SceneCuller } from './SceneCuller.ts'
import type { WindowFrustum } from './WindowFrustum.ts'

/** The shapes that a pick draws in place of what is in the scene. */
export interface ProxySource {
  /** Changes whenever `proxyOf` may answer otherwise. */
  version: number
  proxyOf(object: Object3D): Object3D | 'bounds' | undefined
}

/** Drops what cannot touch a frustum, from coarse to fine: subtrees, then objects, then their parts. */
export class Culler {
  readonly bounds: Bounds
  readonly primitives: PrimitiveCuller
  /** What the last walk of each whole scene found. */
  readonly lights: WeakMap<Scene, Light[]> = new WeakMap()
  readonly subtrees: SceneCuller
  private readonly shaders: ShaderFacts

  constructor(renderer: AnyRenderer, shaders: ShaderFacts) {
    this.shaders = shaders
    this.bounds = new Bounds(renderer, shaders)
    this.primitives = new PrimitiveCuller(this.bounds)
    this.subtrees = new SceneCuller(this.bounds, this.primitives.scheduler)
  }

  /**
   * Call once for each list. With a frustum, it updates the matrices of what may show there, and gives the children
   * that may show of each such object.
   */
  begin(
    scene: Scene,
    frustum: WindowFrustum | null,
    proxies?: ProxySource,
  ): ReadonlyMap<Object3D, readonly Object3D[]> | undefined {
    const revision = [this.shaders.shaderRevision(), this.bounds.renderer.getPixelRatio(), proxies?.version].join()
    return frustum ? this.subtrees.update(scene, frustum, revision, proxies?.proxyOf) : undefined
  }

  /** With `only`, no other instances, batch items or points are wanted. With `null`, all are. */
  partOf(
    object: Drawable,
    frustum: WindowFrustum,
    { overrideMaterial }: Scene,
    only?: Uint32Array | null,
  ): CulledPart | 'outside' {
    const extent = this.bounds.extentOf(object, frustum, overrideMaterial)
    if (!extent) return { extent }
    if (extent.box.isEmpty() || !boxTouches(frustum.planes(extent.margin), extent.box, extent.matrix)) return 'outside'
    if (overrideMaterial || only === null) return { extent }
    const part = (only && this.primitives.only(object, extent, only)) || this.primitives.inside(object, extent, frustum)
    return part.subset?.length === 0 ? 'outside' : part
  }

  /** Call after each render of the scene. */
  sceneRendered(): void {
    this.subtrees.sceneRendered()
  }

  dispose(): void {
    this.subtrees.dispose()
    this.primitives.dispose()
  }
}
