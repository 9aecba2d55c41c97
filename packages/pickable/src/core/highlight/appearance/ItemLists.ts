import type { BufferAttribute } from 'three'
import { askPackages } from '../../compat/packages.ts'
import { isDrawable } from '../../drawables.ts'
import type { Drawable } from '../../drawables.ts'
import { itemCountOf } from '../../items.ts'
import { Memo } from '../../scene/culling/Memo.ts'
import type { Stamp } from '../../scene/culling/Memo.ts'
import { featuresOf } from '../../store/featuresOf.ts'
import { sameIndices } from '../../store/indices.ts'
import { countItems, listItems } from '../../store/listItems.ts'
import { indexSourceOf } from '../../store/registry.ts'
import type { PickableRecord, Registry } from '../../store/registry.ts'

/** Ascending indices, or all those below a count. */
export type ItemList = number | readonly number[]

const countOf = (object: Drawable): number =>
  Math.max(itemCountOf(object), askPackages('placeholdersOf', object)?.length ?? 0)

/** What changes when the object has other items. */
function stampOf(record: PickableRecord, object: Drawable): Stamp {
  const { attributes, index } = object.geometry
  const features = featuresOf(object, record.options.indexBy)
  const common = [record, indexSourceOf(record.options)]
  if (!features) return [...common, countOf(object)]
  if (features === 'face') return [...common, (index ?? attributes.position)?.count]
  const source = 'attribute' in features ? (attributes[features.attribute] as BufferAttribute) : features.texture
  return [...common, source, source.version]
}

/** The items of indexed Pickables. A list is made again only when one of the objects that are drawn has changed. */
export class ItemLists {
  private readonly registry: Registry
  private readonly seen = new Memo<void>()
  private readonly lists = new WeakMap<PickableRecord, ItemList>()

  constructor(registry: Registry) {
    this.registry = registry
  }

  /** Cheap enough for every draw of the `object`. The same list for as long as it holds. */
  of(record: PickableRecord, object: Drawable): ItemList {
    this.seen.get(object, stampOf(record, object), () => this.renew(record, object))
    return this.lists.get(record)!
  }

  private renew(record: PickableRecord, drawn: Drawable): void {
    const { registry, lists } = this
    record.object.traverse((object) => {
      const isOwn = object !== drawn && isDrawable(object) && registry.nearest(object) === record
      if (isOwn) this.seen.get(object, stampOf(record, object), () => {})
    })
    const before = lists.get(record)
    const list = record.options.indexBy
      ? listItems(registry, record)
      : Math.max(countItems(registry, record), countOf(drawn))
    if (typeof list === 'number' || typeof before !== 'object' || !sameIndices(list, before)) lists.set(record, list)
  }
}
