import { Quaternion } from 'three'
import { assertEdit } from './setTransforms.ts'
import type { PickableTransform } from './setTransforms.ts'
import { movedTo } from './Transform.ts'
import type { Transform } from './Transform.ts'

/** Gets the transform that a drag would give one thing, and the one from before the drag. Returns the one to use. */
export type GizmoConstraint = (
  transform: PickableTransform,
  before: PickableTransform,
) => Pick<PickableTransform, 'position' | 'quaternion' | 'scale'>

const isSame = (a: readonly number[], b: readonly number[]): boolean => a.every((part, at) => part === b[at])

export function isSameTransform(a: Transform, b: Transform): boolean {
  return isSame(a.position, b.position) && isSame(a.quaternion, b.quaternion) && isSame(a.scale, b.scale)
}

function checked(id: string, result: Partial<Transform> | undefined): Transform {
  const { position, quaternion, scale } = result ?? {}
  try {
    if (!position || !quaternion || !scale) throw new Error('It needs a position, a quaternion and a scale.')
    assertEdit({ id, position, quaternion, scale })
    if (Math.hypot(...quaternion) === 0) throw new Error('A quaternion cannot be all zeros.')
  } catch (error) {
    const { message } = error as Error
    throw new TypeError(`A gizmo's constrain must return a transform for "${id}". ${message}`, { cause: error })
  }
  return { position: [...position], quaternion: [...quaternion], scale: [...scale] }
}

/** What the app's `constrain` makes of a step. It gets copies, so it may change them in place. */
export function constrained(
  constrain: GizmoConstraint,
  proposed: PickableTransform,
  before: PickableTransform,
): Transform {
  const result = checked(proposed.id, constrain(structuredClone(proposed), structuredClone(before)))
  // A shear suits one rotation and one scale.
  const like = [proposed, before].find((one) => isSameTransform({ ...one, position: result.position }, result))
  if (like) return movedTo(like, result.position)
  const { x, y, z, w } = new Quaternion(...result.quaternion).normalize()
  const isKept = [proposed, before].some(({ quaternion }) => isSame(quaternion, result.quaternion))
  return isKept ? result : { ...result, quaternion: [x, y, z, w] }
}
