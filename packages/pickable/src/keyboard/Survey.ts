import type { PointerContext } from '../core/input/PointerContext.ts'
import { radiusFor } from '../core/input/PointerContext.ts'
import type { Omission } from '../core/picking/omission.ts'
import { only } from '../core/picking/PointerStack.ts'
import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'
import type { ViewPicker } from '../core/picking/ViewPicker.ts'
import type { Registry } from '../core/store/registry.ts'
import type { SelectionEntry } from '../core/store/selection.ts'
import { choiceOf, hitOn, isSameChoice, isWithin, parentOf } from './Choice.ts'
import type { Choice } from './Choice.ts'
import { findShown } from './findShown.ts'
import type { Shown } from './findShown.ts'
import { inReadingOrder, nearestTo } from './navigation.ts'
import type { Point } from './navigation.ts'

/** The thing in focus, and where it is drawn. */
export interface Focus extends Shown {
  /** What is drawn at that point: the thing itself, or one inside it. */
  drawn: Choice
  /** Something else is in front of that point. */
  isBehind?: boolean
}

export const focusOn = ({ record, index, x, y }: Shown): Focus => ({ record, index, x, y, drawn: { record, index } })

const entryOf = ({ record, index }: Choice): SelectionEntry => ({ id: record.id, activeIndex: index })

/** What a view shows when a key is pressed, and the places to which that key can take the focus. */
export class Survey {
  readonly shown: readonly Shown[]
  private readonly picker: ViewPicker
  private readonly context: PointerContext
  private readonly registry: Registry

  static async of(picker: ViewPicker, context: PointerContext): Promise<Survey> {
    return new Survey(picker, context, await picker.run(findShown(picker, picker.frame())))
  }

  private constructor(picker: ViewPicker, context: PointerContext, shown: Shown[]) {
    this.picker = picker
    this.context = context
    this.registry = picker.registry
    this.shown = shown
  }

  get middle(): Point {
    const { width, height } = this.context.source.size()
    return { x: width / 2, y: height / 2 }
  }

  /** All that shows in reading order, and then the parents that show only through what is inside them. */
  withParents(): Choice[] {
    const all: Choice[] = inReadingOrder(this.shown)
    const listed = new Set(all.filter(({ index }) => index === undefined).map(({ record }) => record))
    // The loop comes to the parents that it adds.
    for (const one of all) {
      const parent = parentOf(this.registry, one)
      if (!parent || listed.has(parent.record)) continue
      listed.add(parent.record)
      all.push(parent)
    }
    return all
  }

  /** Where a choice shows: by its own pixels, or else by those of something inside it. */
  find(choice: Choice, near: Point, among: readonly Shown[] = this.shown): Focus | undefined {
    const drawn =
      among.find((one) => isSameChoice(one, choice)) ??
      nearestTo(
        among.filter((one) => isWithin(this.registry, one, choice)),
        near,
      )
    return drawn && { ...focusOn(drawn), record: choice.record, index: choice.index }
  }

  /** Where an earlier focus is now, even if other things cover it. `undefined` once no click could reach it. */
  async follow(focus: Focus): Promise<Focus | undefined> {
    const { picker, registry } = this
    if (!registry.ownsId(focus.record) || !registry.selectableIn([focus.record])) return undefined
    // Steps to what is behind all go through one point.
    if (focus.isBehind && (await this.hitAt(focus, 0))) return focus
    const shown = this.find(focus, focus)
    if (shown) return shown
    const others: Omission = (target) => {
      if (focus.index !== undefined) return only(entryOf(focus))(target)
      return !target || target.path.includes(focus.record) ? 'none' : 'all'
    }
    const covered = this.find(focus, focus, await picker.run(findShown(picker, picker.frame(), others)))
    return covered && { ...covered, isBehind: true }
  }

  parentOf(focus: Focus): Focus | undefined {
    const parent = parentOf(this.registry, focus)
    return parent && { ...focus, ...parent }
  }

  /** What is behind `active` at the focus's point. After the last comes the first. */
  async behind({ x, y }: Focus, active: SelectionEntry | undefined): Promise<Focus | undefined> {
    const found = await this.context.source.findNext(x, y, { radius: 0 }, active)
    const choice = found && choiceOf(found)
    return choice ? { ...focusOn({ ...choice, x, y }), isBehind: true } : undefined
  }

  /** From a parent, that is the way back to what is drawn there. */
  async deeper(focus: Focus): Promise<Focus | undefined> {
    return isSameChoice(focus, focus.drawn) ? this.behind(focus, entryOf(focus)) : { ...focus, ...focus.drawn }
  }

  /** What a click on the focus finds, with the layer's `surface` and `snap`. */
  async hitOf(focus: Focus): Promise<ResolvedHit | null> {
    // A pass over a few pixels may round an edge the other way than one over the whole view.
    const radius = Math.max(1, radiusFor(this.context, { clientX: 0, clientY: 0, pointerType: '' }))
    const found = await this.hitAt(focus, radius)
    return found && !isSameChoice(focus, focus.drawn) ? hitOn(found, focus) : found
  }

  /** Its place in reading order among all that shows, which it joins if it has no pixels of its own. */
  placeOf(focus: Focus): { place: number; count: number } {
    const self = this.shown.find((one) => isSameChoice(one, focus))
    const all = inReadingOrder(self ? this.shown : [focus, ...this.shown])
    return { place: all.indexOf(self ?? focus) + 1, count: all.length }
  }

  private hitAt({ x, y, drawn }: Focus, radius: number): Promise<ResolvedHit | null> {
    const { surface, snap } = this.context.options
    return this.picker.find(x, y, { radius, surface, snap, asShown: true, omits: only(entryOf(drawn)) })
  }
}
