import { BackSide, DoubleSide, Matrix4 } from 'three'
import type { BatchedMesh, BufferGeometry, InstancedBufferGeometry, Material, Vector3 } from 'three'
import { isReadable } from '../../attributes.ts'
import type { ListedObject, RenderList } from '../../backend/RenderList.ts'
import type { Drawable } from '../../drawables.ts'
import { itemCountOf, itemKindOf, stepOf } from '../../items.ts'
import type { CulledObject } from '../../scene/buildRenderList.ts'

/** Some elements of a geometry's index, or else of its vertices, that are drawn with one material. */
export interface ElementRange {
  start: number
  end: number
  material: Material
  materialIndex: number
}

/** Whether each of its copies is an item. */
export function hasCopies(object: Drawable): boolean {
  const kind = itemKindOf(object)
  return kind === 'instance' || kind === 'batch'
}

/** How often its geometry is drawn: once for each instance or batch item, and for each glyph of a text. */
export function copyCountOf(object: Drawable): number {
  if (hasCopies(object)) return itemCountOf(object)
  const { instanceCount = 1 } = object.geometry as InstancedBufferGeometry
  return Number.isFinite(instanceCount) ? instanceCount : (object.geometry.attributes.instanceStart?.count ?? 1)
}

export function vertexCountOf({ attributes, drawRange }: BufferGeometry): number {
  const count = (attributes.position ?? Object.values(attributes)[0])?.count ?? drawRange.start + drawRange.count
  return Number.isFinite(count) ? count : 0
}

/** The triangles, segments or points of one listed object, where they were drawn. It shows one copy at a time. */
export abstract class Shape {
  readonly object: Drawable
  readonly geometry: BufferGeometry
  /** From the frame of `vertexAt`, for the copy that is selected. */
  readonly toWorld: Matrix4 = new Matrix4()
  /** The object's, as it was. */
  readonly matrixWorld: Matrix4
  corners: number
  ranges: ElementRange[]
  /** How far apart primitives start. */
  protected step: number
  protected index: ArrayLike<number> | null
  /** The only primitives that matter. */
  protected subset: Uint32Array | undefined
  protected copyCount: number
  private readonly copySubset: Uint32Array | undefined
  private readonly isMirrored: boolean
  private readonly loop: ElementRange | undefined

  constructor({ object, subset }: ListedObject) {
    const { geometry, material } = object
    const { index, drawRange, groups } = geometry
    this.object = object
    this.geometry = geometry
    this.matrixWorld = object.matrixWorld.clone()
    this.corners = object.isPoints ? 1 : object.isLine ? 2 : 3
    this.step = stepOf(object) || this.corners
    this.index = isReadable(index) ? index.array : null
    this.copyCount = copyCountOf(object)
    if (hasCopies(object)) this.copySubset = subset
    else this.subset = subset
    this.isMirrored = !!object.isMesh && object.matrixWorld.determinant() < 0
    const end = Math.min(drawRange.start + drawRange.count, index?.count ?? vertexCountOf(geometry))
    const drawn = Array.isArray(material) ? groups : [{ start: 0, count: Infinity, materialIndex: 0 }]
    this.ranges = drawn.flatMap(({ start, count, materialIndex = 0 }) => {
      const one = Array.isArray(material) ? material[materialIndex] : material
      const range = { start: Math.max(start, drawRange.start), end: Math.min(start + count, end) }
      return one?.visible && one.colorWrite ? { ...range, material: one, materialIndex } : []
    })
    // One more element closes it.
    this.loop = 'isLineLoop' in object ? this.ranges[0] : undefined
    if (this.loop) this.loop.end++
  }

  /** Makes `toWorld`, `ranges` and the vertices those of one copy. False when it is not drawn. */
  abstract select(copy: number): boolean

  /** False for a vertex that was not drawn. */
  abstract vertexAt(vertex: number, into: Vector3): boolean

  /** How wide a point or a line is at a vertex, in device pixels. */
  abstract widthAt(vertex: number, clipW: number): number

  /** Those that culling has left. */
  *copies(): Generator<number> {
    if (this.copySubset) yield* this.copySubset
    else for (let copy = 0; copy < this.copyCount; copy++) yield copy
  }

  vertexOf(element: number): number {
    const at = element + 1 === this.loop?.end ? this.loop.start : element
    return this.index ? this.index[at]! : at
  }

  /** Visits the first element of each primitive, until `visit` returns true. `among` overrules culling. */
  forEachPrimitive(visit: (element: number, range: ElementRange) => boolean | void, among?: Uint32Array | 'all'): void {
    const { corners, step } = this
    const subset = among === 'all' ? undefined : (among ?? this.subset)
    for (const range of this.ranges) {
      const last = range.end - corners
      if (!subset) {
        for (let element = range.start; element <= last; element += step) if (visit(element, range)) return
        continue
      }
      for (const primitive of subset) {
        const element = primitive * step
        if (element >= range.start && element <= last && visit(element, range)) return
      }
    }
  }

  /** Whether a triangle is drawn. `area` is positive when its corners run anticlockwise as they are seen. */
  showsSide({ side, wireframe }: Material & { wireframe?: boolean }, area: number): boolean {
    return side === DoubleSide || wireframe || area === 0 || (area > 0 !== this.isMirrored) !== (side === BackSide)
  }

  /** Narrows the ranges to the geometry of one batch item. False when that is deleted or hidden. */
  protected selectBatchItem(item: number): boolean {
    const batch = this.object as BatchedMesh
    try {
      if (!batch.getVisibleAt(item)) return false
    } catch {
      // three has no public way to ask whether an item was deleted.
      return false
    }
    const { start, count } = batch.getGeometryRangeAt(batch.getGeometryIdAt(item))!
    this.ranges = this.ranges.slice(0, 1).map((range) => ({ ...range, start, end: start + count }))
    return true
  }
}

/** One target as it was drawn, and the copies of it that may be what shows at a pixel. */
export interface DrawnShape {
  shape: Shape
  list: RenderList
  listed: CulledObject
  byFace: boolean
  /** The index in the ID buffer is the copy. */
  indexIsCopy: boolean
  /** It is the point of a cloud. */
  indexIsVertex: boolean
}
