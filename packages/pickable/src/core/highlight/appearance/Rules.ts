import type { Object3D } from 'three'
import type { PickSelection, SelectionEntry } from '../../store/selection.ts'
import { sameSelection } from '../../store/selection.ts'
import { internalsOf } from '../../store/store.ts'
import type { PickingState, PickingStore } from '../../store/store.ts'
import type { AnyView } from '../../view.ts'
import { hoverSelection } from '../style.ts'
import { inSceneOrder } from './inSceneOrder.ts'
import { LookResolver } from './LookResolver.ts'
import type { AppliedRule } from './LookResolver.ts'
import type { Rule } from './rule.ts'

/** One mounted `<Appearance>`. */
export interface PlacedRule {
  rule: Rule
  /** Its place in the scene, which orders it among the others. */
  marker: Object3D
  view: AnyView
}

const isSameRule = (a: AppliedRule, b: AppliedRule): boolean =>
  a.look === b.look && a.of === b.of && a.except === b.except

/** The rules of one renderer, kept in step with the store. */
export class Rules {
  readonly members: Set<PlacedRule> = new Set()
  /** Grows with each new resolver. */
  revision: number = 0
  /** How a move of the pointer may have a thing drawn. Empty where no rule follows the hover. */
  upcoming: readonly ('solid' | 'ghost')[] = []
  private readonly store: PickingStore
  private readonly indexed = new WeakMap<PickSelection, ReadonlyMap<string, SelectionEntry>>()
  private ordered: PlacedRule[] | null = null
  private hover: PickSelection = []
  private held?: { resolver: LookResolver; state: PickingState; version: number }

  constructor(store: PickingStore) {
    this.store = store
  }

  /** Call when a member has come, gone, changed or moved. */
  touch(): void {
    this.ordered = null
  }

  /** The same one for as long as its answers hold. Cheap enough for every draw. */
  resolver(): LookResolver {
    const { registry } = internalsOf(this.store)
    const state = this.store.getState()
    const { held } = this
    const isSameScene = held?.version === registry.version
    if (isSameScene && this.ordered && held.state === state) return held.resolver
    const rules = this.applied(state)
    const before = isSameScene ? held.resolver.rules : undefined
    const holds = before?.length === rules.length && rules.every((rule, at) => isSameRule(rule, before[at]!))
    if (!holds) this.revision++
    const resolver = holds ? held!.resolver : new LookResolver(registry, rules, this.indexed)
    this.held = { resolver, state, version: registry.version }
    return resolver
  }

  private applied({ selection, hovered }: PickingState): AppliedRule[] {
    const hover = hoverSelection(internalsOf(this.store).registry, hovered)
    if (!sameSelection(hover, this.hover)) this.hover = hover
    const ordered = (this.ordered ??= inSceneOrder(this.members))
    const followsHover = ordered.some(({ rule }) => rule.of === 'hover')
    const hasGhosts = ordered.some(({ rule }) => rule.look.opacity! < 1)
    this.upcoming = followsHover ? (hasGhosts ? ['solid', 'ghost'] : ['solid']) : []
    return ordered.map(({ rule: { of, except, look }, view }) => ({
      of: of === 'selection' ? selection : of === 'hover' ? this.hover : of,
      except: except === 'selection' ? selection : except,
      look,
      // Each of the views that share a canvas keeps its rules to itself.
      scenes: view.rect?.() ? view.layers().map(({ scene }) => scene) : undefined,
    }))
  }
}
