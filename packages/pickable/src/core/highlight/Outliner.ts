import type { FinishedRender, LineStyle } from '../backend/Compositor.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import { normalizeSelection, sameSelection } from '../store/selection.ts'
import type { PickSelection } from '../store/selection.ts'
import { internalsOf } from '../store/store.ts'
import type { PickingStore } from '../store/store.ts'
import type { EffectStep, Paint } from './EffectScheduler.ts'
import { maskIdOf, MaskIds } from './MaskIds.ts'
import { OutlineGaps } from './OutlineGaps.ts'
import { HIDDEN_OPACITY, hoverSelection, styleOf } from './style.ts'
import type { OutlineOptions, OutlineStyle } from './style.ts'
import type { OutlineMember, ViewOutlines } from './ViewOutlines.ts'

/** Asks the host for another frame. False when it draws none unless the app says so. */
export type RequestFrame = () => boolean

/** One `<Outline>`: follows the store, and has the view's compositor paint what is selected. */
export class Outliner implements EffectStep, OutlineMember {
  readonly name: string = 'Outline'
  private readonly store: PickingStore
  private readonly resources: ViewResources
  private readonly outlines: ViewOutlines
  private readonly requestFrame: RequestFrame
  private undo: (() => void)[] = []
  private style: OutlineStyle = styleOf({})
  private held: MaskIds | null = null

  constructor(store: PickingStore, resources: ViewResources, outlines: ViewOutlines, requestFrame: RequestFrame) {
    this.store = store
    this.resources = resources
    this.outlines = outlines
    this.requestFrame = requestFrame
  }

  update(options: OutlineOptions): void {
    const style = styleOf(options)
    const { of } = this.style
    if (style.of !== 'selection' && style.of !== 'hover' && style.of !== of) {
      const given = normalizeSelection(style.of, "<Outline>'s `of`")
      style.of = typeof of !== 'string' && sameSelection(of, given) ? of : given
    }
    const changed = Object.entries(style).some(([name, value]) => value !== this.style[name as keyof OutlineStyle])
    this.style = style
    if (changed) this.requestFrame()
  }

  start(): void {
    const refresh = (): void => {
      if (this.ids().selection.length > 0) this.requestFrame()
    }
    this.undo = [
      this.outlines.add(this),
      this.resources.backend.onContextChange(refresh),
      internalsOf(this.store).registry.subscribe(refresh),
      this.store.subscribe((state, before) => {
        const { of } = this.style
        const watched = of === 'selection' ? 'selection' : of === 'hover' ? 'hovered' : null
        if (watched && state[watched] !== before[watched]) this.requestFrame()
      }),
    ]
  }

  prepare(context: FinishedRender): Paint | null {
    const { compositor } = this.outlines
    const masks = this.outlines.masksOf(this, context)
    // A line that is a few frames late is better than a frame that hangs.
    if (masks.length === 0 || (masks.some((mask) => compositor.isCompiling?.(mask)) && this.requestFrame())) return null
    const style = this.lineStyle(context)
    return (target) => masks.forEach((mask) => compositor.paint(this, mask, style, context, target))
  }

  stop(): void {
    for (const undo of this.undo.splice(0)) undo()
  }

  needsDepth(): boolean {
    return this.style.hidden !== 'show'
  }

  ids(): MaskIds {
    const { registry } = internalsOf(this.store)
    const { of, nested } = this.style
    const state = this.store.getState()
    const selection: PickSelection =
      of === 'selection' ? state.selection : of === 'hover' ? hoverSelection(registry, state.hovered) : of
    const { held } = this
    const isSame = held && (of === 'hover' ? sameSelection(held.selection, selection) : held.selection === selection)
    if (isSame && held.nested === nested) return held
    this.held = new MaskIds(registry, this.resources, selection, nested)
    return this.held
  }

  private lineStyle({ passes, covered }: FinishedRender): LineStyle {
    const entry = this.ids().selection.at(-1)!
    const record = internalsOf(this.store).registry.get(entry.id)
    return {
      ...this.style,
      gaps: [...covered, ...internalsOf(this.store).service(OutlineGaps).rectsIn(passes)],
      hiddenOpacity: HIDDEN_OPACITY[this.style.hidden],
      activeId: record ? maskIdOf(record, entry) : 0,
      activeIndex: entry.activeIndex ?? -1,
    }
  }
}
