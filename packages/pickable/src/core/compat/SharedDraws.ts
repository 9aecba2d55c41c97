import type { Object3D } from 'three'
import type { PickIds } from '../pickIds.ts'
import { askPackages } from './packages.ts'
import type { DrawnPart, PickAdapter } from './PickAdapter.ts'

/** The adapters under one store for objects that draw on behalf of others. The app's own are asked first. */
export class SharedDraws {
  readonly appAdapters: Set<{ adapter: PickAdapter }> = new Set()

  partsOf(object: Object3D): readonly DrawnPart[] | undefined {
    for (const { adapter } of this.appAdapters) {
      const parts = adapter.partsOf?.(object)
      if (parts) return parts
    }
    return askPackages('partsOf', object)
  }

  indexVariableOf(object: Object3D): string | undefined {
    for (const { adapter } of this.appAdapters) {
      const name = adapter.indexVariableOf?.(object)
      if (name) return name
    }
    return askPackages('indexVariableOf', object)
  }
}

/** Gives each part the id of its object, and the items that are in no part `others`. */
export function idsOfParts(parts: readonly DrawnPart[], idOf: (object: Object3D) => number, others: number): PickIds {
  const ids = new Map<Object3D, number>()
  const runs = [0, others]
  let end = 0
  for (const { object, start, count } of [...parts].sort((a, b) => a.start - b.start)) {
    if (!(Number.isInteger(start) && Number.isInteger(count) && start >= end && count >= 0)) {
      throw new RangeError(`An adapter's parts must be whole numbers that do not overlap, not ${count} from ${start}.`)
    }
    if (count === 0) continue
    const id = ids.get(object) ?? idOf(object)
    ids.set(object, id)
    end = start + count
    if (runs.at(-2) === start) runs.length -= 2
    if (runs.at(-1) !== id) runs.push(start, id)
    if (id !== others) runs.push(end, others)
  }
  return runs.length === 2 ? others : Uint32Array.from(runs)
}
