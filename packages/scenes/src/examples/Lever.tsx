import type { ReactElement } from 'react'
import { Joint, JointDragging, JointGizmo, Outline, PickingLayer, type JointProps } from 'react-three-pickable'

export function Lever(props: JointProps): ReactElement {
  return (
    <>
      <PickingLayer hover cursor="grab" />
      <JointDragging />
      <JointGizmo />
      <mesh position-y={0.3}>
        <cylinderGeometry args={[0.3, 0.6, 0.6]} />
        <meshStandardMaterial color="#475569" />
      </mesh>
      <Joint id="lever" position-y={0.8} {...props}>
        <mesh position-y={1}>
          <capsuleGeometry args={[0.16, 2]} />
          <meshStandardMaterial color="#38bdf8" />
        </mesh>
        <mesh name="knob" position-y={2.1}>
          <sphereGeometry args={[0.35]} />
          <meshStandardMaterial color="#e2e8f0" />
        </mesh>
      </Joint>
      <gridHelper args={[10, 10, '#475569', '#293548']} />
      <Outline color="#ffa62b" width={3} />
    </>
  )
}
