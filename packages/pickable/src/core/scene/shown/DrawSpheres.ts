import { Object3D, UnsignedByteType } from 'three'
import type { BufferGeometry, Camera, Material, MeshStandardMaterial } from 'three'
import { hasMaterialHook } from '../../drawables.ts'
import type { Drawable } from '../../drawables.ts'
import type { Bounds } from '../culling/Bounds.ts'
import { paddingOf, widenMargin } from '../culling/margins.ts'
import { stretchOf, stretchRadius, transform } from '../culling/placeSphere.ts'
import type { PixelMargin } from '../culling/WindowFrustum.ts'

const { onBeforeRender, onAfterRender } = Object3D.prototype

/** Whether it is drawn once, from its geometry's own vertices. */
function isSimple(object: Drawable): boolean {
  return !!(object.isMesh || object.isLine) && !object.isInstancedMesh && !object.isBatchedMesh && !object.isSkinnedMesh
}

/**
 * Finds the world sphere of each draw of one render, cheaply enough to do so in every frame. The radius is infinite
 * where that would take more, and a pick then asks `Bounds`. three sorts by material, so most draws are like the last.
 */
export class DrawSpheres {
  /** The most that lines and wireframes reach past their spheres. */
  readonly margin: PixelMargin = { fixed: 0, attenuated: 0 }
  private readonly bounds: Bounds
  private readonly camera: Camera
  private kind: unknown
  private material: unknown
  /** Of the last material, on an object with no render hooks. `undefined` where the app must state it. */
  private padding: number | undefined
  private geometry: BufferGeometry | undefined
  private readonly local = new Float64Array(4)

  constructor(bounds: Bounds, camera: Camera) {
    this.bounds = bounds
    this.camera = camera
  }

  write(object: Drawable, geometry: BufferGeometry, material: Material, spheres: Float64Array, at: number): void {
    const { local } = this
    if (geometry !== this.geometry) this.measure(geometry)
    spheres[at + 3] = Infinity
    if (local[3] === Infinity) return
    if (material !== this.material || object.constructor !== this.kind) this.classify(object, material)
    if (this.padding === Infinity) return
    const isHooked = object.onBeforeRender !== onBeforeRender || object.onAfterRender !== onAfterRender
    const padding = (isHooked ? undefined : this.padding) ?? paddingOf(object, material, false)
    const { elements } = object.matrixWorld
    for (let axis = 0; axis < 3; axis++) spheres[at + axis] = local[axis]!
    // The corners of a padded box reach further than its sides.
    spheres[at + 3] = local[3]! + padding * Math.sqrt(3)
    transform(spheres, at, elements)
    stretchRadius(spheres, at, stretchOf(elements))
  }

  private measure(geometry: BufferGeometry): void {
    const { local } = this
    const { boxes } = this.bounds
    this.geometry = geometry
    // Vertices that change in every frame are measured only when a pick asks.
    const isKept = !geometry.morphAttributes.position && !('isInstancedBufferGeometry' in geometry)
    local[3] = Infinity
    if (isKept && !boxes.isOutdated(geometry)) boxes.sphereOf(geometry, local, 0)
  }

  private classify(object: Drawable, material: Material): void {
    const { renderer, shaders } = this.bounds
    this.material = material
    this.kind = object.constructor
    this.padding = Infinity
    if (!isSimple(object)) return
    widenMargin(this.margin, object, material, true, this.camera, renderer)
    const isBuiltIn = !hasMaterialHook(material) && !shaders.movesVertices(object, material)
    const { displacementMap } = material as MeshStandardMaterial
    // How far a map of floats reaches is stated on each object.
    const isKnown = isBuiltIn && (!displacementMap || displacementMap.type === UnsignedByteType)
    this.padding = isKnown ? paddingOf(object, material, true) : undefined
  }
}
