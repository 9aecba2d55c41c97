import { sameStamp } from '../../scene/culling/Memo.ts'
import type { Stamp } from '../../scene/culling/Memo.ts'
import { infoOf } from '../../store/findPickable.ts'
import { includesIndex, sameIndices, toAscending } from '../../store/indices.ts'
import { indexSourceOf } from '../../store/registry.ts'
import type { PickableRecord, Registry } from '../../store/registry.ts'
import { askEach, askOnce } from './ask.ts'
import type { Answer } from './ask.ts'
import type { Cover } from './Grouper.ts'
import type { ItemList } from './ItemLists.ts'
import type { Accessor } from './rule.ts'

interface Asked {
  stamp: Stamp
  items: ItemList | undefined
  answers: Answer[]
}

/** A count that falls and rises again, as an app's own culling makes it, needs no new answers. */
function includesAll(asked: ItemList | undefined, items: ItemList | undefined): boolean {
  if (typeof asked === 'object' && typeof items === 'object') return sameIndices(asked, items)
  return typeof asked === 'number' && typeof items === 'number' ? items <= asked : asked === items
}

function itemsIn(of: Cover['of'], items: ItemList): ItemList {
  if (of === 'all') return items
  return toAscending(of.flat()).filter((index) =>
    typeof items === 'number' ? index < items : includesIndex(items, index),
  )
}

/** Keeps what each function has said of each Pickable, until the Pickable changes. */
export class Answers {
  private readonly registry: Registry
  private readonly known = new WeakMap<Accessor, WeakMap<PickableRecord, Asked>>()

  constructor(registry: Registry) {
    this.registry = registry
  }

  /** About the Pickable as a whole, or about those of its `items` that `of` names. */
  of(accessor: Accessor, record: PickableRecord, of: Cover['of'], all?: ItemList): Answer[] {
    const byRecord = this.known.get(accessor) ?? this.known.set(accessor, new WeakMap()).get(accessor)!
    const { data, getItem } = record.options
    const stamp = [data, getItem, indexSourceOf(record.options)]
    const items = all === undefined ? all : itemsIn(of, all)
    const asked = byRecord.get(record)
    if (asked && sameStamp(asked.stamp, stamp) && includesAll(asked.items, items)) return asked.answers
    const info = infoOf(this.registry, record)
    const answers = items === undefined ? askOnce(accessor, info) : askEach(accessor, info, items)
    byRecord.set(record, { stamp, items, answers })
    return answers
  }
}
