import type { ReactElement } from 'react'
import { JointDragging, JointGizmo, Outline, PickingLayer, type JointDraggingProps } from 'react-three-pickable'
import { Puppet } from '../Puppet.tsx'

export function DraggedPuppet(props: JointDraggingProps): ReactElement {
  return (
    <>
      <PickingLayer hover cursor="grab" />
      <JointDragging {...props} />
      <JointGizmo />
      <Puppet />
      <gridHelper args={[10, 10, '#475569', '#293548']} />
      <Outline color="#ffa62b" nested={false} />
    </>
  )
}
