import type { IdRequest } from '../backend/Backend.ts'
import type { ListedObject } from '../backend/RenderList.ts'
import { affectsOthers } from '../drawables.ts'
import { idOfItem, NO_ID, runsWith } from '../pickIds.ts'
import type { PickIds } from '../pickIds.ts'
import type { PickList, PickTarget } from './PickList.ts'

/** Which of a target's items to leave out of an ID pass: all, none, those listed, or all but one. `null` stands for the occluders. */
export type Omission = (target: PickTarget | null) => 'all' | 'none' | ReadonlySet<number> | number

function idsWithout(list: PickList, ids: PickIds, omits: Omission, first = 0, end = Infinity): PickIds {
  const omitted = (id: number): ReturnType<Omission> => (id === NO_ID ? 'all' : omits(list.targetOf(id) ?? null))
  if (typeof ids === 'number') {
    const items = omitted(ids)
    if (typeof items === 'string') return items === 'all' ? NO_ID : ids
    if (typeof items === 'number') return runsWith([items], ids, NO_ID)
    // Each placeholder has a run of its own, so a short run is not compared with every index.
    const inRun = end - first < items.size ? Array.from({ length: end - first }, (_, at) => first + at) : [...items]
    return runsWith(Uint32Array.from(inRun.filter((index) => items.has(index))).sort(), NO_ID, ids)
  }
  const kept: number[] = []
  const add = (from: number, id: number): void => {
    if (kept.at(-2) === from) kept.length -= 2
    if (kept.at(-1) !== id) kept.push(from, id)
  }
  for (let run = 0; run < ids.length; run += 2) {
    const [from, to] = [ids[run]!, ids[run + 2] ?? Infinity]
    const inner = idsWithout(list, ids[run + 1]!, omits, from, to)
    add(from, idOfItem(inner, from))
    if (typeof inner === 'number') continue
    for (let at = 0; at < inner.length; at += 2)
      if (inner[at]! > from && inner[at]! < to) add(inner[at]!, inner[at + 1]!)
  }
  return kept.length === 2 ? kept[1]! : Uint32Array.from(kept)
}

/** The request for an ID pass that shows what lies behind the things left out. */
export function requestWithout(list: PickList, omits: Omission, request: IdRequest = list.request()): IdRequest {
  const without = (listed: ListedObject): ListedObject[] => {
    const ids = idsWithout(list, listed.ids, omits)
    return ids !== NO_ID || affectsOthers(listed.object) ? [{ ...listed, ids }] : []
  }
  return { ...request, lists: request.lists.map((one) => ({ ...one, objects: one.objects.flatMap(without) })) }
}
