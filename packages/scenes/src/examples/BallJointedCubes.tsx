import type { ReactElement } from 'react'
import { JointDragging, JointGizmo, Outline, PickingLayer } from 'react-three-pickable'
import { BallCubes } from '../BallCubes.tsx'

export function BallJointedCubes(): ReactElement {
  return (
    <>
      <PickingLayer />
      <JointDragging />
      <JointGizmo />
      <BallCubes />
      <gridHelper args={[10, 10, '#475569', '#293548']} />
      <Outline color="#ffa62b" nested={false} />
    </>
  )
}
