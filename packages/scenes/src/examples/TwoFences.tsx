import type { ReactElement } from 'react'
import { Outline, Pickable, PickingLayer, PickThrough, type PickThroughProps } from 'react-three-pickable'

function Fence({ color }: { color: string }): ReactElement[] {
  return [-0.9, -0.45, 0, 0.45, 0.9].map((x) => (
    <mesh key={x} position-x={x}>
      <boxGeometry args={[0.26, 2.2, 0.08]} />
      <meshStandardMaterial color={color} />
    </mesh>
  ))
}

function Ball({ id, x }: { id: string; x: number }): ReactElement {
  return (
    <Pickable id={id} position-x={x}>
      <mesh name={id}>
        <sphereGeometry args={[0.75]} />
        <meshStandardMaterial color="#e2e8f0" />
      </mesh>
    </Pickable>
  )
}

export function TwoFences(props: PickThroughProps): ReactElement {
  return (
    <>
      <PickingLayer hover />
      <Ball id="left" x={-1.4} />
      <Ball id="right" x={1.4} />
      <PickThrough position-z={1} {...props}>
        <Fence color="#2dd4bf" />
      </PickThrough>
      <group position={[1.3, 0, 1]}>
        <Fence color="#c084fc" />
      </group>
      <Outline color="#ffa62b" width={3} />
    </>
  )
}
