import type { IdRequest } from '../backend/Backend.ts'
import type { ListedObject } from '../backend/RenderList.ts'
import { affectsOthers } from '../drawables.ts'
import { idOfItem, NO_ID, runsOf, runsWith } from '../pickIds.ts'
import type { PickIds } from '../pickIds.ts'
import type { PickList, PickTarget } from './PickList.ts'

/** Which of a target's items to leave out of an ID pass: all, none, those listed, or all but one. `null` stands for the occluders. */
export type Omission = (target: PickTarget | null) => 'all' | 'none' | ReadonlySet<number> | number

function idsWithout(list: PickList, ids: PickIds, omits: Omission): PickIds {
  const omitted = (id: number): ReturnType<Omission> => (id === NO_ID ? 'all' : omits(list.targetOf(id) ?? null))
  if (typeof ids === 'number') {
    const items = omitted(ids)
    if (typeof items === 'string') return items === 'all' ? NO_ID : ids
    if (typeof items === 'number') return runsWith([items], ids, NO_ID)
    return runsWith(Uint32Array.from(items).sort(), NO_ID, ids)
  }
  // Only the runs that have an id are walked.
  const indices: number[] = []
  for (let run = 0; run < ids.length - 2; run += 2)
    for (let index = ids[run]!; ids[run + 1] && index < ids[run + 2]!; index++) indices.push(index)
  return runsOf(indices, (index) => {
    const id = idOfItem(ids, index)
    const items = omitted(id)
    if (typeof items === 'number') return items === index ? id : NO_ID
    return items === 'all' || (items !== 'none' && items.has(index)) ? NO_ID : id
  })
}

/** The request for an ID pass that shows what lies behind the things left out. */
export function requestWithout(list: PickList, omits: Omission): IdRequest {
  const request = list.request()
  const without = (listed: ListedObject): ListedObject[] => {
    const ids = idsWithout(list, listed.ids, omits)
    return ids !== NO_ID || affectsOthers(listed.object) ? [{ ...listed, ids }] : []
  }
  return { ...request, lists: request.lists.map((one) => ({ ...one, objects: one.objects.flatMap(without) })) }
}
