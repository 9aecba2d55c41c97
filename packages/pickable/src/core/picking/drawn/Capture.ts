import type { Matrix4, Vector3 } from 'three'
import { isReadable } from '../../attributes.ts'
import type { IdRequest } from '../../backend/IdBuffer.ts'
import type { ListedObject, RenderList, VertexSlots } from '../../backend/RenderList.ts'
import { cornersOf, stepOf } from '../../items.ts'
import { runsOf } from '../../pickIds.ts'
import { CameraSnapshot } from '../../scene/CameraSnapshot.ts'
import type { BatchInternals } from '../../scene/culling/batches.ts'
import { copyCountOf, hasCopies, Shape, vertexCountOf } from './Shape.ts'

const WIDEST = 2048
/** With more vertices than this, only some of each thing are captured, and it is known by those alone. */
export const MOST_CAPTURED: number = WIDEST * WIDEST

/** An object whose shader is to be asked where its vertices are. */
export interface Wanted {
  list: RenderList
  listed: ListedObject
  /** Ascending. Left out, all that culling has left are. */
  copies?: ArrayLike<number> & Iterable<number>
}

/** The vertices that the listed part of an object uses. For a batch, as many as its largest geometry has. */
function verticesOf({ object, subset }: ListedObject): { first: number; count: number } {
  const { geometry } = object
  if (object.isBatchedMesh) {
    const geometries = (object as BatchInternals)._geometryInfo ?? [{ vertexCount: vertexCountOf(geometry) }]
    return { first: 0, count: geometries.reduce((most, { vertexCount }) => Math.max(most, vertexCount), 0) }
  }
  if (!subset || hasCopies(object)) return { first: 0, count: vertexCountOf(geometry) }
  const [corners, step] = [cornersOf(object), stepOf(object)]
  let [first, last] = [Infinity, -1]
  for (const primitive of subset) {
    for (let element = primitive * step; element < primitive * step + corners; element++) {
      const vertex = geometry.index ? geometry.index.array[element]! : element
      first = Math.min(first, vertex)
      last = Math.max(last, vertex)
    }
  }
  return last < 0 ? { first: 0, count: 0 } : { first, count: last - first + 1 }
}

function copiesOf({ listed, copies }: Wanted): Wanted['copies'] {
  return hasCopies(listed.object) ? (copies ?? listed.subset) : undefined
}

/** Where the numbers are a package's own, there may be gaps between them, and the highest is the end of the last run. */
function slotCountOf({ object, ids, indexSource }: ListedObject): number {
  return Math.max(
    copyCountOf(object),
    indexSource && 'variable' in indexSource && typeof ids !== 'number' ? ids.at(-2)! : 0,
  )
}

/** How many vertices one copy has, and how many copies there are. */
export function sizeOf(wanted: Wanted): [vertices: number, copies: number] {
  return [verticesOf(wanted.listed).count, copiesOf(wanted)?.length ?? slotCountOf(wanted.listed)]
}

/** A shape from the positions that the object's own vertex shader has written. */
class CapturedShape extends Shape {
  vertices: Float32Array = new Float32Array()
  private readonly slots: VertexSlots
  private readonly firstSlotOf: (copy: number) => number | undefined
  private firstSlot = 0

  constructor(
    listed: ListedObject,
    slots: VertexSlots,
    eyeToWorld: Matrix4,
    firstSlotOf: CapturedShape['firstSlotOf'],
  ) {
    super(listed)
    this.slots = slots
    this.firstSlotOf = firstSlotOf
    this.copyCount = slots.copies
    this.toWorld.copy(eyeToWorld)
    if (slots.every === 1 && (!this.geometry.index || isReadable(this.geometry.index))) return
    // Which vertices are joined is not known, so they count as points.
    this.corners = 1
    this.step = slots.every
    this.index = null
    this.subset = undefined
    this.ranges = this.ranges
      .slice(0, 1)
      .map((range) => ({ ...range, start: slots.first, end: slots.first + slots.count }))
  }

  select(copy: number): boolean {
    const first = this.firstSlotOf(copy)
    this.firstSlot = first ?? 0
    return first !== undefined && (!this.object.isBatchedMesh || this.corners === 1 || this.selectBatchItem(copy))
  }

  vertexAt(vertex: number, into: Vector3): boolean {
    const at = this.slotOf(vertex) * 4
    into.fromArray(this.vertices, at)
    return this.vertices[at + 3]! > 0 && Number.isFinite(into.x + into.y + into.z)
  }

  widthAt(vertex: number): number {
    return this.object.isPoints ? this.vertices[this.slotOf(vertex) * 4 + 3]! : 1
  }

  private slotOf(vertex: number): number {
    const { every, perCopy } = this.slots
    return this.firstSlot + (Math.floor(vertex / every) % perCopy)
  }
}

/** One pass that has objects run their own vertex shaders and write the results. Make it straight before it is drawn. */
export class Capture {
  readonly request: IdRequest
  private readonly shapes = new Map<ListedObject, CapturedShape>()

  constructor(all: readonly Wanted[]) {
    const sizes = all.map(sizeOf)
    const totalAt = (every: number): number =>
      sizes.reduce((sum, [vertices, copies]) => sum + (Math.ceil(vertices / every) + Number(every > 1)) * copies, 0)
    if (totalAt(2 ** 31) > MOST_CAPTURED) {
      throw new RangeError(`At most ${MOST_CAPTURED / 2} instances of custom shaders can be looked at in one query.`)
    }
    let every = 1
    while (totalAt(every) > MOST_CAPTURED) every = Math.ceil(every * 1.5)
    const total = Math.max(1, totalAt(every))
    const width = Math.min(WIDEST, 2 ** Math.ceil(Math.log2(total) / 2))
    const window = { x: 0, y: 0, width, height: Math.ceil(total / width) }

    const lists = new Map<RenderList, { eyeToWorld: Matrix4; objects: ListedObject[] }>()
    let next = 0
    for (const wanted of all) {
      const { list, listed } = wanted
      if (!lists.has(list)) lists.set(list, { eyeToWorld: new CameraSnapshot(list.camera).eyeToWorld, objects: [] })
      const { eyeToWorld, objects } = lists.get(list)!
      const { first, count } = verticesOf(listed)
      if (count === 0) continue
      const perCopy = Math.ceil(count / every) + Number(every > 1)
      const copies = copiesOf(wanted)
      const start = next
      const starts = copies && new Map(Array.from(copies, (copy, at) => [copy, start + at * perCopy]))
      const slots = { first, count, every, perCopy, copies: slotCountOf(listed), copyStride: starts ? 0 : perCopy }
      next += perCopy * (starts?.size ?? slots.copies)
      objects.push({
        object: listed.object,
        groupOrder: 0,
        ids: starts ? runsOf(starts.keys(), (copy) => starts.get(copy)! + 1) : start + 1,
        subset: hasCopies(listed.object) ? undefined : listed.subset,
        indexSource: listed.indexSource && 'variable' in listed.indexSource ? listed.indexSource : undefined,
        slots,
      })
      const firstSlotOf = (copy: number): number | undefined =>
        starts ? starts.get(copy) : copy < slots.copies ? start + copy * perCopy : undefined
      this.shapes.set(listed, new CapturedShape(listed, slots, eyeToWorld, firstSlotOf))
    }
    this.request = {
      lists: Array.from(lists, ([list, { objects }]) => ({
        ...list,
        objects,
        scissor: window,
        clears: 'nothing',
        stencil: false,
      })),
      window,
      alphaThreshold: 0,
    }
  }

  /** The shapes, by the listed objects that were given. */
  shapesFrom(vertices: Float32Array): ReadonlyMap<ListedObject, Shape> {
    for (const shape of this.shapes.values()) shape.vertices = vertices
    return this.shapes
  }
}
