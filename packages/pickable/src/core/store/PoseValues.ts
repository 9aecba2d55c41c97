import type { Pose } from './pose.ts'

function setPoseEntry(pose: Record<string, number>, key: string, value: number): void {
  if (key !== '__proto__') pose[key] = value
  else Object.defineProperty(pose, key, { value, enumerable: true, writable: true, configurable: true })
}

/** Where one key's value is kept; -1 until it has one. */
export interface PosePlace {
  readonly key: string
  at: number
}

/** The stored pose as two lists. Copying an object of 1,000 keys costs several times more than moving its joints. */
export class PoseValues {
  /** Only added to, or replaced whole, because snapshots share it. */
  private places: PosePlace[] = []
  private values: number[] = []

  get({ at }: PosePlace): number | undefined {
    return at < 0 ? undefined : this.values[at]
  }

  /** True when this changes it. */
  set(place: PosePlace, value: number): boolean {
    if (place.at < 0) place.at = this.places.push(place) - 1
    else if (this.values[place.at] === value) return false
    this.values[place.at] = value
    return true
  }

  /** True when any of them had a value. */
  remove(removed: readonly PosePlace[]): boolean {
    const { places, values } = this
    for (const place of removed) place.at = -1
    this.places = places.filter(({ at }) => at >= 0)
    this.values = this.places.map(({ at }) => values[at]!)
    this.places.forEach((place, at) => (place.at = at))
    return this.places.length < places.length
  }

  /** The pose as it is now. It only becomes an object if it is asked for. */
  snapshot(): () => Pose {
    const { places } = this
    const values = this.values.slice()
    let pose: Record<string, number> | undefined
    return () => {
      if (pose) return pose
      const made = (pose = {})
      values.forEach((value, at) => setPoseEntry(made, places[at]!.key, value))
      return made
    }
  }
}
