import type { DirectionalLight } from 'three'
import type { LookPainter } from '../../backend/LookPainter.ts'
import type { ViewResources } from '../../scene/ViewResources.ts'
import { internalsOf } from '../../store/store.ts'
import type { PickingStore } from '../../store/store.ts'
import type { AnyRenderer } from '../../view.ts'
import { ObjectLookSource } from './ObjectLookSource.ts'
import { ruleOf } from './rule.ts'
import type { RuleOptions } from './rule.ts'
import { Rules } from './Rules.ts'
import type { PlacedRule } from './Rules.ts'

/** The hold that one `<Appearance>` or `<Section>` has on its rule. */
export interface MountedAppearance {
  update(options: RuleOptions): void
  /** For a change that the rule does not show, as when a plane has moved. */
  redrawShadows(): void
  remove(): void
}

/** The `<Appearance>`s of one renderer. Nothing is hooked into it unless there is one. */
export class Appearances {
  private readonly store: PickingStore
  private readonly rules: Rules
  private readonly source: ObjectLookSource
  /** The views that have had one, and how to ask each for a frame. The shaders last until all of them have gone. */
  private readonly views = new Map<ViewResources, () => void>()
  private painter?: LookPainter
  private undo: (() => void)[] = []
  private revision = 0
  private isQueued = false

  /** `resources` are those of any view that the renderer draws. */
  constructor(store: PickingStore, { sharedDraws }: ViewResources) {
    this.store = store
    this.rules = new Rules(store, () => this.redrawShadows())
    this.source = new ObjectLookSource(internalsOf(store).registry, this.rules, sharedDraws)
  }

  /** The rule does nothing until its first `update`. */
  add(marker: PlacedRule['marker'], resources: ViewResources, requestFrame: () => void): MountedAppearance {
    const { rules } = this
    const member: PlacedRule = { marker, view: resources.view, rule: ruleOf({ of: [] }) }
    if (rules.members.size === 0) this.start(resources)
    if (!this.views.has(resources)) resources.onRelease(() => this.forget(resources))
    this.views.set(resources, requestFrame)
    const release = resources.retain()
    rules.set(member, member.rule)
    return {
      update: (options) => {
        const rule = ruleOf(options, member.rule)
        if (rule === member.rule) return
        rules.set(member, rule)
        this.refreshSoon()
      },
      redrawShadows: () => this.redrawShadows(),
      remove: () => {
        rules.remove(member)
        if (rules.members.size > 0) this.refreshSoon()
        else {
          this.refresh()
          for (const undo of this.undo.splice(0)) undo()
        }
        release()
      },
    }
  }

  private start(resources: ViewResources): void {
    const { store, source } = this
    this.painter ??= resources.backend.createLookPainter(source)
    resources.looks = source
    const forgetLooks = (): void => {
      resources.looks = undefined
      source.forget()
    }
    const refresh = (): void => this.refresh()
    this.undo = [
      this.painter.start(),
      forgetLooks,
      store.subscribe(refresh),
      internalsOf(store).registry.subscribe(refresh),
    ]
  }

  private forget(resources: ViewResources): void {
    this.views.delete(resources)
    if (this.views.size > 0) return
    this.painter?.dispose()
    this.painter = undefined
  }

  /** Once for all that React commits together. A draw or a pick that comes sooner looks for itself. */
  private refreshSoon(): void {
    if (this.isQueued) return
    this.isQueued = true
    queueMicrotask(() => {
      this.isQueued = false
      this.refresh()
    })
  }

  private refresh(): void {
    const revision = this.rules.sync()
    if (revision === this.revision) return
    this.revision = revision
    for (const requestFrame of this.views.values()) requestFrame()
  }

  /** Asks three for those that it keeps from frame to frame. */
  private redrawShadows(): void {
    this.painter?.redrawShadows?.()
    for (const { view } of this.views.keys()) {
      for (const { scene } of view.layers()) {
        scene.traverse((object) => {
          const { shadow } = object as Partial<DirectionalLight>
          if (shadow?.autoUpdate === false) shadow.needsUpdate = true
        })
      }
    }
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
