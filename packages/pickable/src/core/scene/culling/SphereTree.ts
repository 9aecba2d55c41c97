import { Group, Mesh, Object3D } from 'three'
import type { Bone, Light, Material } from 'three'
import { askPackages } from '../../compat/packages.ts'
import { isDrawable } from '../../drawables.ts'
import type { Drawable } from '../../drawables.ts'
import type { Bounds } from './Bounds.ts'
import { isSelfComposed, matrixOf, place, stretchBy, stretchOf, stretchRadius, transform } from './placeSphere.ts'
import { widest } from './WindowFrustum.ts'
import type { PixelMargin, WindowFrustum } from './WindowFrustum.ts'

const { updateMatrix, updateMatrixWorld, onBeforeRender, onAfterRender } = Object3D.prototype

/** The radius of a subtree that draws nothing. */
const EMPTY = -1
const BATCH = 32

/** Whether the object's world matrix is its parent's times its own, and nothing else happens when that is updated. */
export function hasBuiltInTransform(object: Object3D): boolean {
  return (
    object.updateMatrixWorld === updateMatrixWorld &&
    object.matrixWorldAutoUpdate &&
    (object.updateMatrix === updateMatrix || isSelfComposed(object))
  )
}

/** A group of one leaf is measured as quickly as its `userData` is read. */
export function isStatic(object: Object3D, children: Object3D[] = object.children): boolean {
  return (children.length > 1 || !!children[0]?.children.length) && (object.userData.pickStatic ?? false) !== false
}

/** What measuring needs to know besides the objects. */
export interface MeasureContext {
  bounds: Bounds
  frustum: WindowFrustum
  /** What is picked in place of this object's contents, if anything is. */
  proxyOf?(object: Object3D): Object3D | 'bounds' | undefined
  /** Goes by each object's `matrix` as it was last updated. */
  keepsMatrices?: boolean
  /** The kept tree of a static group. Missing while such a tree is itself being measured. */
  staticTreeOf?(group: Object3D): SphereTree
}

/**
 * A sphere round each subtree of a hierarchy, in the frame of its parent; the root's is in its own. They come from
 * positions, rotations and scales in one walk, with no matrix, which is most of what it costs to update a scene.
 * The radius is infinite for what must be looked at closely, such as lights and bones, and negative for nothing.
 */
export class SphereTree {
  /** For each node, depth first: x, y, z, the radius, and where in this array its subtree ends. */
  spheres: Float64Array = new Float64Array(5)
  /** For the subtrees that hold points, lines or sprites: how far past the sphere those are drawn. */
  readonly margins: Map<number, PixelMargin> = new Map()
  private count = 0
  private context!: MeasureContext
  private plainMaterial: unknown
  /** The geometry of the last plain mesh, whose sphere is in `plainSphere`. */
  private plainGeometry: unknown
  private readonly plainSphere = new Float64Array(5)

  measure(root: Object3D, context: MeasureContext): this {
    this.context = context
    this.count = 0
    this.margins.clear()
    this.visit(root, root.matrixWorld.getMaxScaleOnAxis())
    this.forget()
    return this
  }

  /** Measures the node at `at` again. Its children's spheres are in its own frame, so they still hold. */
  protected refit(object: Object3D, at: number, context: MeasureContext): void {
    const end = this.spheres[at + 4]!
    this.context = context
    this.count = at / 5
    this.visit(object, 1, true)
    this.spheres[at + 4] = end
    this.forget()
  }

  /** Nothing of the app's is kept alive. */
  private forget(): void {
    this.context = this.plainMaterial = this.plainGeometry = undefined as never
  }

  /** `outerStretch` is the most that the ancestors lengthen anything. */
  private visit(object: Object3D, outerStretch: number, keepsChildren = false): void {
    const at = this.count++ * 5
    if (at === this.spheres.length) {
      const longer = new Float64Array(at * 4)
      longer.set(this.spheres)
      this.spheres = longer
    }
    const { context } = this
    // Each property is read once: objects come in so many shapes that every read is a search.
    const { children, position, scale, quaternion, constructor } = object
    const isUsual = constructor === Mesh || constructor === Group
    const matrix = context.keepsMatrices ? object.matrix.elements : matrixOf(object, !isUsual && isSelfComposed(object))
    const stretch = at === 0 ? 1 : matrix ? stretchOf(matrix) : stretchBy(scale, quaternion)
    const isOpen = hasBuiltInTransform(object)
    this.spheres[at + 3] =
      isOpen && (isUsual || !((object as Light).isLight || (object as Bone).isBone)) ? EMPTY : Infinity
    if (isOpen && at > 0 && isStatic(object, children)) {
      if (context.staticTreeOf) this.join(at, context.staticTreeOf(object), 0)
      else this.spheres[at + 3] = Infinity
    } else if (isOpen) {
      const isDone = constructor === Mesh ? this.addPlain(at, object as Drawable) : isUsual || !isDrawable(object)
      if (!isDone) this.addDrawn(at, object as Drawable, outerStretch * stretch)
      const proxy = context.proxyOf && this.proxyAt(at, object)
      const count = children.length + (typeof proxy === 'object' && !keepsChildren ? 1 : 0)
      for (let child = 0; child < count; child++) {
        if (count > BATCH && child % BATCH === 0 && !keepsChildren)
          this.plainSphere[4] = fetched(children.slice(child, child + BATCH))
        const first = this.count * 5
        if (keepsChildren) this.count = this.spheres[first + 4]! / 5
        else this.visit(children[child] ?? (proxy as Object3D), outerStretch * stretch)
        this.join(at, this, first)
      }
      // A box round a sphere reaches this far.
      if (proxy === 'bounds') this.spheres[at + 3]! *= Math.sqrt(3)
    }
    const { spheres } = this
    spheres[at + 4] = this.count * 5
    if (at === 0 || spheres[at + 3]! < 0) return
    if (matrix) transform(spheres, at, matrix)
    else place(spheres, at, position, scale, quaternion)
    stretchRadius(spheres, at, stretch)
  }

  /** The quick way, for a mesh that is drawn where its geometry is. */
  private addPlain(at: number, mesh: Drawable): boolean {
    const { spheres, plainSphere } = this
    const { bounds } = this.context
    const { geometry, material } = mesh
    if (mesh.onBeforeRender !== onBeforeRender || mesh.onAfterRender !== onAfterRender) return false
    if (material !== this.plainMaterial && !bounds.isPlain(mesh, material as Material)) return false
    this.plainMaterial = material
    if (geometry !== this.plainGeometry) {
      if (geometry.morphAttributes.position) return false
      this.plainGeometry = geometry
      plainSphere[3] = EMPTY
      bounds.boxes.sphereOf(geometry, plainSphere, 0)
    }
    for (let term = 0; term < 4; term++) spheres[at + term] = plainSphere[term]!
    return true
  }

  private addDrawn(at: number, object: Drawable, stretch: number): void {
    const { spheres } = this
    const { bounds, frustum, staticTreeOf } = this.context
    // Morphs, instances, points and text are expected to change, even in a static group.
    const changes = object.isInstancedMesh || object.geometry.morphAttributes.position
    const isKept = !(changes || object.isPoints || object.isSprite || askPackages('changesShape', object))
    // Even a batch's box takes a look at each of its items, so that is done once, later.
    const extent = (staticTreeOf || isKept) && !object.isBatchedMesh && bounds.extentOf(object, frustum, null, stretch)
    // How wide a world unit is on the screen depends on the camera.
    if (!extent || (!staticTreeOf && extent.margin.attenuated)) {
      spheres[at + 3] = Infinity
      return
    }
    bounds.boxes.sphereRound(extent.box, spheres, at)
    if (extent.margin.fixed + extent.margin.attenuated > 0) this.margins.set(at, extent.margin)
  }

  private proxyAt(at: number, object: Object3D): Object3D | 'bounds' | undefined {
    const { proxyOf, staticTreeOf, bounds } = this.context
    const proxy = proxyOf!(object)
    // A box round a sprite, or round an instance's placeholder, is round a geometry that is not drawn just there.
    const boxed = (object as Drawable).isSprite ? (object as Drawable) : askPackages('meshBehind', object)
    if (boxed && this.spheres[at + 3]! < Infinity) bounds.boxes.sphereOf(boxed.geometry, this.spheres, at)
    // A shape need not be among the contents that keep still.
    if (typeof proxy === 'object' && !staticTreeOf) this.spheres[at + 3] = Infinity
    return proxy
  }

  /** Grows the sphere at `at` to hold another. */
  protected join(at: number, tree: SphereTree, from: number): void {
    const { spheres } = this
    const other = tree.spheres
    const margin = tree.margins.size > 0 && tree.margins.get(from)
    if (margin) this.margins.set(at, widest(margin, this.margins.get(at)))
    const radius = spheres[at + 3]!
    const added = other[from + 3]!
    if (added < 0 || radius === Infinity) return
    const x = other[from]! - spheres[at]!
    const y = other[from + 1]! - spheres[at + 1]!
    const z = other[from + 2]! - spheres[at + 2]!
    const apart = Math.sqrt(x * x + y * y + z * z)
    if (radius < 0 || !(apart + radius > added)) {
      for (let term = 0; term < 4; term++) spheres[at + term] = other[from + term]!
    } else if (apart + added > radius) {
      const share = (apart + added - radius) / 2 / apart
      spheres[at]! += x * share
      spheres[at + 1]! += y * share
      spheres[at + 2]! += z * share
      spheres[at + 3] = (apart + added + radius) / 2
    }
  }
}

/**
 * Reads the start of what measuring will read. Measuring waits for memory, one object after another; in this short loop
 * the processor fetches for many at once.
 */
function fetched(objects: Object3D[]): number {
  let sum = 0
  for (let at = 0; at < objects.length && at < 4 * BATCH; at++) {
    const { position, scale, quaternion, children } = objects[at]!
    sum += position.x + position.y + position.z + scale.x + scale.y + scale.z + quaternion.lengthSq()
    if (children.length > 0) objects.push(children[0]!)
  }
  return sum
}
