import { areaOf } from '../rect.ts'
import type { SelectionEntry } from '../store/selection.ts'
import { readIds } from './drawn/readShapes.ts'
import type { Omission } from './omission.ts'
import { PickList } from './PickList.ts'
import type { PickTarget } from './PickTarget.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import { hitAt } from './resolveHit.ts'
import { offsetOf } from './spot.ts'
import type { Spot } from './spot.ts'
import type { Steps } from './steps.ts'

/** What a click would select. */
export type Choice = Pick<SelectionEntry, 'id' | 'activeIndex'>

/** A choice, and where it was seen in the stack under the pointer. */
export interface StackEntry extends Choice {
  /** Of its pass, among those of the view. */
  drawnAt: number
  distance: number
  /** Of its pixel, counting outwards from the pointer. */
  rank: number
  /** Changes when it, or the camera, has moved. */
  stamp: number
  found?: ResolvedHit
}

/** How many things are compared for one step, where the nearest on show need not be the nearest in the stack. */
const RIVALS = 3

export const isSameChoice = (a: Choice, b: Choice): boolean => a.id === b.id && a.activeIndex === b.activeIndex

/** Rounded, because controls that set the camera anew for each frame change its last digits. */
const hashOf = (numbers: number[]): number => numbers.reduce((hash, one) => (hash * 31 + Math.round(one * 1e4)) | 0, 0)

/** Leaves out these, and what cannot be selected. */
function without(choices: Choice[]): Omission {
  const byId = new Map<string, Set<number>>()
  for (const { id, activeIndex = -1 } of choices) byId.set(id, (byId.get(id) ?? new Set<number>()).add(activeIndex))
  return (target) => {
    if (!target?.selects) return target ? 'all' : 'none'
    const indices = byId.get(target.selects.record.id)
    if (target.selects.indexed) return indices ?? 'none'
    return indices?.has(-1) ? 'all' : 'none'
  }
}

/** Leaves out all but this and the occluders. */
export function only({ id, activeIndex }: Choice): Omission {
  return (target) => {
    if (!target) return 'none'
    const isChosen = target.selects?.record.id === id && target.selects.indexed === (activeIndex !== undefined)
    return isChosen ? (activeIndex ?? 'none') : 'all'
  }
}

/** Searches the selectable things under the pointer in the order of `pickAll`, without listing them all. */
export class PointerStack {
  /** Of each selectable thing that is near the pointer. */
  readonly stamps: Set<number>
  /** Of the position and of all those things. */
  readonly stamp: number
  private readonly list: PickList
  private readonly spot: Spot
  /** Those within the radius, nearest to the pointer first. */
  private readonly pixels: number[]

  constructor(list: PickList, spot: Spot) {
    const offset = (pixel: number): number => offsetOf(list.frame, spot, pixel)
    this.list = list
    this.spot = spot
    this.pixels = [...Array(areaOf(spot.window)).keys()]
      .filter((pixel) => offset(pixel) < Infinity)
      .sort((a, b) => offset(a) - offset(b))
    this.stamps = new Set(list.table.targets.filter(({ selects }) => selects).map((target) => this.stampOf(target)))
    this.stamp = hashOf([spot.x, spot.y, spot.radius, ...this.stamps])
  }

  /** On one pixel the order is that in which things come to show. Across several it is by distance, overlays first. */
  readonly compare = (a: StackEntry, b: StackEntry): number =>
    this.spot.radius === 0 ? 0 : b.drawnAt - a.drawnAt || a.distance - b.distance || a.rank - b.rank;

  /** One read: each thing that shows, at its pixel that is nearest to the pointer, in order. */
  *read(omits?: Omission): Steps<StackEntry[]> {
    const { sources, window } = this.list
    const { resources } = sources
    // Where reads do not block, the scene may have changed since the last.
    const list = resources.backend.readSync
      ? this.list
      : new PickList(sources, resources.frame(), window, { asShown: true })
    const buffer = yield* readIds(list, list.request(omits))
    const shown = new Map<string, StackEntry>()
    for (const [rank, pixel] of this.pixels.entries()) {
      const target = list.targetOf(buffer.idAt(pixel))
      if (!target) continue
      const { selects, path, hasIndex, pass } = target
      const index = buffer.indexAt(pixel)
      const key = `${hasIndex && index} ${path.at(-1)!.id}`
      // Something that could not be left out must not be met for ever.
      const omitted = omits?.(target)
      if (shown.has(key) || (typeof omitted === 'object' && omitted.has(index))) continue
      const found = hitAt(buffer, list, this.spot, pixel)
      shown.set(key, {
        id: selects?.record.id ?? '',
        activeIndex: selects?.indexed ? index : undefined,
        drawnAt: [...list.cameras.keys()].indexOf(pass),
        distance: found.hit.distance,
        rank,
        stamp: this.stampOf(target),
        found,
      })
    }
    return [...shown.values()].sort(this.compare)
  }

  /**
   * The nearest thing that has not been passed. What shows of a thing may not be its part under the pointer, and may
   * hide a nearer thing. `shown` saves the first read.
   */
  *nearest(passed: StackEntry[], shown?: StackEntry[]): Steps<StackEntry | undefined> {
    const rivals: StackEntry[] = []
    while (rivals.length < (this.spot.radius > 0 ? RIVALS : 1)) {
      const [best] = rivals
      const [first] = shown && !best ? shown : yield* this.read(without([...passed, ...rivals]))
      if (!first || (best && this.compare(first, best) >= 0)) break
      const [alone = first] = first.rank > 0 ? yield* this.read(only(first)) : []
      rivals.push(alone)
      rivals.sort(this.compare)
    }
    return rivals[0]
  }

  /** The thing behind `start`. It adds to `passed` what is before `start`, a layer at a time, and then `start`. */
  *behind(start: StackEntry, passed: StackEntry[]): Steps<StackEntry | undefined> {
    for (;;) {
      const shown = yield* this.read(without([...passed, start]))
      const before = yield* this.inFrontOf(start, shown, passed)
      if (before.length > 0) {
        passed.push(...before)
        continue
      }
      const found = yield* this.nearest([...passed, start], shown)
      const isBefore = found && this.compare(found, start) < 0
      passed.push(isBefore ? found : start)
      if (!isBefore) return found
    }
  }

  private *inFrontOf(start: StackEntry, shown: StackEntry[], passed: StackEntry[]): Steps<StackEntry[]> {
    const { compare } = this
    // Of things that are level with it, those that cover it come first.
    if (shown[0] && compare(shown[0], start) === 0) {
      const withStart = yield* this.read(without(passed))
      return withStart.filter((entry) => !isSameChoice(entry, start) && compare(entry, start) === 0)
    }
    // A surface that shows only beside the pointer may be farther under it, so that is left to `nearest`.
    return shown.filter((entry) => compare(entry, start) < 0 && (entry.rank === 0 || entry.activeIndex !== undefined))
  }

  /** A surface may be nearer than another at one pixel and farther at the next. Items are small. */
  private stampOf({ object, hasIndex, pass: { camera } }: PickTarget): number {
    const position = hasIndex ? [] : [this.spot.x, this.spot.y]
    return hashOf([object.id, ...object.matrixWorld.elements, ...camera.matrixWorld.elements, ...position])
  }
}
