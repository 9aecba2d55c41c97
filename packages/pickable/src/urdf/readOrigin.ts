import { childOf, numbersOf, textOf, tripleOf, warningAt } from './elements.ts'
import type { UrdfOrigin, UrdfTriple, UrdfWarning } from './robot.ts'
import { UrdfError } from './UrdfError.ts'

/**
 * By half angles, which needs no unit length and stays exact where pitch is a quarter turn. three's `Euler` is up to
 * 4e-4 radians off near there.
 */
function rpyOf([x, y, z, w]: readonly [number, number, number, number]): UrdfTriple {
  const halfSum = Math.atan2(z + x, w - y)
  const halfDifference = Math.atan2(z - x, w + y)
  const pitch = 2 * Math.atan2(Math.hypot(z - x, w + y), Math.hypot(z + x, w - y)) - Math.PI / 2
  const wrapped = (angle: number): number => Math.atan2(Math.sin(angle), Math.cos(angle))
  return [wrapped(halfSum - halfDifference), pitch, wrapped(halfSum + halfDifference)]
}

function readRotation(origin: Element | undefined, warnings: UrdfWarning[]): UrdfTriple {
  const rpy = tripleOf(origin, 'rpy', [0, 0, 0])
  if (!origin?.getAttribute('quat_xyzw')?.trim()) return rpy
  const warn = (cause: string): void => {
    warnings.push(warningAt(origin, 'origin', cause))
  }
  if (textOf(origin, 'rpy')) {
    warn('it has both rpy and quat_xyzw, and may have only one. rpy is used.')
    return rpy
  }
  const version = origin.ownerDocument.documentElement.getAttribute('version')?.trim()
  if (version === '1.0') {
    warn('quat_xyzw is ignored, as in ROS, because <robot> has version="1.0". Write version="1.1".')
    return rpy
  }
  if (!version) warn('quat_xyzw is used here, but ROS ignores it unless <robot> has version="1.1".')
  try {
    const quaternion = numbersOf(origin, 'quat_xyzw', 4) as [number, number, number, number]
    if (quaternion.some((part) => part !== 0)) return rpyOf(quaternion)
    warn('quat_xyzw is zero. It is not rotated.')
  } catch (error) {
    if (!(error instanceof UrdfError)) throw error
    warnings.push({ ...warningAt(origin, 'origin', ''), message: `${error.message} It is not rotated.` })
  }
  return rpy
}

/** The `<origin>` of a joint, a visual or a collision shape. */
export function readOrigin(owner: Element, warnings: UrdfWarning[]): UrdfOrigin {
  const origin = childOf(owner, 'origin')
  return { xyz: tripleOf(origin, 'xyz', [0, 0, 0]), rpy: readRotation(origin, warnings) }
}
