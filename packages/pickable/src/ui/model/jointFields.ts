import type { JointCoordinate, JointInfo } from '../../core.ts'
import type { GetLabel } from './labels.ts'

/** One coordinate of a joint, with the label of its row. */
export interface JointField {
  label: string
  joint: JointInfo
  coordinate: JointCoordinate
}

export function jointFields(joints: readonly JointInfo[], getLabel: GetLabel): JointField[] {
  const named = joints.flatMap((joint) => (joint.coordinates.length > 0 ? [{ joint, name: getLabel(joint) }] : []))
  const uses = new Map<string, number>()
  for (const { name } of named) uses.set(name, (uses.get(name) ?? 0) + 1)
  return named.flatMap(({ joint, name }) => {
    // A flat list has nothing but the scope to tell the left elbow from the right.
    const scope = uses.get(name)! > 1 ? joint.id.slice(0, joint.id.lastIndexOf('/') + 1) : ''
    return joint.coordinates.map((coordinate) => {
      const label = `${scope}${name}${coordinate.name ? ` ${coordinate.name}` : ''}`
      return { label, joint, coordinate }
    })
  })
}
