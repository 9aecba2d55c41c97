import type { Object3D } from 'three'
import type { Look, ObjectLooks } from '../../backend/LookPainter.ts'
import { runsWith } from '../../pickIds.ts'
import type { PickIds } from '../../pickIds.ts'
import type { PickableRecord, Registry } from '../../store/registry.ts'
import { entriesById } from '../../store/selection.ts'
import type { PickSelection, SelectionEntry } from '../../store/selection.ts'
import { mergeIds } from './mergeIds.ts'

/** A rule in which the selection and the hover have been looked up. */
export interface AppliedRule {
  of: PickSelection | 'all'
  except: PickSelection
  look: Partial<Look>
  /** The only scenes that it holds in. Missing where it holds in all. */
  scenes?: readonly Object3D[]
}

/** The place in the palette of the look that changes nothing. */
export const AS_MADE: number = 0

type Entries = ReadonlyMap<string, SelectionEntry>

/** Works out the looks that one list of rules gives. Things that the same Pickables hold share one answer. */
export class LookResolver {
  readonly rules: readonly AppliedRule[]
  private readonly palette: Look[] = [{ hidden: false, opacity: 1, color: null, pickThrough: false }]
  private readonly registry: Registry
  private readonly entries: { of: Entries | 'all'; except: Entries }[]
  /** The place in the palette of a look after one more rule. */
  private readonly after = new Map<number, number>()
  private readonly byPath = new Map<string, PickIds>()
  private readonly descriptions = new Map<PickIds, ObjectLooks>()

  /** `indexed` outlasts the resolver, so that a move of the pointer does not index a long selection again. */
  constructor(registry: Registry, rules: readonly AppliedRule[], indexed: WeakMap<PickSelection, Entries>) {
    const entriesOf = (selection: PickSelection): Entries =>
      indexed.get(selection) ?? indexed.set(selection, entriesById(selection)).get(selection)!
    this.registry = registry
    this.rules = rules
    this.entries = rules.map(({ of, except }) => ({ of: of === 'all' ? of : entriesOf(of), except: entriesOf(except) }))
  }

  /** The looks of what is drawn at this place in the scene. `hasItems` is asked only where a rule names indices. */
  idsAt(place: Object3D, hasItems: () => boolean): PickIds {
    const { registry, entries } = this
    const named: PickableRecord[] = []
    let isInPickable = false
    let namesItems = false
    let scene = place
    for (let node: Object3D | null = place; node; node = node.parent) {
      scene = node
      const record = registry.at(node)
      if (!record || record === 'through') continue
      isInPickable = true
      for (const { of, except } of entries) {
        const [included, excepted] = [of === 'all' ? undefined : of.get(record.id), except.get(record.id)]
        if (!(included || excepted) || !registry.ownsId(record)) continue
        if (named.at(-1) !== record) named.push(record)
        namesItems ||= !!(included?.indices ?? excepted?.indices)
      }
    }
    if (!isInPickable) return AS_MADE
    const byItem = namesItems && hasItems()
    let key = `${scene.id} ${byItem}`
    for (const { numericId } of named) key += ` ${numericId}`
    if (!this.byPath.has(key)) this.byPath.set(key, this.resolve(named, scene, byItem))
    return this.byPath.get(key)!
  }

  describe(ids: PickIds): ObjectLooks | undefined {
    if (ids === AS_MADE) return undefined
    let looks = this.descriptions.get(ids)
    if (!looks) {
      const { palette } = this
      looks = { ids, palette, hasSolid: false, hasGhosts: false, hasHidden: false }
      for (const id of typeof ids === 'number' ? [ids] : ids.filter((_, at) => at & 1)) {
        const { hidden, opacity } = palette[id]!
        if (hidden) looks.hasHidden = true
        else if (opacity < 1) looks.hasGhosts = true
        else looks.hasSolid = true
      }
      this.descriptions.set(ids, looks)
    }
    return looks
  }

  /** Call for ids that `describe` will not be given again. */
  forget(ids: PickIds): void {
    this.descriptions.delete(ids)
  }

  private resolve(named: readonly PickableRecord[], scene: Object3D, byItem: boolean): PickIds {
    const coveredBy = (entries: Entries): PickIds =>
      named.reduce((covered: PickIds, { id }) => {
        const entry = entries.get(id)
        if (!entry || (entry.indices && !byItem)) return covered
        return entry.indices ? mergeIds(covered, runsWith(entry.indices, 1, 0), Math.max) : 1
      }, 0)
    return this.entries.reduce((ids: PickIds, { of, except }, rule) => {
      if (this.rules[rule]!.scenes?.includes(scene) === false) return ids
      const applies = mergeIds(of === 'all' ? 1 : coveredBy(of), coveredBy(except), (is, isNot) => is & ~isNot)
      return applies === 0 ? ids : mergeIds(ids, applies, (id, is) => (is ? this.lookAfter(id, rule) : id))
    }, AS_MADE)
  }

  private lookAfter(id: number, rule: number): number {
    const { after, palette, rules } = this
    const key = id * rules.length + rule
    if (!after.has(key)) {
      const look = { ...palette[id]!, ...rules[rule]!.look }
      const changes = look.hidden || look.opacity < 1 || look.color || look.pickThrough
      after.set(key, changes ? palette.push(look) - 1 : AS_MADE)
    }
    return after.get(key)!
  }
}
