import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'
import type { PickableRecord, Registry } from '../core/store/registry.ts'

/** What can be selected: a Pickable, or one of its items. */
export interface Choice {
  record: PickableRecord
  index: number | undefined
}

export const isSameChoice = (a: Choice, b: Choice): boolean => a.record === b.record && a.index === b.index

/** What a click selects for this hit. */
export function choiceOf({ selects, hit }: ResolvedHit): Choice | undefined {
  return selects ? { record: selects.record, index: selects.indexed ? hit.index : undefined } : undefined
}

/** An item's Pickable, or the nearest selectable one round a Pickable. */
export function parentOf(registry: Registry, { record, index }: Choice): Choice | undefined {
  const parent = index === undefined ? registry.selectableIn(registry.pathOf(record).slice(0, -1)) : record
  return parent && { record: parent, index: undefined }
}

/** Whether `part` is `whole`, or lies inside it. */
export function isWithin(registry: Registry, part: Choice, whole: Choice): boolean {
  return whole.index === undefined ? registry.pathOf(part.record).includes(whole.record) : isSameChoice(part, whole)
}

/** A hit on something inside a choice, as a hit on the choice itself. The object and the point stay. */
export function hitOn(found: ResolvedHit, choice: Choice): ResolvedHit {
  const { record, index } = choice
  const isSelectedByIt = found.selects?.record === record && found.selects.indexed === (index !== undefined)
  if (isSelectedByIt && found.owner === record) return found
  const path = found.path.slice(0, found.path.indexOf(record) + 1)
  const hit = { ...found.hit, id: record.id, path: path.map(({ id }) => id), data: record.options.data }
  if (index === undefined) {
    delete hit.index
    delete hit.item
  }
  return { hit, owner: record, path, selects: { record, indexed: index !== undefined }, pass: found.pass }
}
