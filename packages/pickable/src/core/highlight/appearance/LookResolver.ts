import type { Object3D } from 'three'
import { AS_MADE, ObjectLooks } from '../../backend/ObjectLooks.ts'
import type { Look } from '../../backend/ObjectLooks.ts'
import { sameStamp } from '../../scene/culling/Memo.ts'
import type { PickableRecord, Registry } from '../../store/registry.ts'
import { Grouper, sizeOf } from './Grouper.ts'
import type { Cover, Groups, IndexLists } from './Grouper.ts'
import { sameLook } from './rule.ts'
import type { AppliedRule, Entries, Rules } from './Rules.ts'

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
interface Answer {
  /** The revision, the scene and those Pickables. */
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

function applying(rules: readonly AppliedRule[], named: readonly PickableRecord[], byItem: boolean): Applying[] {
  return rules.flatMap((rule, order) => {
    const of = rule.of === 'all' ? 'all' : listsIn(rule.of, named, byItem)
    const except = listsIn(rule.except, named, byItem)
    if (except === 'all' || of.length === 0) return []
    return { look: rule.look, cover: { of, except }, size: sizeOf({ of, except }), order }
  })
}

function lookOf(rules: readonly Applying[]): Look {
  const looks = [...rules].sort((a, b) => a.order - b.order).map(({ look }) => look)
  return looks.reduce((look: Look, next) => ({ ...look, ...next }), AS_MADE)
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
  /** By the innermost Pickable that a rule names, or else by the scene. */
  private answers = new WeakMap<PickableRecord | Object3D, Answer>()

  constructor(registry: Registry, rules: Rules) {
    this.registry = registry
    this.rules = rules
  }

  /** The looks of what is drawn at this place in the scene. `hasItems` is asked only where a rule names indices. */
  looksAt(place: Object3D, hasItems: () => boolean): ObjectLooks | undefined {
    const { registry, rules, answers } = this
    const revision = rules.sync()
    const named: PickableRecord[] = []
    let isInPickable = false
    let scene = place
    for (let node: Object3D | null = place; node; node = node.parent) {
      scene = node
      const record = registry.at(node)
      if (!record || record === 'through') continue
      isInPickable = true
      if (rules.names(record.id) && registry.ownsId(record)) named.push(record)
      else answers.delete(record)
    }
    if (!isInPickable) return undefined
    const stamp = [revision, scene, ...named]
    let answer = answers.get(named[0] ?? scene)
    if (!answer || !sameStamp(answer.stamp, stamp)) {
      const applied = rules.appliedTo(named, scene)
      const namesItems = applying(applied, named, true).some(({ size }) => size > 0)
      const whole = looksWith([lookOf(applying(applied, named, false))], answer?.whole)
      answer = { stamp, namesItems, whole, byItem: null, kept: namesItems ? answer?.kept : undefined }
      answers.set(named[0] ?? scene, answer)
    }
    if (!answer.namesItems || !hasItems()) return answer.whole
    if (answer.byItem === null)
      answer.byItem = this.byItem(answer, applying(rules.appliedTo(named, scene), named, true))
    return answer.byItem
  }

  forget(): void {
    this.answers = new WeakMap()
  }

  private byItem(answer: Answer, rules: readonly Applying[]): ObjectLooks | undefined {
    const kept = (answer.kept ??= { looks: undefined, many: new Grouper(), few: new Grouper() })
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
