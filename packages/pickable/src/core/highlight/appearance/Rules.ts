import type { Object3D } from 'three'
import type { Cut } from '../../backend/Cut.ts'
import type { Look } from '../../backend/ObjectLooks.ts'
import type { PickableRecord } from '../../store/registry.ts'
import { entriesById, sameSelection } from '../../store/selection.ts'
import type { PickSelection, SelectionEntry } from '../../store/selection.ts'
import { internalsOf } from '../../store/store.ts'
import type { PickingState, PickingStore } from '../../store/store.ts'
import { topOf } from '../../topOf.ts'
import type { AnyView } from '../../view.ts'
import { SceneOrder } from '../SceneOrder.ts'
import { hoverSelection } from '../style.ts'
import { accessorOf, changesShadows, sameShadows } from './rule.ts'
import type { Accessor, Rule } from './rule.ts'

/** One mounted `<Appearance>`. */
export interface PlacedRule {
  rule: Rule
  /** Its place in the scene, which orders it among the others. */
  marker: Object3D
  view: AnyView
}

export type Entries = ReadonlyMap<string, SelectionEntry>

/** A rule in which the selection and the hover have been looked up. */
export interface AppliedRule {
  of: Entries | 'all'
  except: Entries
  look: Partial<Look>
  accessors: readonly Accessor[]
}

/** What a rule can be found by, besides the ids in its lists. */
type Trait = 'all' | 'selection' | 'hover' | 'exceptSelection' | 'ghost' | 'shadows' | 'asks' | 'asksHidden' | 'cuts'

function traitsOf(rule: Rule): Trait[] {
  const { of, except, look } = rule
  const traits: Trait[] = typeof of === 'string' ? [of] : []
  if (except === 'selection') traits.push('exceptSelection')
  if (look.opacity! < 1 || accessorOf(rule, 'opacity')) traits.push('ghost')
  if (changesShadows(rule)) traits.push('shadows')
  if (look.cuts) traits.push('cuts')
  if (rule.accessors.length > 0) traits.push('asks')
  if (accessorOf(rule, 'hidden')) traits.push('asksHidden')
  return traits
}

const idsIn = (target: Rule['of']): string[] => (typeof target === 'string' ? [] : target.map(({ id }) => id))

/** The rules that have each key. */
class RuleIndex<Key> extends Map<Key, Set<PlacedRule>> {
  enter(keys: readonly Key[], member: PlacedRule): void {
    for (const key of keys) this.set(key, (this.get(key) ?? new Set<PlacedRule>()).add(member))
  }

  leave(keys: readonly Key[], member: PlacedRule): void {
    for (const key of keys) if (this.get(key)?.delete(member) && this.get(key)!.size === 0) this.delete(key)
  }

  with(key: Key): PlacedRule[] {
    return [...(this.get(key) ?? [])]
  }
}

/** The rules of one renderer, kept in step with the store, and found by the ids that they name. */
export class Rules {
  readonly members: Set<PlacedRule> = new Set()
  private readonly store: PickingStore
  private readonly redrawShadows: () => void
  private readonly byTrait = new RuleIndex<Trait>()
  private readonly byOf = new RuleIndex<string>()
  private readonly byExcept = new RuleIndex<string>()
  private readonly indexed = new WeakMap<PickSelection, Entries>()
  private readonly order = new SceneOrder()
  private ranks: Map<Object3D, number> | undefined
  /** Each of the views that share a canvas keeps its rules to its own scenes. */
  private readonly scenes = new Map<AnyView, readonly Object3D[] | undefined>()
  private selection: PickSelection = []
  private hover: PickSelection = []
  private seen: { state?: PickingState; version?: number } = {}
  private revision = 0
  private hasOldShadows = false

  constructor(store: PickingStore, redrawShadows: () => void) {
    this.store = store
    this.redrawShadows = redrawShadows
  }

  /** Adds the member, or gives it another rule. */
  set(member: PlacedRule, rule: Rule): void {
    if (!this.members.has(member)) this.ranks = undefined
    const before = member.rule
    this.members.add(member)
    this.byTrait.leave(traitsOf(before), member)
    this.byTrait.enter(traitsOf(rule), member)
    for (const [index, name] of [
      [this.byOf, 'of'],
      [this.byExcept, 'except'],
    ] as const) {
      if (before[name] === rule[name]) continue
      index.leave(idsIn(before[name]), member)
      index.enter(idsIn(rule[name]), member)
    }
    member.rule = rule
    this.touch(!sameShadows(before, rule))
  }

  remove(member: PlacedRule): void {
    this.set(member, { ...member.rule, of: [], except: [], look: {}, accessors: [] })
    this.members.delete(member)
    this.ranks = undefined
  }

  /** Gives a number that grows whenever an answer may have changed. Cheap enough for every draw. */
  sync(): number {
    const { registry } = internalsOf(this.store)
    const { byTrait, seen } = this
    const state = this.store.getState()
    if (seen.state !== state || seen.version !== registry.version) {
      this.seen = { state, version: registry.version }
      const hover = hoverSelection(registry, state.hovered)
      const changed: Trait[] = state.selection === this.selection ? [] : ['selection', 'exceptSelection']
      if (!sameSelection(hover, this.hover)) changed.push('hover')
      Object.assign(this, { selection: state.selection, hover })
      const following = changed.flatMap((trait) => byTrait.with(trait))
      const isRegistryNew = seen.version !== registry.version
      if (following.length > 0 || isRegistryNew)
        this.touch((isRegistryNew && byTrait.has('asksHidden')) || following.some(({ rule }) => changesShadows(rule)))
    }
    if (this.hasOldShadows) {
      this.hasOldShadows = false
      this.redrawShadows()
    }
    return this.revision
  }

  /** Notices that members have changed places. Its time grows with their number. */
  checkOrder(): void {
    const before = this.ranks
    if (!before || !this.order.hasMoved()) return
    this.ranks = undefined
    if ([...this.ranked()].some(([marker, rank]) => before.get(marker) !== rank))
      this.touch(this.byTrait.has('shadows'))
  }

  /** How a move of the pointer may have a thing drawn. Empty where no rule follows the hover. */
  upcoming(): readonly ('solid' | 'ghost')[] {
    if (!this.byTrait.has('hover')) return []
    return this.byTrait.has('ghost') ? ['solid', 'ghost'] : ['solid']
  }

  cuts(): Cut[] {
    return this.byTrait.with('cuts').flatMap(({ rule }) => rule.look.cuts!)
  }

  /** Whether any rule has a function, whose answer may differ for each Pickable. */
  asks(): boolean {
    return this.byTrait.has('asks')
  }

  /** Whether any rule includes or excepts this id by name. */
  names(id: string): boolean {
    const { byTrait } = this
    return (
      this.byOf.has(id) ||
      this.byExcept.has(id) ||
      (byTrait.has('hover') && this.hover[0]?.id === id) ||
      ((byTrait.has('selection') || byTrait.has('exceptSelection')) && this.entriesOf('selection').has(id))
    )
  }

  /** The rules whose `of` covers something in these Pickables, in order. */
  appliedTo(records: readonly PickableRecord[], scene: Object3D): AppliedRule[] {
    const { byTrait } = this
    const following = (['selection', 'hover'] as const)
      .filter((trait) => byTrait.has(trait) && records.some(({ id }) => this.entriesOf(trait).has(id)))
      .flatMap((trait) => byTrait.with(trait))
    const naming = new Set(records.flatMap(({ id }) => this.byOf.with(id)))
    return (
      [...byTrait.with('all'), ...following, ...naming]
        .filter(({ view }) => this.scenesOf(view)?.includes(scene) !== false)
        // A plane means nothing in another scene, such as a Hud's.
        .filter(({ rule, marker }) => !rule.look.cuts || topOf(marker) === scene)
        .sort((a, b) => this.ranked().get(a.marker)! - this.ranked().get(b.marker)!)
        .map(({ rule: { of, except, look, accessors } }) => ({
          of: of === 'all' ? of : this.entriesOf(of),
          except: this.entriesOf(except),
          look,
          accessors,
        }))
    )
  }

  private touch(hasOldShadows: boolean): void {
    this.revision++
    this.hasOldShadows ||= hasOldShadows
    this.scenes.clear()
  }

  private ranked(): Map<Object3D, number> {
    return (this.ranks ??= this.order.rank(Array.from(this.members, ({ marker }) => marker)))
  }

  private entriesOf(target: PickSelection | 'selection' | 'hover'): Entries {
    const selection = typeof target === 'string' ? this[target] : target
    return this.indexed.get(selection) ?? this.indexed.set(selection, entriesById(selection)).get(selection)!
  }

  private scenesOf(view: AnyView): readonly Object3D[] | undefined {
    if (!this.scenes.has(view))
      this.scenes.set(view, view.rect?.() ? view.layers().map(({ scene }) => scene) : undefined)
    return this.scenes.get(view)
  }
}
