import type { ReactNode } from 'react'
import type { Object3D } from 'three'
import { Joint } from '../index.ts'
import type { UrdfJoint } from './robot.ts'

interface LinkTreeProps {
  link: string
  jointsByParent: ReadonlyMap<string, readonly UrdfJoint[]>
  /** Filled with each link's group. */
  groups: Map<string, Object3D>
}

/** A link's group, with a `<Joint>` and a `LinkTree` for each child link. */
export function LinkTree({ link, jointsByParent, groups }: LinkTreeProps): ReactNode {
  const track = (group: Object3D): (() => void) => {
    groups.set(link, group)
    return () => {
      groups.delete(link)
    }
  }
  return (
    <group name={link} ref={track}>
      {jointsByParent.get(link)?.map(({ name, type, child, origin, axis, limits, mimic }) => (
        <Joint
          key={name}
          id={name}
          type={type === 'continuous' ? 'revolute' : type}
          position={origin.xyz}
          rotation={[...origin.rpy, 'ZYX']}
          axis={axis}
          // As in ROS, a follower goes where its leader takes it. Files often give it the leader's limits, unmirrored.
          limits={mimic ? undefined : limits}
          mimic={mimic}
        >
          <LinkTree link={child} jointsByParent={jointsByParent} groups={groups} />
        </Joint>
      ))}
    </group>
  )
}
