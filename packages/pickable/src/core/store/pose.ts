import { PoseValues } from './PoseValues.ts'
import type { PosePlace } from './PoseValues.ts'

/** Joint id to radians or scene units. A joint with several coordinates has a key for each, such as `hip:rx`. */
export type Pose = Readonly<Record<string, number>>

/** A mounted joint, as the store sees it. */
export interface PoseTarget {
  /** The pose key of each coordinate. */
  readonly keys: readonly string[]
  /** Each coordinate's present value. */
  readonly values: readonly number[]
  /** Each coordinate's value when the pose has no entry for it. */
  readonly defaults: readonly number[]
  /** `stored` follows the pose, `controlled` only hears of writes, `derived` has no entry and ignores them. */
  readonly source: 'stored' | 'controlled' | 'derived'
  clamp(coordinate: number, value: number): number
  /** Moves the joint at once. */
  move(coordinate: number, value: number): void
  /** Tells the app of values that were written, or that a controlled joint is asked to take. */
  readonly report: ((values: readonly number[]) => void) | undefined
}

interface Slot extends PosePlace {
  target: PoseTarget | null
  coordinate: number
}

export function assertFinite(key: string, value: unknown): asserts value is number {
  if (typeof value !== 'number' || !Number.isFinite(value)) {
    const shown = typeof value === 'string' ? JSON.stringify(value) : String(value)
    throw new RangeError(`The value of joint "${key}" must be a finite number, not ${shown}.`)
  }
}

function assertPose(pose: Pose): void {
  if (typeof pose !== 'object' || pose === null || Array.isArray(pose)) {
    throw new TypeError('A pose is an object from joint ids to numbers.')
  }
}

export function checkedPose(pose: Pose): Pose {
  assertPose(pose)
  for (const key of Object.keys(pose)) assertFinite(key, pose[key])
  return pose
}

/** Reads own entries only, so that ids such as `constructor` are ordinary. */
export function poseEntry(pose: Pose, key: string): number | undefined {
  return Object.hasOwn(pose, key) ? pose[key] : undefined
}

/** Keeps the stored pose and the mounted joints in step. */
export class PoseBinder {
  private readonly slots = new Map<string, Slot>()
  private readonly unmirrored = new Set<PoseTarget>()
  private readonly listeners = new Set<() => void>()
  private readonly values = new PoseValues()
  private readonly publish: (pose: () => Pose) => void

  constructor(initial: Pose, publish: (pose: () => Pose) => void) {
    this.publish = publish
    for (const [key, value] of Object.entries(initial)) this.values.set(this.slotOf(key), value)
  }

  stored(key: string): number | undefined {
    const slot = this.slots.get(key)
    return slot && this.values.get(slot)
  }

  /** A mounted joint's value, which a derived joint has too, else the stored one. */
  valueOf(key: string): number | undefined {
    const slot = this.slots.get(key)
    return slot?.target?.values[slot.coordinate] ?? this.stored(key)
  }

  /** The values as the mounted joints would take them. */
  clamped(partial: Pose): Pose {
    const clamp = (key: string, value: number): number => {
      const slot = this.slots.get(key)
      return slot?.target ? slot.target.clamp(slot.coordinate, value) : value
    }
    return Object.fromEntries(Object.entries(partial).map(([key, value]) => [key, clamp(key, value)]))
  }

  /** Hears of every change to `valueOf`, also one that leaves the stored pose as it is. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  bind(target: PoseTarget): () => void {
    target.keys.forEach((key, coordinate) => Object.assign(this.slotOf(key), { target, coordinate }))
    this.mirror(target)
    return () => {
      this.unmirrored.delete(target)
      for (const key of target.keys) {
        const slot = this.slots.get(key)
        if (slot?.target !== target) continue
        slot.target = null
        if (slot.at < 0) this.slots.delete(key)
      }
    }
  }

  /** Copies a joint's values into the pose soon: one copy of the pose for all joints that mount or change together. */
  mirror(target: PoseTarget): void {
    if (this.slots.get(target.keys[0]!)?.target !== target) return
    if (this.unmirrored.size === 0) queueMicrotask(() => this.write({}))
    this.unmirrored.add(target)
  }

  remove(keys: readonly string[]): void {
    const resets: [key: string, value: number][] = []
    const removed: Slot[] = []
    for (const key of keys) {
      const slot = this.slots.get(key)
      if (!slot) continue
      const { target, coordinate } = slot
      if (target && target.source !== 'derived') resets.push([key, target.defaults[coordinate]!])
      else removed.push(slot)
      if (!target) this.slots.delete(key)
    }
    this.write(Object.fromEntries(resets), this.values.remove(removed))
  }

  /** `changed` says that the stored pose already differs from the published one. */
  write(partial: Pose, changed: boolean = false): void {
    assertPose(partial)
    const keys = Object.keys(partial)
    const given = Object.values(partial)
    for (let at = 0; at < keys.length; at++) assertFinite(keys[at]!, given[at])
    const store = (slot: Slot, value: number): void => {
      if (this.values.set(slot, value)) changed = true
    }
    const mirrored = this.unmirrored.size > 0
    for (const target of this.unmirrored) {
      if (target.source !== 'derived') target.keys.forEach((key, at) => store(this.slotOf(key), target.values[at]!))
    }
    this.unmirrored.clear()

    const reports = new Map<PoseTarget, number[]>()
    for (let at = 0; at < keys.length; at++) {
      const slot = this.slotOf(keys[at]!)
      const { target, coordinate } = slot
      if (!target) store(slot, given[at]!)
      if (!target || target.source === 'derived') continue
      const value = target.clamp(coordinate, given[at]!)
      if (value === target.values[coordinate]) continue
      if (target.report) {
        if (!reports.has(target)) reports.set(target, [...target.values])
        reports.get(target)![coordinate] = value
      }
      if (target.source === 'controlled') continue
      target.move(coordinate, value)
      store(slot, value)
    }
    if (changed) this.publish(this.values.snapshot())
    if (changed || mirrored) for (const listener of this.listeners) listener()
    for (const [target, values] of reports) target.report?.(values)
  }

  private slotOf(key: string): Slot {
    let slot = this.slots.get(key)
    if (!slot) this.slots.set(key, (slot = { key, at: -1, target: null, coordinate: 0 }))
    return slot
  }
}
