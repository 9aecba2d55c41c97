import { checkedPose, poseEntry } from '../core/store/pose.ts'
import type { Pose } from '../core/store/pose.ts'

/**
 * Interpolates between two poses: `share` 0 gives `from`, and 1 gives `to`. A key that only one has keeps its value.
 */
export function blendPoses(from: Pose, to: Pose, share: number): Pose {
  if (!Number.isFinite(share)) throw new RangeError(`Poses are blended by a finite number, not ${share}.`)
  const entries = Object.entries({ ...checkedPose(from), ...checkedPose(to) })
  return Object.fromEntries(
    entries.map(([key, end]) => {
      const start = poseEntry(from, key) ?? end
      return [key, start === end ? end : start * (1 - share) + end * share]
    }),
  )
}

/** Reads what `JSON.stringify(pose)` wrote, or throws an error that names the cause. */
export function parsePose(text: string): Pose {
  let parsed: unknown
  try {
    // trim() also drops the byte-order mark that some editors add.
    parsed = JSON.parse(text.trim())
  } catch (cause) {
    throw new SyntaxError(`This is not a pose, because it is not valid JSON: ${(cause as Error).message}`, { cause })
  }
  return checkedPose(parsed as Pose)
}
