import { BufferAttribute, BufferGeometry, DynamicDrawUsage, InstancedBufferAttribute, Mesh } from 'three'
import type { GeometryGroup, InstancedMesh } from 'three'
import type { BatchInternals } from '../culling/batches.ts'
import { cornersOf } from '../culling/Subsets.ts'
import type { Drawable } from '../drawables.ts'
import { LabelTable } from './LabelTable.ts'
import { overlay } from './overlay.ts'

/** What to hand to three in place of an object, so that only some of its items are drawn. */
export interface Excerpt {
  object: Drawable
  geometry: BufferGeometry
  /** One draw call each. */
  groups: (GeometryGroup | null)[]
  label: number | LabelTable
}

const LEAST_LENGTH = 1024
/** Buffers that are kept from pass to pass, however few the last one used. */
const KEPT = 8
const MOST_RANGES = 32
const LEFT_OUT = { active: false, visible: false }

/** Runs of elements that hold the ascending items, with the small gaps between them filled. */
function rangesOf(items: Uint32Array, corners: number): GeometryGroup[] {
  const gap = Math.max(1, (items.at(-1)! - items[0]!) / MOST_RANGES)
  const ranges: GeometryGroup[] = []
  items.forEach((item, at) => {
    if (at === 0 || item - items[at - 1]! > gap) ranges.push({ start: item * corners, count: 0 })
    const range = ranges.at(-1)!
    range.count = (item + 1) * corners - range.start
  })
  return ranges
}

/** Draws subsets through buffers of its own, in their first order. The app's buffers are never changed. */
export class Excerpts {
  /** Each holds one buffer. three uploads and frees buffers only as part of a geometry that it has rendered. */
  private readonly carriers: Mesh[] = []
  private readonly tables: LabelTable[] = []
  private used = 0

  /** These must be on the stage for the excerpts to be drawn. */
  get inUse(): Drawable[] {
    return this.carriers.slice(0, this.used)
  }

  of(
    object: Drawable,
    group: GeometryGroup | null,
    label: number | LabelTable,
    items: Uint32Array | null = null,
  ): Excerpt {
    const whole = { object, geometry: object.geometry, groups: [group], label }
    if (!items) return whole
    if (object.isInstancedMesh) return { ...whole, ...this.instances(object as InstancedMesh, label, items) }
    if (!object.isBatchedMesh) return { ...whole, ...this.primitives(object, group, items) }
    const all = (object as BatchInternals)._instanceInfo!
    const some = all.slice(0, items.at(-1)! + 1).fill(LEFT_OUT)
    for (const item of items) some[item] = all[item] ?? LEFT_OUT
    return { ...whole, object: overlay(object, { _instanceInfo: some }) }
  }

  /** Call when the excerpts have been drawn. */
  release(): void {
    this.free(Math.max(KEPT, this.used))
    this.used = 0
  }

  dispose(): void {
    this.free(0)
  }

  private free(from: number): void {
    for (const { geometry } of this.carriers.splice(from)) geometry.dispose()
    for (const table of this.tables.splice(from)) table?.dispose()
  }

  private instances(mesh: InstancedMesh, label: number | LabelTable, items: Uint32Array): Partial<Excerpt> {
    const slot = this.used
    const instanceMatrix = this.borrow('matrices', items.length * 16)
    if (this.tables[slot]?.size !== instanceMatrix.count) {
      this.tables[slot]?.dispose()
      this.tables[slot] = new LabelTable(instanceMatrix.count, true)
    }
    const table = this.tables[slot]!
    items.forEach((item, at) => {
      instanceMatrix.array.set(mesh.instanceMatrix.array.subarray(item * 16, item * 16 + 16), at * 16)
      table.labels[at] = typeof label === 'number' ? label : item < label.size ? label.labels[item]! : 0
      table.labels[table.size + at] = item
    })
    table.texture.needsUpdate = true
    return { object: overlay(mesh, { instanceMatrix, count: items.length }), label: table }
  }

  private primitives(object: Drawable, group: GeometryGroup | null, all: Uint32Array): Partial<Excerpt> {
    const { geometry } = object
    const corners = cornersOf(object)
    const ranges = group ? [geometry.drawRange, group] : [geometry.drawRange]
    const items = all.filter((item) =>
      ranges.every(({ start, count }) => item * corners >= start && (item + 1) * corners <= start + count),
    )
    if (items.length === 0) return { groups: [] }
    // three would make a second texture of the morph targets for a stand-in geometry.
    if (Object.keys(geometry.morphAttributes).length > 0) return { groups: rangesOf(items, corners) }
    const count = items.length * corners
    const index = this.borrow('index', count)
    for (let at = 0; at < count; at++) {
      const element = items[Math.floor(at / corners)]! * corners + (at % corners)
      index.array[at] = geometry.index ? geometry.index.array[element]! : element
    }
    return { geometry: overlay(geometry, { index, drawRange: { start: 0, count } }), groups: [null] }
  }

  private borrow(kind: 'index' | 'matrices', length: number): BufferAttribute {
    const carrier = (this.carriers[this.used++] ??= new Mesh())
    let held =
      kind === 'index' ? carrier.geometry.index : (carrier.geometry.attributes.matrices as BufferAttribute | undefined)
    if (!held || held.array.length < length) {
      const size = Math.max(LEAST_LENGTH, 2 ** Math.ceil(Math.log2(length)))
      carrier.geometry.dispose()
      carrier.geometry = new BufferGeometry()
      if (kind === 'index') carrier.geometry.setIndex((held = new BufferAttribute(new Uint32Array(size), 1)))
      else carrier.geometry.setAttribute(kind, (held = new InstancedBufferAttribute(new Float32Array(size), 16)))
      held.setUsage(DynamicDrawUsage)
    }
    held.clearUpdateRanges()
    held.addUpdateRange(0, length)
    held.needsUpdate = true
    return held
  }
}
