import { MathUtils, Vector3 } from 'three'
import type { Matrix4 } from 'three'

export interface Keyframe<Value> {
  frame: number
  value: Value
}

/** How a node's transform or model changes from frame to frame. One that stands still has one key. */
export interface Track<Value> {
  /** At least one, by rising frame. */
  keys: readonly Keyframe<Value>[]
  loops: boolean
}

/** The key in force at a frame, the one after it, and the share of the way from one to the other. */
function spanAt<Value>({ keys, loops }: Track<Value>, frame: number): { from: Value; to: Value; share: number } {
  const first = keys[0]!.frame
  const length = keys.at(-1)!.frame - first + 1
  const at = loops ? first + MathUtils.euclideanModulo(frame - first, length) : Math.max(frame, first)
  const next = keys.findIndex((key) => key.frame > at)
  if (next < 0) return { from: keys.at(-1)!.value, to: keys.at(-1)!.value, share: 0 }
  const [from, to] = [keys[next - 1]!, keys[next]!]
  return { from: from.value, to: to.value, share: (at - from.frame) / (to.frame - from.frame) }
}

export function modelAt(track: Track<number>, frame: number): number {
  return spanAt(track, frame).from
}

/** Between two keys the position slides by whole cells, and the rotation is held. */
export function transformAt(track: Track<Matrix4>, frame: number): Matrix4 {
  const { from, to, share } = spanAt(track, frame)
  const position = new Vector3().setFromMatrixPosition(from).lerp(new Vector3().setFromMatrixPosition(to), share)
  // A whole number that comes out a hair short must not lose a cell.
  return from.clone().setPosition(position.multiplyScalar(1 + 1e-12).roundToZero())
}
