import type { ReactElement } from 'react'
import { JointDragging, JointGizmo, PickingLayer, type JointGizmoProps } from 'react-three-pickable'
import { Arm } from '../Arm.tsx'

export function ArmWithGizmo(props: JointGizmoProps): ReactElement {
  return (
    <>
      <PickingLayer hover cursor="grab" />
      <JointDragging />
      <JointGizmo {...props} />
      <Arm />
      <gridHelper args={[10, 10, '#475569', '#293548']} />
    </>
  )
}
