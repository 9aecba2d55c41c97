import type { LayerInput } from '../core/input/LayerInput.ts'
import { handlersOf, isHandled } from '../core/input/handlers.ts'
import { callReporting, report } from '../core/input/options.ts'
import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'
import type { ViewPicker } from '../core/picking/ViewPicker.ts'
import { itemOf } from '../core/store/findItem.ts'
import { infoOf } from '../core/store/findPickable.ts'
import type { PickableInfo } from '../core/store/findPickable.ts'
import { defaultItemLabel, defaultLabel } from '../core/store/labels.ts'
import type { PickableRecord } from '../core/store/registry.ts'
import { internalsOf } from '../core/store/store.ts'
import { hitOn, isSameChoice } from './Choice.ts'
import type { Choice } from './Choice.ts'
import type { ListBox, Option } from './ListBox.ts'
import { inReadingOrder, nearestTo, nextIn } from './navigation.ts'
import type { Direction } from './navigation.ts'
import { focusOn, Survey } from './Survey.ts'
import type { Focus } from './Survey.ts'
import { findByName } from './TypedName.ts'

export interface FocusSources {
  input: LayerInput
  picker: ViewPicker
  listBox: ListBox
  getLabel(info: PickableInfo): string | undefined
}

/** Where a key takes the focus. `undefined` leaves it where it is. */
type Move = (survey: Survey, from: Focus) => Focus | undefined | Promise<Focus | undefined>

/** The keyboard as a pointer, from when the view gets the focus until it loses it. Keys take effect in their order. */
export class KeyboardFocus {
  focus: Focus | undefined
  private readonly sources: FocusSources
  private readonly stops: (() => void)[]
  private found: ResolvedHit | null = null
  private place = { place: 1, count: 1 }
  private tail: Promise<void> = Promise.resolve()
  private waiting = 0
  private hasLeft = false

  /** It starts on `start` if that can be reached, or else on what is nearest to the middle. */
  constructor(sources: FocusSources, start: Choice | undefined) {
    this.sources = sources
    const { store } = sources.input.context
    this.stops = [
      store.subscribe(({ selection }, before) => selection !== before.selection && this.describe()),
      sources.picker.registry.subscribe(() => this.onPickablesChange()),
    ]
    this.inTurn(async () => {
      const survey = await this.survey()
      const reached = start && (await survey.follow(focusOn({ ...start, ...survey.middle })))
      await this.goTo(survey, reached ?? this.nearest(survey, undefined))
    })
  }

  /** A key is still being answered. */
  get isBusy(): boolean {
    return this.waiting > 0
  }

  /** Whether a handler would hear of a context pick, and so replaces the browser's menu. */
  get hasMenu(): boolean {
    const { context } = this.sources.input
    // The browser needs its answer at once, and the focus may still be on its way.
    return this.isBusy
      ? isHandled(context, 'onContextPick')
      : handlersOf(context, 'onContextPick', this.found).length > 0
  }

  step(direction: Direction): void {
    this.move(({ shown }, from) => {
      const others = shown.filter((one) => !isSameChoice(one, from))
      const next = nextIn(others, from, direction)
      return next && focusOn(next)
    })
  }

  toEnd(end: 'first' | 'last'): void {
    this.move(({ shown }) => {
      const next = inReadingOrder(shown).at(end === 'first' ? 0 : -1)
      return next && focusOn(next)
    })
  }

  toParent(): void {
    this.move((survey, from) => survey.parentOf(from))
  }

  toBehind(): void {
    this.move((survey, from) => survey.deeper(from))
  }

  toName(typed: string): void {
    this.move((survey, from) => {
      const all = survey.withParents()
      const current = all.findIndex((one) => isSameChoice(one, from))
      const next = findByName(all, current, typed, (one) => this.labelOf(one))
      return next && survey.find(next, survey.middle)
    })
  }

  click(keys: EventModifierInit): void {
    const { clicks, context } = this.sources.input
    const { cycle = 'alt' } = context.options
    this.move(
      (survey, from) =>
        cycle === 'alt' && keys.altKey ? survey.behind(from, context.store.getState().selection.at(-1)) : from,
      (found, at) => clicks.clickOn(this.eventAt('click', at, keys), () => found),
    )
  }

  contextPick(keys: EventModifierInit): void {
    const { clicks } = this.sources.input
    this.move(
      (_, from) => from,
      (found, at) => clicks.announce('onContextPick', this.eventAt('contextmenu', at, keys), () => found),
    )
  }

  clearSelection(): void {
    this.inTurn(() => this.sources.input.clicks.clear())
  }

  /** Keys that were pressed before still count, but show nothing. */
  leave(): void {
    this.hasLeft = true
    for (const stop of this.stops) stop()
    this.sources.listBox.empty()
    this.sources.input.hovers.show(this, null)
  }

  private inTurn(work: () => void | Promise<void>): void {
    this.waiting++
    this.tail = this.tail
      .then(work)
      .catch((error) => report(this.sources.input.context.options, error))
      .catch(console.error)
      .then(() => void this.waiting--)
  }

  private survey(): Promise<Survey> {
    return Survey.of(this.sources.picker, this.sources.input.context)
  }

  /** If the thing in focus has gone, the key only finds another: the user has not heard of that one yet. */
  private move(move: Move, then?: (found: ResolvedHit, at: Focus) => unknown): void {
    this.inTurn(async () => {
      const survey = await this.survey()
      const from = this.focus && (await survey.follow(this.focus))
      await this.goTo(survey, from ? ((await move(survey, from)) ?? from) : this.nearest(survey, this.focus))
      if (from && this.found) await then?.(this.found, this.focus!)
    })
  }

  private nearest(survey: Survey, near: Focus | undefined): Focus | undefined {
    const nearest = nearestTo(survey.shown, near ?? survey.middle)
    return nearest && focusOn(nearest)
  }

  private async goTo(survey: Survey, focus: Focus | undefined): Promise<void> {
    const { input, listBox } = this.sources
    const found = focus ? await survey.hitOf(focus) : null
    const isSame = focus && this.focus && isSameChoice(focus, this.focus)
    this.focus = focus
    this.found = found
    if (this.hasLeft) return
    if (focus) this.place = survey.placeOf(focus)
    if (!focus) listBox.empty()
    else if (isSame) listBox.update(this.optionOf(focus))
    else listBox.moveTo(this.optionOf(focus))
    const { hovered } = input.context.store.getState()
    // To take the hover back from the mouse, it has to come onto the thing anew.
    if (isSame && (hovered?.id !== focus.record.id || hovered.index !== focus.index)) input.hovers.show(this, null)
    input.hovers.show(this, focus && found ? hitOn(found, focus) : null)
  }

  private onPickablesChange(): void {
    const { registry } = this.sources.picker
    const record = this.focus?.record
    if (!record) return
    if (registry.ownsId(record) && registry.selectableIn([record])) this.describe()
    else if (!this.isBusy) this.move((_, from) => from)
  }

  private describe(): void {
    if (this.focus) this.sources.listBox.update(this.optionOf(this.focus))
  }

  private optionOf(focus: Focus): Option {
    const { record, index, x, y } = focus
    const { store } = this.sources.input.context
    const { selectionController } = internalsOf(store)
    const isSelected =
      index === undefined
        ? store.getState().selection.some(({ id, indices }) => id === record.id && !indices)
        : selectionController.isSelected(record.id, index)
    const description = index === undefined ? undefined : this.nameOf(record)
    return { label: this.labelOf(focus), description, isSelected, ...this.place, x, y }
  }

  private labelOf({ record, index }: Choice): string {
    if (index === undefined) return this.nameOf(record)
    return defaultItemLabel(itemOf(this.sources.picker.registry, record, index), index)
  }

  private nameOf(record: PickableRecord): string {
    const { picker, input, getLabel } = this.sources
    const info = infoOf(picker.registry, record)
    let label: unknown
    callReporting(input.context.options, () => (label = getLabel(info)))
    return typeof label === 'string' && label.trim() ? label : defaultLabel(info)
  }

  /** As a browser makes for a key, but at the thing, so that a menu opens there. */
  private eventAt(type: 'click' | 'contextmenu', { x, y }: Focus, keys: EventModifierInit): MouseEvent {
    const { left, top, width, height } = this.sources.listBox.bounds()
    const size = this.sources.input.context.source.size()
    const { shiftKey, ctrlKey, metaKey, altKey } = keys
    const position = { clientX: left + (x * width) / size.width, clientY: top + (y * height) / size.height }
    const button = type === 'click' ? 0 : 2
    return new PointerEvent(type, { ...position, shiftKey, ctrlKey, metaKey, altKey, button, pointerId: -1 })
  }
}
