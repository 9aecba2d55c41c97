import type { ListedObject, RenderList } from '../backend/RenderList.ts'
import { affectsOthers } from '../drawables.ts'
import { idOfItem, NO_ID, runsWith } from '../pickIds.ts'
import type { PickIds } from '../pickIds.ts'
import type { PickTarget } from './PickTarget.ts'

/** Which items to leave out of an ID pass: all, none, those listed, or all but one. */
export type Omitted = 'all' | 'none' | ReadonlySet<number> | number

/** Says what to leave out of each target. `null` stands for the occluders. */
export type Omission = (target: PickTarget | null) => Omitted

function idsWithout(ids: PickIds, omittedOf: (id: number) => Omitted, first = 0, end = Infinity): PickIds {
  if (typeof ids === 'number') {
    const items = ids === NO_ID ? 'all' : omittedOf(ids)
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
    const inner = idsWithout(ids[run + 1]!, omittedOf, from, to)
    add(from, idOfItem(inner, from))
    if (typeof inner === 'number') continue
    for (let at = 0; at < inner.length; at += 2)
      if (inner[at]! > from && inner[at]! < to) add(inner[at]!, inner[at + 1]!)
  }
  return kept.length === 2 ? kept[1]! : Uint32Array.from(kept)
}

export function listWithout<Listed extends ListedObject>(
  list: RenderList<Listed>,
  omittedOf: (id: number) => Omitted,
): RenderList<Listed> {
  const objects = list.objects.flatMap((listed) => {
    const ids = idsWithout(listed.ids, omittedOf)
    return ids !== NO_ID || affectsOthers(listed.object) ? [{ ...listed, ids }] : []
  })
  return { ...list, objects }
}
