import type { LookPainter, LookSource } from '../../backend/LookPainter.ts'
import type { ViewResources } from '../../scene/ViewResources.ts'
import { internalsOf } from '../../store/store.ts'
import type { PickingStore } from '../../store/store.ts'
import type { AnyRenderer } from '../../view.ts'
import type { LookResolver } from './LookResolver.ts'
import { ObjectLookSource } from './ObjectLookSource.ts'
import { ruleOf, sameRule } from './rule.ts'
import type { AppearanceOptions } from './rule.ts'
import { Rules } from './Rules.ts'
import type { PlacedRule } from './Rules.ts'

/** The hold that one `<Appearance>` has on its rule. */
export interface MountedAppearance {
  update(options: AppearanceOptions): void
  remove(): void
}

const hidingIn = ({ rules }: LookResolver): unknown[] =>
  rules.flatMap(({ of, except, look: { hidden } }) => (hidden === undefined ? [] : [of, except, hidden]))

/** The `<Appearance>`s of one renderer. Nothing is hooked into it unless there is one. */
export class Appearances {
  private readonly store: PickingStore
  private readonly rules: Rules
  private readonly source: LookSource
  private readonly resources: ViewResources
  private readonly frameRequests = new Map<PlacedRule, () => void>()
  private painter?: LookPainter
  private undo: (() => void)[] = []
  private hiding: unknown[] = []
  private revision = 0
  private isQueued = false

  /** `resources` are those of any view that the renderer draws. */
  constructor(store: PickingStore, resources: ViewResources) {
    this.store = store
    this.rules = new Rules(store)
    this.source = new ObjectLookSource(internalsOf(store).registry, this.rules, resources.sharedDraws)
    this.resources = resources
  }

  /** The rule does nothing until its first `update`. */
  add(place: Omit<PlacedRule, 'rule'>, requestFrame: () => void): MountedAppearance {
    const { rules, frameRequests } = this
    const member: PlacedRule = { ...place, rule: ruleOf({ of: [] }) }
    if (rules.members.size === 0) this.start()
    rules.members.add(member)
    frameRequests.set(member, requestFrame)
    return {
      update: (options) => {
        const rule = ruleOf(options)
        if (!sameRule(rule, member.rule)) member.rule = rule
        this.touch()
      },
      remove: () => {
        rules.members.delete(member)
        frameRequests.delete(member)
        this.touch()
        requestFrame()
        if (rules.members.size > 0) return
        this.refresh()
        for (const undo of this.undo.splice(0)) undo()
      },
    }
  }

  private start(): void {
    const { store, resources, source } = this
    const painter = resources.backend.createLookPainter(source)
    this.painter = painter
    resources.looks = source
    const stopPainting = (): void => {
      resources.looks = undefined
      painter.dispose()
    }
    const refresh = (): void => this.refresh()
    this.undo = [stopPainting, store.subscribe(refresh), internalsOf(store).registry.subscribe(refresh)]
  }

  /** Once for all that React commits together. A draw or a pick that comes sooner looks for itself. */
  private touch(): void {
    this.rules.touch()
    if (this.isQueued) return
    this.isQueued = true
    queueMicrotask(() => {
      this.isQueued = false
      if (this.rules.members.size > 0) this.refresh()
    })
  }

  private refresh(): void {
    const { rules, hiding: before } = this
    const resolver = rules.resolver()
    if (rules.revision === this.revision) return
    this.revision = rules.revision
    const hiding = hidingIn(resolver)
    this.hiding = hiding
    if (hiding.length !== before.length || hiding.some((part, at) => part !== before[at]))
      this.painter!.redrawShadows?.()
    for (const requestFrame of this.frameRequests.values()) requestFrame()
  }
}

/** The appearances under one store. Views that share a renderer share them, as it is the renderer that is hooked into. */
export class StoreAppearances {
  private readonly store: PickingStore
  private readonly byRenderer = new WeakMap<AnyRenderer, Appearances>()

  constructor(store: PickingStore) {
    this.store = store
  }

  of(resources: ViewResources): Appearances {
    const { renderer } = resources.view
    if (!this.byRenderer.has(renderer)) this.byRenderer.set(renderer, new Appearances(this.store, resources))
    return this.byRenderer.get(renderer)!
  }
}
