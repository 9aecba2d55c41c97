import type { Object3D } from 'three'
import { AS_MADE, ObjectLooks } from '../../backend/ObjectLooks.ts'
import type { Look } from '../../backend/ObjectLooks.ts'
import type { Drawable } from '../../drawables.ts'
import { sameStamp } from '../../scene/culling/Memo.ts'
import type { PickableRecord, Registry } from '../../store/registry.ts'
import { Answers } from './Answers.ts'
import { Grouper, sizeOf } from './Grouper.ts'
import type { Cover, Groups, IndexLists } from './Grouper.ts'
import { ItemLists } from './ItemLists.ts'
import type { ItemList } from './ItemLists.ts'
import { sameLook } from './rule.ts'
import type { Entries, Rules } from './Rules.ts'

/** A rule that names more of an object's items than this is slow to group again. */
const FEW_ITEMS = 1024
/** Beyond this, a look for each pair of groups costs more than it saves. */
const MOST_PAIRS = 4096

/** A rule that applies to some or all of an object. */
interface Applying {
  look: Partial<Look>
  cover: Cover
  size: number
  order: number
}

/** The looks of all that the same named Pickables hold. */
interface Resolved {
  /** The revision, the scene, those Pickables, and the items that functions are asked about. */
  stamp: readonly unknown[]
  /** Whether a rule names indices, which mean something only to an object with items. */
  namesItems: boolean
  whole: ObjectLooks | undefined
  /** `null` until it is asked for. */
  byItem: ObjectLooks | undefined | null
  /** The last that was asked for, and what it was made with. */
  kept?: { looks: ObjectLooks | undefined; many: Grouper; few: Grouper }
}

function listsIn(entries: Entries, named: readonly PickableRecord[], byItem: boolean): IndexLists | 'all' {
  const found = named.flatMap(({ id }) => entries.get(id) ?? [])
  if (found.some(({ indices }) => !indices)) return 'all'
  return byItem ? found.map(({ indices }) => indices!) : []
}

/** Whom the functions are asked about. */
interface Subject {
  record: PickableRecord
  /** Set for one that is indexed. */
  items?: ItemList
}

function lookOf(rules: readonly Applying[]): Look {
  const looks = [...rules].sort((a, b) => a.order - b.order).map(({ look }) => look)
  return looks.reduce<Look>(withLook, AS_MADE)
}

function withLook(look: Look, next: Partial<Look>): Look {
  const colors = next.color ? next.colors : look.colors
  const opacities = next.opacity === undefined ? look.opacities : next.opacities
  return { ...look, ...next, colors, opacities, cuts: next.cuts ? [...look.cuts, ...next.cuts] : look.cuts }
}

/** Gives `before` where nothing has changed, so that whatever was made from it is kept. */
function looksWith(
  palette: Look[],
  before: ObjectLooks | undefined,
  many?: Groups,
  few?: Groups,
): ObjectLooks | undefined {
  if (palette.every((look) => sameLook(look, AS_MADE))) return undefined
  const holds =
    before?.palette.length === palette.length &&
    (!many || (before.many === many.grouping && before.few === few!.grouping)) &&
    palette.every((look, at) => sameLook(look, before.palette[at]!))
  return holds ? before : new ObjectLooks(palette, many?.grouping, few?.grouping)
}

/** Works out the looks that the rules give. Its time for one object grows only with the rules that name it. */
export class LookResolver {
  private readonly registry: Registry
  private readonly rules: Rules
  private readonly answers: Answers
  private readonly itemLists: ItemLists
  /** By the innermost Pickable that a rule names or asks about, or else by the scene. */
  private resolved = new WeakMap<PickableRecord | Object3D, Resolved>()

  constructor(registry: Registry, rules: Rules) {
    this.registry = registry
    this.rules = rules
    this.answers = new Answers(registry)
    this.itemLists = new ItemLists(registry)
  }

  /** The looks of what `object` draws for this place in the scene. `hasItems` is asked only where items may differ. */
  looksAt(place: Object3D, object: Drawable, hasItems: () => boolean): ObjectLooks | undefined {
    const { registry, rules, resolved } = this
    const revision = rules.sync()
    const named: PickableRecord[] = []
    let innermost: PickableRecord | undefined
    let scene = place
    for (let node: Object3D | null = place; node; node = node.parent) {
      scene = node
      const record = registry.at(node)
      if (!record || record === 'through') continue
      const isAsked = !innermost && rules.asks()
      innermost ??= record
      if (isAsked || (rules.names(record.id) && registry.ownsId(record))) named.push(record)
      else if (!rules.asks()) resolved.delete(record)
    }
    if (!innermost) return undefined

    const subject = rules.asks() ? this.subjectOf(innermost, object) : undefined
    const stamp = [revision, scene, subject?.items, ...named]
    const applying = (byItem: boolean): Applying[] => this.applying(named, scene, byItem, subject)
    let known = resolved.get(named[0] ?? scene)
    if (!known || !sameStamp(known.stamp, stamp)) {
      const namesItems = applying(true).some(({ size }) => size > 0)
      const whole = looksWith([lookOf(applying(false))], known?.whole)
      known = { stamp, namesItems, whole, byItem: null, kept: namesItems ? known?.kept : undefined }
      resolved.set(named[0] ?? scene, known)
    }
    if (!known.namesItems || !hasItems()) return known.whole
    if (known.byItem === null) known.byItem = this.byItem(known, applying(true))
    return known.byItem
  }

  forget(): void {
    this.resolved = new WeakMap()
  }

  /** A Pickable that cannot be selected has the items of the one that a click on it selects. */
  private subjectOf(own: PickableRecord, object: Drawable): Subject {
    const { registry } = this
    const follows = own.options.selectable === false && !own.options.indexed
    const record = (follows && registry.selectableIn(registry.pathOf(own))) || own
    return record.options.indexed ? { record, items: this.itemLists.of(record, object) } : { record: own }
  }

  private applying(
    records: readonly PickableRecord[],
    scene: Object3D,
    byItem: boolean,
    subject?: Subject,
  ): Applying[] {
    const named = records.filter((record) => this.registry.ownsId(record))
    return this.rules.appliedTo(named, scene).flatMap((rule, order) => {
      const of = rule.of === 'all' ? 'all' : listsIn(rule.of, named, byItem)
      const except = listsIn(rule.except, named, byItem)
      if (except === 'all' || of.length === 0) return []
      const asked = subject && (byItem || subject.items === undefined) ? rule.accessors : []
      const answers = asked.flatMap((accessor) => this.answers.of(accessor, subject!.record, of, subject!.items))
      return [{ look: rule.look, only: undefined }, ...answers].map(({ look, only }) => {
        const cover: Cover = { of, except, only }
        return { look, cover, size: sizeOf(cover), order }
      })
    })
  }

  private byItem(known: Resolved, rules: readonly Applying[]): ObjectLooks | undefined {
    const kept = (known.kept ??= { looks: undefined, many: new Grouper(), few: new Grouper() })
    const [forAll, partial] = [rules.filter(({ size }) => size === 0), rules.filter(({ size }) => size > 0)]
    const largeCount = partial.filter(({ size }) => size > FEW_ITEMS).length
    const most = largeCount * (partial.length - largeCount) > MOST_PAIRS ? 0 : FEW_ITEMS
    const [large, small] = [partial.filter(({ size }) => size > most), partial.filter(({ size }) => size <= most)]
    const many = kept.many.of(large.map(({ cover }) => cover))
    const few = kept.few.of(small.map(({ cover }) => cover))
    const palette = few.members.flatMap((inFew) =>
      many.members.map((inMany) =>
        lookOf([...forAll, ...inFew.map((at) => small[at]!), ...inMany.map((at) => large[at]!)]),
      ),
    )
    return (kept.looks = looksWith(palette, kept.looks, many, few))
  }
}
