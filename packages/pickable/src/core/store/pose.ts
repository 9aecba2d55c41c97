/** Joint id to radians or scene units. A joint with several coordinates has a key for each, such as `hip:rx`. */
export type Pose = Readonly<Record<string, number>>

/** A mounted joint, as the store sees it. */
export interface PoseTarget {
  /** The pose key of each coordinate. */
  readonly keys: readonly string[]
  /** Each coordinate's present value. */
  readonly values: readonly number[]
  /** `stored` follows the pose, `controlled` only hears of writes, `derived` has no entry and ignores them. */
  readonly source: 'stored' | 'controlled' | 'derived'
  clamp(coordinate: number, value: number): number
  /** Moves the joint at once. */
  move(coordinate: number, value: number): void
  /** Tells the app of values that were written, or that a controlled joint is asked to take. */
  readonly report: ((values: readonly number[]) => void) | undefined
}

interface Slot {
  target: PoseTarget
  coordinate: number
}

export function assertFinite(key: string, value: unknown): asserts value is number {
  if (typeof value !== 'number' || !Number.isFinite(value)) {
    const shown = typeof value === 'string' ? JSON.stringify(value) : String(value)
    throw new RangeError(`The value of joint "${key}" must be a finite number, not ${shown}.`)
  }
}

export function checkedPose(pose: Pose): Pose {
  if (typeof pose !== 'object' || pose === null || Array.isArray(pose)) {
    throw new TypeError('A pose is an object from joint ids to numbers.')
  }
  for (const key of Object.keys(pose)) assertFinite(key, pose[key])
  return pose
}

/** Reads own entries only, so that ids such as `constructor` are ordinary. */
export function poseEntry(pose: Pose, key: string): number | undefined {
  return Object.hasOwn(pose, key) ? pose[key] : undefined
}

export function setPoseEntry(pose: Record<string, number>, key: string, value: number): void {
  if (key !== '__proto__') pose[key] = value
  else Object.defineProperty(pose, key, { value, enumerable: true, writable: true, configurable: true })
}

/** Keeps the stored pose and the mounted joints in step. */
export class PoseBinder {
  private readonly slots = new Map<string, Slot>()
  private readonly unmirrored = new Set<PoseTarget>()
  private readonly listeners = new Set<() => void>()
  private readonly read: () => Pose
  private readonly publish: (pose: Pose) => void

  constructor(read: () => Pose, publish: (pose: Pose) => void) {
    this.read = read
    this.publish = publish
  }

  stored(key: string): number | undefined {
    return poseEntry(this.read(), key)
  }

  /** A mounted joint's value, which a derived joint has too, else the stored one. */
  valueOf(key: string): number | undefined {
    const slot = this.slots.get(key)
    return slot?.target.values[slot.coordinate] ?? this.stored(key)
  }

  /** The values as the mounted joints would take them. */
  clamped(partial: Pose): Pose {
    const clamp = (key: string, value: number): number => {
      const slot = this.slots.get(key)
      return slot ? slot.target.clamp(slot.coordinate, value) : value
    }
    return Object.fromEntries(Object.entries(partial).map(([key, value]) => [key, clamp(key, value)]))
  }

  /** Hears of every change to `valueOf`, also one that leaves the stored pose as it is. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  bind(target: PoseTarget): () => void {
    target.keys.forEach((key, coordinate) => this.slots.set(key, { target, coordinate }))
    this.mirror(target)
    return () => {
      this.unmirrored.delete(target)
      for (const key of target.keys) if (this.slots.get(key)?.target === target) this.slots.delete(key)
    }
  }

  /** Copies a joint's values into the pose soon: one copy of the pose for all joints that mount or change together. */
  mirror(target: PoseTarget): void {
    if (this.slots.get(target.keys[0]!)?.target !== target) return
    if (this.unmirrored.size === 0) queueMicrotask(() => this.write({}))
    this.unmirrored.add(target)
  }

  write(partial: Pose): void {
    const keys = Object.keys(checkedPose(partial))
    const before = this.read()
    let after: Record<string, number> | undefined
    const store = (key: string, value: number): void => {
      if ((after ?? before)[key] !== value) setPoseEntry((after ??= { ...before }), key, value)
    }
    const mirrored = this.unmirrored.size > 0
    for (const target of this.unmirrored) {
      if (target.source !== 'derived') target.keys.forEach((key, at) => store(key, target.values[at]!))
    }
    this.unmirrored.clear()

    const reports = new Map<PoseTarget, number[]>()
    for (const key of keys) {
      const slot = this.slots.get(key)
      if (!slot) {
        store(key, partial[key]!)
        continue
      }
      const { target, coordinate } = slot
      if (target.source === 'derived') continue
      const value = target.clamp(coordinate, partial[key]!)
      if (value === target.values[coordinate]) continue
      if (target.report) {
        if (!reports.has(target)) reports.set(target, [...target.values])
        reports.get(target)![coordinate] = value
      }
      if (target.source === 'controlled') continue
      target.move(coordinate, value)
      store(key, value)
    }
    if (after) this.publish(after)
    if (after || mirrored) for (const listener of this.listeners) listener()
    for (const [target, values] of reports) target.report?.(values)
  }
}
