import type { Object3D } from 'three'
import type { PickIds } from '../pickIds.ts'
import type { DrawnPart, SharedDrawAdapter } from './PickAdapter.ts'
import { spark } from './spark.ts'
import { uikit } from './uikit.ts'

/** The adapters under one store for objects that draw on behalf of others. The app's own are asked first. */
export class SharedDraws {
  readonly appAdapters: SharedDrawAdapter[] = []

  ask<Answer>(question: (adapter: SharedDrawAdapter) => Answer | undefined): Answer | undefined {
    for (const adapter of this.appAdapters) {
      const answer = question(adapter)
      if (answer) return answer
    }
    return question(spark) ?? question(uikit)
  }

  partsOf(object: Object3D): readonly DrawnPart[] | undefined {
    return this.ask((adapter) => adapter.partsOf?.(object))
  }

  indexVariableOf(object: Object3D): string | undefined {
    return this.ask((adapter) => adapter.indexVariableOf?.(object))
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
