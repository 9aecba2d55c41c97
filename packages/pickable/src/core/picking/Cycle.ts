import { areaOf } from '../rect.ts'
import type { SelectionEntry } from '../store/selection.ts'
import type { PickOptions } from './Picker.ts'
import { requestWithout } from './omission.ts'
import type { Omission } from './omission.ts'
import type { PickTarget } from './PickList.ts'
import { hitAt } from './resolveHit.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import { offsetOf, spotAt } from './spot.ts'
import { awaitsExtension, idsIn, runSteps, runStepsSync } from './steps.ts'
import type { ViewPicker } from './ViewPicker.ts'

/** What a click would select. */
type Choice = Pick<SelectionEntry, 'id' | 'activeIndex'>

/** A choice, and where it was seen in the stack under the pointer. */
interface Step extends Choice {
  /** Of its pass, among those of the view. */
  drawnAt: number
  distance: number
  /** Of its pixel, counting outwards from the pointer. */
  rank: number
  stamp: number
  found?: ResolvedHit
}

/** How many things are compared for one step, where the nearest on show need not be the nearest in the stack. */
const RIVALS = 3

const isSame = (a: Choice, b: Choice): boolean => a.id === b.id && a.activeIndex === b.activeIndex

/** Rounded, because controls that set the camera anew for each frame change its last digits. */
const hashOf = (numbers: number[]): number => numbers.reduce((hash, one) => (hash * 31 + Math.round(one * 1e4)) | 0, 0)

/** Leaves out these, and what cannot be selected. */
function without(choices: Choice[]): Omission {
  const byId = new Map<string, Set<number>>()
  for (const { id, activeIndex = -1 } of choices) byId.set(id, (byId.get(id) ?? new Set<number>()).add(activeIndex))
  return (target) => {
    if (!target?.selects) return target ? 'all' : 'none'
    const indices = byId.get(target.selects.record.id)
    return target.selects.indexed ? (indices ?? 'none') : indices?.has(-1) ? 'all' : 'none'
  }
}

/** Leaves out all but this and the occluders. */
const only =
  ({ id, activeIndex }: Choice): Omission =>
  (target) => {
    if (!target) return 'none'
    const { selects } = target
    return selects?.record.id === id && selects.indexed === (activeIndex !== undefined)
      ? (activeIndex ?? 'none')
      : 'all'
  }

/**
 * Steps through the selectable things under the pointer in the order of `pickAll`, without listing them: it remembers
 * what it has stepped past, and leaves all that out of one pass.
 */
export class Cycle {
  private readonly picker: ViewPicker
  /** Front to back. */
  private passed: Step[] = []
  /** Of the position and of all that was near it, at the last step. */
  private stamp?: number

  constructor(picker: ViewPicker) {
    this.picker = picker
  }

  /** The thing behind `active`; else the nearest that can be selected; else the nearest. */
  async next(x: number, y: number, options: PickOptions, active: Choice | undefined): Promise<ResolvedHit | null> {
    const { picker } = this
    const frame = picker.frame()
    const spot = spotAt(frame, x, y, options.radius)
    const offset = (pixel: number): number => offsetOf(frame, spot, pixel)
    const pixels = [...Array(areaOf(spot.window)).keys()]
      .filter((pixel) => offset(pixel) < Infinity)
      .sort((a, b) => offset(a) - offset(b))
    if (!pixels.length) return null
    let list = picker.list(frame, spot.window)
    if (awaitsExtension(picker)) return picker.extension().then(() => this.next(x, y, options, active))

    // A surface may be nearer than another at one pixel and farther at the next. Items are small.
    const stampOf = ({ object, hasIndex, pass: { camera } }: PickTarget): number =>
      hashOf([object.id, ...object.matrixWorld.elements, ...camera.matrixWorld.elements, ...(hasIndex ? [] : [x, y])])
    // On one pixel the order is that in which things come to show. Across several it is by distance, overlays first.
    const order = (a: Step, b: Step): number =>
      spot.radius && (b.drawnAt - a.drawnAt || a.distance - b.distance || a.rank - b.rank)
    /** One read: each thing that shows, at its pixel that is nearest to the pointer, in order. */
    const look = async (omits?: Omission): Promise<Step[]> => {
      const blocks = picker.resources.backend.readSync
      if (!blocks) list = picker.list(picker.frame(), spot.window)
      const request = omits ? requestWithout(list, omits) : list.request()
      const buffer = blocks ? runStepsSync(picker, idsIn(list, request)) : await runSteps(picker, idsIn(list, request))
      const shown = new Map<string, Step>()
      pixels.forEach((pixel, rank) => {
        const target = list.targetOf(buffer.idAt(pixel))
        if (!target) return
        const { selects, path, hasIndex, pass } = target
        const index = buffer.indexAt(pixel)
        const key = `${hasIndex && index} ${path.at(-1)!.id}`
        // Something that could not be left out must not be met for ever.
        const omitted = omits?.(target)
        if (shown.has(key) || (omitted as Set<number> | undefined)?.has?.(index)) return
        const found = hitAt(buffer, list, spot, pixel)
        shown.set(key, {
          id: selects?.record.id ?? '',
          activeIndex: selects?.indexed ? index : undefined,
          drawnAt: [...list.cameras.keys()].indexOf(pass),
          distance: found.hit.distance,
          rank,
          stamp: stampOf(target),
          found,
        })
      })
      return [...shown.values()].sort(order)
    }
    /** What shows of a thing may not be its part under the pointer, and may hide a nearer thing. */
    const nearest = async (omitted: Step[], shown?: Step[]): Promise<Step | undefined> => {
      const rivals: Step[] = []
      while (rivals.length < (spot.radius ? RIVALS : 1)) {
        const [first] = (!rivals[0] && shown) || (await look(without([...omitted, ...rivals])))
        if (!first || (rivals[0] && order(first, rivals[0]) >= 0)) break
        rivals.push((first.rank && (await look(only(first)))[0]) || first)
        rivals.sort(order)
      }
      return rivals[0]
    }

    const stamps = new Set(list.targets.filter(({ selects }) => selects).map(stampOf))
    const stamp = hashOf([x, y, spot.radius, ...stamps])
    let passed = this.passed.filter((step) => stamps.has(step.stamp))
    passed.length = active ? passed.findLastIndex((step) => isSame(step, active)) + 1 : 0
    /** Passes what is before `start`, a layer at a time, and then `start`. */
    const behind = async (start: Step): Promise<Step | undefined> => {
      const shown = await look(without([...passed, start]))
      // A surface that shows only beside the pointer may be farther under it, so that is left to `nearest`.
      let before = shown.filter((step) => order(step, start) < 0 && (!step.rank || step.activeIndex !== undefined))
      // Of things that are level with it, those that cover it come first.
      if (shown[0] && order(shown[0], start) === 0) {
        before = (await look(without(passed))).filter((step) => !isSame(step, start) && order(step, start) === 0)
      }
      if (!before[0]) {
        const found = await nearest([...passed, start], shown)
        const isBefore = found && order(found, start) < 0
        passed.push(isBefore ? found : start)
        if (!isBefore) return found
      }
      passed.push(...before)
      return behind(start)
    }

    const goesOn = stamp === this.stamp && passed[0] && passed.length === this.passed.length
    const [start] = active && !goesOn ? await look(only(active)) : []
    if (!goesOn) passed = passed.filter((step) => start && !isSame(step, start) && order(step, start) <= 0)
    let next = await (start ? behind(start) : nearest(passed))
    if (!next && passed[0]) next = await nearest((passed = []))
    this.stamp = stamp
    // Without their hits, which would keep objects that have unmounted.
    this.passed = next ? [...passed, next].map((step) => ({ ...step, found: undefined })) : []
    // A plain pick adds the surface or the snap, and sees through portals.
    if (next && (options.surface || options.snap)) return picker.find(x, y, { ...options, omits: only(next) })
    if (!next && list.hasPortals) return picker.find(x, y, options)
    return (next ?? (await look())[0])?.found ?? null
  }
}
