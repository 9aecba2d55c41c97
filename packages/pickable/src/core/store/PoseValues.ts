import type { Pose } from './pose.ts'

function setPoseEntry(pose: Record<string, number>, key: string, value: number): void {
  if (key !== '__proto__') pose[key] = value
  else Object.defineProperty(pose, key, { value, enumerable: true, writable: true, configurable: true })
}

/** A pose key and the index of its value in `PoseValues`. The index is -1 while it has no value. */
export interface ValueIndex {
  readonly key: string
  at: number
}

/** The stored pose as two lists. Copying an object of 1,000 keys costs several times more than moving its joints. */
export class PoseValues {
  /** Only added to, or replaced whole, because snapshots share it. */
  private indices: ValueIndex[] = []
  private values: number[] = []

  get({ at }: ValueIndex): number | undefined {
    return at < 0 ? undefined : this.values[at]
  }

  /** True when this changes it. */
  set(index: ValueIndex, value: number): boolean {
    if (index.at < 0) index.at = this.indices.push(index) - 1
    else if (this.values[index.at] === value) return false
    this.values[index.at] = value
    return true
  }

  /** True when any of them had a value. */
  remove(removed: readonly ValueIndex[]): boolean {
    const { indices, values } = this
    for (const index of removed) index.at = -1
    this.indices = indices.filter(({ at }) => at >= 0)
    this.values = this.indices.map(({ at }) => values[at]!)
    this.indices.forEach((index, at) => (index.at = at))
    return this.indices.length < indices.length
  }

  /** The pose as it is now. It only becomes an object if it is asked for. */
  snapshot(): () => Pose {
    const { indices } = this
    const values = this.values.slice()
    let pose: Record<string, number> | undefined
    return () => {
      if (pose) return pose
      const made = {}
      values.forEach((value, at) => setPoseEntry(made, indices[at]!.key, value))
      pose = made
      return made
    }
  }
}
