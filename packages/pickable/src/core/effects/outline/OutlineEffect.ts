import type { WebGLRenderer, WebGLRenderTarget } from 'three'
import { keepingRendererState } from '../../gl/rendererState.ts'
import { ViewPasses } from '../../gl/ViewPasses.ts'
import type { PassLease } from '../../gl/ViewPasses.ts'
import { normalizeSelection, sameSelection } from '../../store/selection.ts'
import type { PickSelection } from '../../store/selection.ts'
import { internalsOf } from '../../store/store.ts'
import type { PickingStore } from '../../store/store.ts'
import { blit } from '../blit.ts'
import type { OverlayEffect, Shot } from '../Effect.ts'
import type { EffectChain } from '../EffectChain.ts'
import { maskLabelOf, MaskLabels } from './MaskLabels.ts'
import { planMask } from './maskPlan.ts'
import type { MaskPlan } from './maskPlan.ts'
import { OutlinePainter } from './OutlinePainter.ts'
import { idTargetWithDepth, SceneDepth } from './SceneDepth.ts'
import { hoverSelection, styleOf } from './style.ts'
import type { OutlineOptions, OutlineStyle } from './style.ts'

/** Outlines a selection, as an effect in a view's chain. */
export class OutlineEffect implements OverlayEffect {
  readonly name: string = 'Outline'
  private readonly store: PickingStore
  private readonly chain: EffectChain
  private readonly requestFrame: () => void
  private undo: (() => void)[] = []
  private style: OutlineStyle = styleOf({})
  private readonly painter = new OutlinePainter()
  private readonly depth = new SceneDepth()
  private readonly mask = idTargetWithDepth()
  private lease: PassLease | null = null
  private labels: MaskLabels | null = null
  private planned: { shot: Shot; plan: MaskPlan } | null = null

  /** `requestFrame` is called whenever the outline would look different. */
  constructor(store: PickingStore, chain: EffectChain, requestFrame: () => void) {
    this.store = store
    this.chain = chain
    this.requestFrame = requestFrame
  }

  update(options: OutlineOptions): void {
    const style = styleOf(options)
    const { of } = this.style
    if (style.of !== 'selection' && style.of !== 'hover' && style.of !== of) {
      const given = normalizeSelection(style.of)
      style.of = typeof of !== 'string' && sameSelection(of, given) ? of : given
    }
    const changed = Object.entries(style).some(([name, value]) => value !== this.style[name as keyof OutlineStyle])
    this.style = style
    if (changed) this.requestFrame()
  }

  initialize(): void {
    const { registry, service } = internalsOf(this.store)
    this.lease = service(ViewPasses).lease(this.chain.view, () => this.free())
    const canvas = this.chain.view.renderer.domElement
    const refresh = (): void => {
      if (this.currentLabels().selection.length > 0) this.requestFrame()
    }
    canvas.addEventListener('webglcontextrestored', refresh)
    this.undo = [
      () => canvas.removeEventListener('webglcontextrestored', refresh),
      registry.subscribe(refresh),
      this.store.subscribe((state, before) => {
        const { of } = this.style
        const watched = of === 'selection' ? 'selection' : of === 'hover' ? 'hovered' : null
        if (watched && state[watched] !== before[watched]) this.requestFrame()
      }),
    ]
  }

  prepare(shot: Shot): boolean {
    const labels = this.currentLabels()
    if (labels.selection.length === 0 || !this.lease) return false
    // Outlines of the same selection, such as a dark line under a bright one, share its mask.
    const known = (shot.shared.get(labels.selection) ?? new Map()) as Map<boolean, MaskPlan | null>
    shot.shared.set(labels.selection, known)
    if (!known.has(labels.nested)) known.set(labels.nested, planMask(this.lease.pass, labels, shot))
    const plan = known.get(labels.nested)
    this.planned = plan ? { shot, plan } : null
    return this.planned !== null
  }

  apply(renderer: WebGLRenderer, source: WebGLRenderTarget, destination: WebGLRenderTarget): void {
    blit(renderer, source, destination)
    this.drawOver(renderer, destination)
  }

  drawOver(renderer: WebGLRenderer, destination: WebGLRenderTarget | null): void {
    if (!this.planned || !this.lease) return
    const { shot, plan } = this.planned
    const { lease, mask, style } = this
    this.planned = null
    keepingRendererState(renderer, () => {
      const { cast, window, hasSeams } = plan
      if (!plan.drawn) lease.pass.draw(mask, { casts: [cast], window, viewport: shot.frame.viewport, detail: 'slope' })
      plan.drawn ??= mask
      const sceneDepth = (shot.shared.get(SceneDepth) ?? this.depth) as SceneDepth
      if (style.hidden !== 'show') shot.shared.set(SceneDepth, sceneDepth)
      const depth = style.hidden === 'show' ? null : sceneDepth.read(lease.pass, shot, window)
      const painting = { shot, style, mask: plan.drawn, hasSeams, depth, active: this.active() }
      this.painter.paint(renderer, this.chain.quad, destination, painting)
    })
  }

  dispose(): void {
    for (const undo of this.undo.splice(0)) undo()
    this.free()
    this.lease?.release()
    this.lease = null
  }

  private free(): void {
    for (const owned of [this.mask, this.painter, this.depth, this.labels]) owned?.dispose()
  }

  private currentLabels(): MaskLabels {
    const { registry } = internalsOf(this.store)
    const { of, nested } = this.style
    const state = this.store.getState()
    const selection: PickSelection =
      of === 'selection' ? state.selection : of === 'hover' ? hoverSelection(registry, state.hovered) : of
    const held = this.labels
    if (
      held?.nested === nested &&
      (of === 'hover' ? sameSelection(held.selection, selection) : held.selection === selection)
    ) {
      return held
    }
    held?.dispose()
    return (this.labels = new MaskLabels(registry, selection, nested))
  }

  private active(): { label: number; index: number } {
    const entry = this.labels?.selection.at(-1)
    const record = entry && internalsOf(this.store).registry.get(entry.id)
    return record ? { label: maskLabelOf(record, entry), index: entry.activeIndex ?? -1 } : { label: 0, index: -1 }
  }
}
