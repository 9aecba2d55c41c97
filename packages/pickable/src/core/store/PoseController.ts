import { assertFinite, assertPose } from './pose.ts'
import type { Pose } from './pose.ts'
import { PoseValues } from './PoseValues.ts'
import type { ValueIndex } from './PoseValues.ts'

/** What the store needs of a mounted joint. */
export interface BoundJoint {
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

/** One key of the pose: where its value is stored, and the mounted joint and coordinate that it drives, if any. */
interface PoseKey extends ValueIndex {
  joint: BoundJoint | null
  coordinate: number
}

/** Keeps the stored pose and the mounted joints in step: it clamps writes, moves the joints and notifies. */
export class PoseController {
  private readonly poseKeys = new Map<string, PoseKey>()
  private readonly unsynced = new Set<BoundJoint>()
  private readonly listeners = new Set<() => void>()
  private readonly values = new PoseValues()
  private readonly publish: (snapshot: () => Pose) => void

  constructor(initial: Pose, publish: (snapshot: () => Pose) => void) {
    this.publish = publish
    for (const [key, value] of Object.entries(initial)) this.values.set(this.poseKeyFor(key), value)
  }

  /** The entry in the stored pose, whatever is mounted. */
  stored(key: string): number | undefined {
    const poseKey = this.poseKeys.get(key)
    return poseKey && this.values.get(poseKey)
  }

  /** A mounted joint's value, which a derived joint has too, else the stored one. */
  valueOf(key: string): number | undefined {
    const poseKey = this.poseKeys.get(key)
    return poseKey?.joint?.values[poseKey.coordinate] ?? this.stored(key)
  }

  /** The values as the mounted joints would take them. */
  clamped(partial: Pose): Pose {
    const clamp = (key: string, value: number): number => {
      const poseKey = this.poseKeys.get(key)
      return poseKey?.joint ? poseKey.joint.clamp(poseKey.coordinate, value) : value
    }
    return Object.fromEntries(Object.entries(partial).map(([key, value]) => [key, clamp(key, value)]))
  }

  /** Hears of every change to `valueOf`, also one that leaves the stored pose as it is. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Lets the pose drive a joint until the returned function is called. */
  bind(joint: BoundJoint): () => void {
    joint.keys.forEach((key, coordinate) => Object.assign(this.poseKeyFor(key), { joint, coordinate }))
    this.queueSync(joint)
    return () => {
      this.unsynced.delete(joint)
      for (const key of joint.keys) {
        const poseKey = this.poseKeys.get(key)
        if (poseKey?.joint !== joint) continue
        poseKey.joint = null
        if (poseKey.at < 0) this.poseKeys.delete(key)
      }
    }
  }

  /** Copies a joint's values into the pose soon: one copy of the pose for all joints that mount or change together. */
  queueSync(joint: BoundJoint): void {
    if (this.poseKeys.get(joint.keys[0]!)?.joint !== joint) return
    if (this.unsynced.size === 0) queueMicrotask(() => this.write({}))
    this.unsynced.add(joint)
  }

  remove(keys: readonly string[]): void {
    const resets: [key: string, value: number][] = []
    const removed: PoseKey[] = []
    for (const key of keys) {
      const poseKey = this.poseKeys.get(key)
      if (!poseKey) continue
      const { joint, coordinate } = poseKey
      if (joint && joint.source !== 'derived') resets.push([key, joint.defaults[coordinate]!])
      else removed.push(poseKey)
      if (!joint) this.poseKeys.delete(key)
    }
    this.write(Object.fromEntries(resets), this.values.remove(removed))
  }

  /** `changed` says that the stored pose already differs from the published one. */
  write(partial: Pose, changed: boolean = false): void {
    assertPose(partial)
    const keys = Object.keys(partial)
    const given = Object.values(partial)
    for (let at = 0; at < keys.length; at++) assertFinite(keys[at]!, given[at])
    const store = (poseKey: PoseKey, value: number): void => {
      if (this.values.set(poseKey, value)) changed = true
    }
    const synced = this.unsynced.size > 0
    for (const joint of this.unsynced) {
      if (joint.source !== 'derived') joint.keys.forEach((key, at) => store(this.poseKeyFor(key), joint.values[at]!))
    }
    this.unsynced.clear()

    const reports = new Map<BoundJoint, number[]>()
    for (let at = 0; at < keys.length; at++) {
      const poseKey = this.poseKeyFor(keys[at]!)
      const { joint, coordinate } = poseKey
      if (!joint) store(poseKey, given[at]!)
      if (!joint || joint.source === 'derived') continue
      const value = joint.clamp(coordinate, given[at]!)
      if (value === joint.values[coordinate]) continue
      if (joint.report) {
        if (!reports.has(joint)) reports.set(joint, [...joint.values])
        reports.get(joint)![coordinate] = value
      }
      if (joint.source === 'controlled') continue
      joint.move(coordinate, value)
      store(poseKey, value)
    }
    if (changed) this.publish(this.values.snapshot())
    if (changed || synced) for (const listener of this.listeners) listener()
    for (const [joint, values] of reports) joint.report?.(values)
  }

  private poseKeyFor(key: string): PoseKey {
    let poseKey = this.poseKeys.get(key)
    if (!poseKey) this.poseKeys.set(key, (poseKey = { key, at: -1, joint: null, coordinate: 0 }))
    return poseKey
  }
}
