import { childOf, errorAt, numberOf, requiredChildOf, requiredTextOf, tripleOf, warningAt } from './elements.ts'
import { readOrigin } from './readOrigin.ts'
import type { UrdfJoint, UrdfTriple, UrdfWarning } from './robot.ts'

const TYPES: readonly UrdfJoint['type'][] = ['revolute', 'continuous', 'prismatic', 'fixed', 'planar', 'floating']

export function hasOneValue(type: UrdfJoint['type']): boolean {
  return type === 'revolute' || type === 'continuous' || type === 'prismatic'
}

function readAxis(element: Element | undefined, warnings: UrdfWarning[]): UrdfTriple {
  const axis = tripleOf(element, 'xyz', [1, 0, 0])
  if (axis.some((part) => part * part > 0)) return axis
  warnings.push(warningAt(element!, 'axis', 'it is zero, so the default, "1 0 0", is used. Give it a direction.'))
  return [1, 0, 0]
}

function readLimits(limit: Element, warnings: UrdfWarning[]): UrdfJoint['limits'] {
  const [lower, upper] = [numberOf(limit, 'lower', 0), numberOf(limit, 'upper', 0)]
  if (lower <= upper) return [lower, upper]
  warnings.push(warningAt(limit, 'limits', `lower="${lower}" is above upper="${upper}", so the two are swapped.`))
  return [upper, lower]
}

function readMimic(mimic: Element): UrdfJoint['mimic'] {
  return {
    joint: requiredTextOf(mimic, 'joint'),
    multiplier: numberOf(mimic, 'multiplier', 1),
    offset: numberOf(mimic, 'offset', 0),
  }
}

export function readJoint(joint: Element, warnings: UrdfWarning[]): UrdfJoint {
  const name = requiredTextOf(joint, 'name')
  const type = requiredTextOf(joint, 'type') as UrdfJoint['type']
  if (!TYPES.includes(type)) throw errorAt(joint, `the type "${type}" is unknown. Use ${TYPES.join(', ')}.`)
  // Exporters write a zero axis on joints that have no use for one.
  const axisElement = type === 'fixed' || type === 'floating' ? undefined : childOf(joint, 'axis')
  const limit = type === 'revolute' || type === 'prismatic' ? childOf(joint, 'limit') : undefined
  const mimic = hasOneValue(type) ? childOf(joint, 'mimic') : undefined
  return {
    name,
    type,
    parent: requiredTextOf(requiredChildOf(joint, 'parent'), 'link'),
    child: requiredTextOf(requiredChildOf(joint, 'child'), 'link'),
    origin: readOrigin(joint, warnings),
    axis: readAxis(axisElement, warnings),
    limits: limit && readLimits(limit, warnings),
    mimic: mimic && readMimic(mimic),
  }
}
