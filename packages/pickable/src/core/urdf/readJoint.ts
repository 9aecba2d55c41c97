import { childOf, errorAt, numberOf, originOf, requiredChildOf, requiredTextOf, tripleOf } from './elements.ts'
import type { UrdfJoint } from './robot.ts'

const TYPES: readonly UrdfJoint['type'][] = ['revolute', 'continuous', 'prismatic', 'fixed', 'planar', 'floating']

export function hasOneValue(type: UrdfJoint['type']): boolean {
  return type === 'revolute' || type === 'continuous' || type === 'prismatic'
}

function readLimits(limit: Element): UrdfJoint['limits'] {
  const [lower, upper] = [numberOf(limit, 'lower', 0), numberOf(limit, 'upper', 0)]
  if (lower > upper) throw errorAt(limit, `lower="${lower}" is above upper="${upper}".`)
  return [lower, upper]
}

function readMimic(mimic: Element): UrdfJoint['mimic'] {
  return {
    joint: requiredTextOf(mimic, 'joint'),
    multiplier: numberOf(mimic, 'multiplier', 1),
    offset: numberOf(mimic, 'offset', 0),
  }
}

export function readJoint(joint: Element): UrdfJoint {
  const name = requiredTextOf(joint, 'name')
  const type = requiredTextOf(joint, 'type') as UrdfJoint['type']
  if (!TYPES.includes(type)) throw errorAt(joint, `the type "${type}" is unknown. Use ${TYPES.join(', ')}.`)
  // Exporters write a zero axis on joints that have no use for one.
  const axisElement = type === 'fixed' || type === 'floating' ? undefined : childOf(joint, 'axis')
  const axis = tripleOf(axisElement, 'xyz', [1, 0, 0])
  if (axis.every((part) => part * part === 0)) throw errorAt(axisElement!, 'it is zero. Give it a direction.')
  const limit = type === 'revolute' || type === 'prismatic' ? childOf(joint, 'limit') : undefined
  const mimic = hasOneValue(type) ? childOf(joint, 'mimic') : undefined
  return {
    name,
    type,
    parent: requiredTextOf(requiredChildOf(joint, 'parent'), 'link'),
    child: requiredTextOf(requiredChildOf(joint, 'child'), 'link'),
    origin: originOf(joint),
    axis,
    limits: limit && readLimits(limit),
    mimic: mimic && readMimic(mimic),
  }
}
