import type { ReactElement } from 'react'
import { Outline, Pickable, PickingLayer, type PickableProps } from 'react-three-pickable'

export function PickableKnot(props: PickableProps): ReactElement {
  return (
    <>
      <PickingLayer hover />
      <Pickable {...props}>
        <mesh name="knot">
          <torusKnotGeometry args={[1, 0.3, 128, 16]} />
          <meshStandardMaterial color="#818cf8" />
        </mesh>
      </Pickable>
      <Pickable id="ball" position={[1.6, 0, -2]}>
        <mesh>
          <sphereGeometry />
          <meshStandardMaterial color="#2dd4bf" />
        </mesh>
      </Pickable>
      <Outline color="#ffa62b" width={3} />
    </>
  )
}
