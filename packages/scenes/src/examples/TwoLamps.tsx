import type { ReactElement } from 'react'
import { IdScope, Outline, Pickable, PickingLayer, type IdScopeProps } from 'react-three-pickable'

function Lamp({ x, color }: { x: number; color: string }): ReactElement {
  return (
    <group position-x={x}>
      <Pickable id="stand">
        <mesh position-y={0.8}>
          <cylinderGeometry args={[0.08, 0.45, 1.6]} />
          <meshStandardMaterial color="#e2e8f0" />
        </mesh>
      </Pickable>
      <Pickable id="shade">
        <mesh name="shade" position-y={2}>
          <cylinderGeometry args={[0.5, 0.9, 1]} />
          <meshStandardMaterial color={color} />
        </mesh>
      </Pickable>
    </group>
  )
}

export function TwoLamps({ name }: IdScopeProps): ReactElement {
  return (
    <>
      <PickingLayer />
      <IdScope name={name}>
        <Lamp x={-1.4} color="#2dd4bf" />
      </IdScope>
      <IdScope name="hall">
        <Lamp x={1.4} color="#818cf8" />
      </IdScope>
      <Outline color="#ffa62b" width={3} />
    </>
  )
}
