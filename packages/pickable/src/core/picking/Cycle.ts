import { isEmptyRect } from '../rect.ts'
import type { PickOptions } from './Picker.ts'
import { isSameChoice, only, PointerStack } from './PointerStack.ts'
import type { Choice, StackEntry } from './PointerStack.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import { spotAt } from './spot.ts'
import type { Steps } from './steps.ts'
import type { ViewPicker } from './ViewPicker.ts'

/** Steps through the selectable things under the pointer. It remembers what it has stepped past, to save reads. */
export class Cycle {
  private readonly picker: ViewPicker
  /** Front to back. */
  private passed: StackEntry[] = []
  /** Of the stack at the last step. */
  private stamp?: number

  constructor(picker: ViewPicker) {
    this.picker = picker
  }

  /** The thing behind `active`; else the nearest that can be selected; else the nearest. */
  async next(x: number, y: number, options: PickOptions, active: Choice | undefined): Promise<ResolvedHit | null> {
    const { picker } = this
    const frame = picker.frame()
    const spot = spotAt(frame, x, y, options.radius)
    if (isEmptyRect(spot.window)) return null
    const stack = new PointerStack(picker.list(frame, spot.window, { asShown: true }), spot)
    const next = await picker.runAtOnce(this.step(stack, active))
    if (next && !options.surface && !options.snap) return next.found!
    // A plain pick adds the surface or the snap, and sees through portals.
    return picker.find(x, y, { ...options, asShown: true, omits: next && only(next) })
  }

  private *step(stack: PointerStack, active: Choice | undefined): Steps<StackEntry | undefined> {
    const unmoved = this.passed.filter(({ stamp }) => stack.stamps.has(stamp))
    let passed = active ? unmoved.slice(0, unmoved.findLastIndex((entry) => isSameChoice(entry, active)) + 1) : []
    const goesOn = stack.stamp === this.stamp && passed.length > 0 && passed.length === this.passed.length
    const [start] = active && !goesOn ? yield* stack.read(only(active)) : []
    if (!goesOn)
      passed = start ? passed.filter((entry) => !isSameChoice(entry, start) && stack.compare(entry, start) <= 0) : []

    let next = yield* start ? stack.behind(start, passed) : stack.nearest(passed)
    if (!next && passed.length > 0) {
      // After the last comes the first.
      passed = []
      next = yield* stack.nearest(passed)
    }
    this.stamp = stack.stamp
    // Without their hits, which would keep objects that have unmounted.
    this.passed = next ? [...passed, next].map((entry) => ({ ...entry, found: undefined })) : []
    return next
  }
}
