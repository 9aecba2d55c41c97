import type { Matrix4, Vector3 } from 'three'
import { isReadable } from '../../attributes.ts'
import type { IdRequest, PassResult } from '../../backend/IdBuffer.ts'
import type { ListedObject, RenderList, VertexSlots } from '../../backend/RenderList.ts'
import { PickingError } from '../../errors.ts'
import { cornersOf, stepOf } from '../../items.ts'
import { runsOf } from '../../pickIds.ts'
import { CameraSnapshot } from '../../scene/CameraSnapshot.ts'
import type { BatchInternals } from '../../scene/culling/batches.ts'
import { copyCountOf, hasCopies, Shape, vertexCountOf } from './Shape.ts'

const WIDEST = 2048
/** The vertices of one pass. */
const PAGE = WIDEST * WIDEST
/** They take 16 bytes each, so this is a gigabyte. */
const MOST_CAPTURED = 16 * PAGE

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
  pages: readonly Float32Array[] = []
  private readonly perCopy: number
  private readonly firstSlotOf: (copy: number) => number | undefined
  private firstSlot = 0

  constructor(
    listed: ListedObject,
    slots: VertexSlots,
    eyeToWorld: Matrix4,
    firstSlotOf: CapturedShape['firstSlotOf'],
  ) {
    super(listed)
    this.perCopy = slots.perCopy
    this.firstSlotOf = firstSlotOf
    this.copyCount = slots.copies
    this.toWorld.copy(eyeToWorld)
    if (!this.geometry.index || isReadable(this.geometry.index)) return
    // Which vertices are joined is not known, so they count as points.
    this.corners = 1
    this.step = 1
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
    const slot = this.slotOf(vertex)
    const page = this.pages[Math.floor(slot / PAGE)]!
    const at = (slot % PAGE) * 4
    into.fromArray(page, at)
    return page[at + 3]! > 0 && Number.isFinite(into.x + into.y + into.z)
  }

  widthAt(vertex: number): number {
    const slot = this.slotOf(vertex)
    return this.object.isPoints ? this.pages[Math.floor(slot / PAGE)]![(slot % PAGE) * 4 + 3]! : 1
  }

  private slotOf(vertex: number): number {
    return this.firstSlot + (vertex % this.perCopy)
  }
}

/** An object that writes the slots from `start` to before `end`. */
interface Writer {
  list: RenderList
  listed: ListedObject & { slots: VertexSlots }
  start: number
  end: number
}

/** The pass that fills one page, with the objects that have slots in it. */
function requestFor(writers: readonly Writer[], offset: number, count: number): IdRequest {
  const width = Math.min(WIDEST, 2 ** Math.ceil(Math.log2(count) / 2))
  const window = { x: 0, y: 0, width, height: Math.ceil(count / width) }
  const objectsByList = new Map<RenderList, ListedObject[]>()
  for (const { list, listed, start, end } of writers) {
    if (end <= offset || start >= offset + count) continue
    if (!objectsByList.has(list)) objectsByList.set(list, [])
    objectsByList.get(list)!.push({ ...listed, slots: { ...listed.slots, offset } })
  }
  const lists = Array.from(objectsByList, ([list, objects]): RenderList => {
    return { ...list, objects, scissor: window, clears: 'nothing', stencil: false }
  })
  return { lists, window, alphaThreshold: 0 }
}

/** Passes that have objects run their own vertex shaders and write the results. Make it straight before they are drawn. */
export class Capture {
  readonly requests: IdRequest[] = []
  private readonly shapes = new Map<ListedObject, CapturedShape>()

  constructor(all: readonly Wanted[]) {
    const total = all.map(sizeOf).reduce((sum, [vertices, copies]) => sum + vertices * copies, 0)
    if (total > MOST_CAPTURED) {
      const message =
        `This query needs ${total} vertices that a shader moves, and the limit is ${MOST_CAPTURED}. Set ` +
        'userData.pickPadding on those objects, so that only the parts near the query are read.'
      throw new PickingError('render-failed', message)
    }
    const writers: Writer[] = []
    for (const wanted of all) {
      const writer = this.add(wanted, writers.at(-1)?.end ?? 0)
      if (writer) writers.push(writer)
    }
    for (let offset = 0; offset < total; offset += PAGE)
      this.requests.push(requestFor(writers, offset, Math.min(PAGE, total - offset)))
  }

  /** The shapes, by the listed objects that were given. `results` are those of the requests. */
  shapesFrom(results: readonly PassResult[]): ReadonlyMap<ListedObject, Shape> {
    const pages = results.map(({ floats }) => floats)
    for (const shape of this.shapes.values()) shape.pages = pages
    return this.shapes
  }

  private add(wanted: Wanted, start: number): Writer | undefined {
    const { list, listed } = wanted
    const { object, indexSource } = listed
    const { first, count } = verticesOf(listed)
    if (count === 0) return undefined
    const copies = copiesOf(wanted)
    const starts = copies && new Map(Array.from(copies, (copy, at) => [copy, start + at * count]))
    const slots = {
      first,
      count,
      perCopy: count,
      copies: slotCountOf(listed),
      copyStride: starts ? 0 : count,
      offset: 0,
    }
    const firstSlotOf = (copy: number): number | undefined => {
      if (starts) return starts.get(copy)
      return copy < slots.copies ? start + copy * count : undefined
    }
    this.shapes.set(listed, new CapturedShape(listed, slots, new CameraSnapshot(list.camera).eyeToWorld, firstSlotOf))
    const writing = {
      object,
      groupOrder: 0,
      ids: starts ? runsOf(starts.keys(), (copy) => starts.get(copy)! + 1) : start + 1,
      subset: hasCopies(object) ? undefined : listed.subset,
      indexSource: indexSource && 'variable' in indexSource ? indexSource : undefined,
      slots,
    }
    return { list, listed: writing, start, end: start + count * (starts?.size ?? slots.copies) }
  }
}
