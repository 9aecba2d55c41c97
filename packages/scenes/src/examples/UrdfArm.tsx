import { useLayoutEffect, type ReactElement } from 'react'
import { JointDragging, JointGizmo, Outline, PickingLayer, usePickingStore } from 'react-three-pickable'
import { Urdf, type UrdfProps } from 'react-three-pickable/urdf'
import benchArm from '../models/bench-arm.urdf?raw'
import { Plinth } from '../urdf/Plinth.tsx'

const READY = { shoulder: -0.35, elbow: 1.55, wrist: 0.9, twist: 0.9, grip: 0.05 }

export function UrdfArm(props: Omit<UrdfProps, 'xml'>): ReactElement {
  const setPose = usePickingStore((state) => state.setPose)
  const prefix = props.id === undefined ? '' : `${props.id}/`
  useLayoutEffect(() => {
    setPose(Object.fromEntries(Object.entries(READY).map(([joint, value]) => [prefix + joint, value])))
  }, [setPose, prefix])
  return (
    <>
      <PickingLayer />
      <JointDragging />
      <JointGizmo />
      <Plinth revision={benchArm}>
        <Urdf xml={benchArm} {...props} />
      </Plinth>
      <Outline color="#ffa62b" width={3} />
    </>
  )
}
