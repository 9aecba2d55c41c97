/**
 * The joints' values by id, in radians or scene units. A joint with several coordinates has a key for each, such as
 * `hip:rx`.
 */
export type Pose = Readonly<Record<string, number>>

export function assertFinite(key: string, value: unknown): asserts value is number {
  if (typeof value !== 'number' || !Number.isFinite(value)) {
    const shown = typeof value === 'string' ? JSON.stringify(value) : String(value)
    throw new RangeError(`The value of joint "${key}" must be a finite number, not ${shown}.`)
  }
}

export function assertPose(pose: Pose): void {
  if (typeof pose !== 'object' || pose === null || Array.isArray(pose)) {
    throw new TypeError('A pose is an object from joint ids to numbers.')
  }
}

/** Returns the pose, or throws an error that names the bad entry. */
export function checkedPose(pose: Pose): Pose {
  assertPose(pose)
  for (const key of Object.keys(pose)) assertFinite(key, pose[key])
  return pose
}

/** Reads own entries only, so that ids such as `constructor` are ordinary. */
export function poseEntry(pose: Pose, key: string): number | undefined {
  return Object.hasOwn(pose, key) ? pose[key] : undefined
}
