import type { JointCoordinate } from '../../core.ts'

/** A coordinate's limits, slider ends and step in the units that are shown: degrees or scene units. */
export interface DisplayRange {
  /** Shown units in one stored unit. */
  factor: number
  unit: string
  min: number
  max: number
  /** The slider's ends. They are whole steps, so that it stops at round numbers; the joint trims the excess. */
  from: number
  to: number
  step: number
  /** Decimal places. */
  digits: number
}

export const DEGREES: number = 180 / Math.PI

/** Robot files write a limit such as 1e16 to mean that there is none. */
const ENDLESS = 1e9

/** Drops the noise that the trip through radians leaves. */
export const tidy = (value: number): number => Number(value.toPrecision(12))

/** A side with no limit reaches half a turn or one unit, and twice as far each time that `stored` needs it. */
export function displayRangeOf(coordinate: JointCoordinate, stored: number): DisplayRange {
  const turns = coordinate.kind === 'rotation'
  const factor = turns ? DEGREES : 1
  const min = tidy(coordinate.min * factor)
  const max = tidy(coordinate.max * factor)
  const value = tidy(stored * factor)
  const base = turns ? 180 : 1
  const needed = Math.max(base, Math.abs(value), min > 0 ? 2 * min : 0, max < 0 ? -2 * max : 0)
  const extent = base * 2 ** Math.ceil(Math.log2(Math.min(needed, 1e15) / base))
  const low = min > -ENDLESS ? min : -extent
  const high = max < ENDLESS ? max : extent
  const fitting = high > low ? Math.floor(Math.log10(tidy(high - low) / 50)) : 0
  const exponent = Math.max(-9, turns && high - low < 5000 ? Math.min(0, fitting) : fitting)
  const step = Number(`1e${exponent}`)
  const from = tidy(Math.floor(tidy(low / step)) * step)
  const to = Math.max(tidy(Math.ceil(tidy(high / step)) * step), from + step)
  return { factor, unit: turns ? '°' : '', min, max, from, to, step, digits: Math.max(turns ? 2 : 3, 1 - exponent) }
}
