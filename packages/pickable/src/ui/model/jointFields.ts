import type { Joints } from '../../core/joints/Joints.ts'
import type { MountedJoint } from '../../core/joints/MountedJoint.ts'
import type { GetLabel } from './labels.ts'
import type { SceneNode } from './SceneIndex.ts'

/** One coordinate of a joint, as a panel lists it. */
export interface JointField {
  key: string
  label: string
  joint: MountedJoint
  coordinate: number
}

export function jointFields(nodes: readonly SceneNode[], joints: Joints, getLabel: GetLabel): JointField[] {
  const named = nodes.flatMap(({ info }) => {
    const joint = joints.get(info.id)
    return joint?.values.length ? [{ joint, name: getLabel(info) }] : []
  })
  const uses = new Map<string, number>()
  for (const { name } of named) uses.set(name, (uses.get(name) ?? 0) + 1)
  return named.flatMap(({ joint, name }) => {
    // A flat list has nothing but the scope to tell the left elbow from the right.
    const scope = uses.get(name)! > 1 ? joint.id.slice(0, joint.id.lastIndexOf('/') + 1) : ''
    return joint.shape.coordinates.map((own, coordinate) => {
      const label = `${scope}${name}${own.name ? ` ${own.name}` : ''}`
      return { key: joint.keys[coordinate]!, label, joint, coordinate }
    })
  })
}
