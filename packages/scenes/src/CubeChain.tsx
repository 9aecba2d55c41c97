import type { ReactElement } from 'react'
import { Joint } from 'react-three-pickable'
import { PALETTE } from './palette.ts'

export const CUBE_JOINTS = [
  { id: 'base', axis: 'y', limits: [-Math.PI, Math.PI], color: PALETTE[0] },
  { id: 'shoulder', axis: 'z', limits: [-Math.PI / 2, Math.PI / 2], color: PALETTE[1] },
  { id: 'elbow', axis: 'x', limits: [-Math.PI / 2, Math.PI / 2], color: PALETTE[2] },
  { id: 'wrist', axis: 'z', limits: [-Math.PI / 2, Math.PI / 2], color: PALETTE[3] },
] as const

function ChainFrom({ index }: { index: number }): ReactElement | null {
  const joint = CUBE_JOINTS[index]
  if (!joint) return null
  return (
    <Joint id={joint.id} axis={joint.axis} limits={joint.limits} position={index === 0 ? [0, 0, 0] : [1, 1, 1]}>
      <mesh name={joint.id} position={[0.5, 0.5, 0.5]}>
        <boxGeometry />
        <meshStandardMaterial color={joint.color} roughness={0.5} />
      </mesh>
      <mesh>
        <sphereGeometry args={[0.09]} />
        <meshStandardMaterial color={PALETTE[4]} />
      </mesh>
      <ChainFrom index={index + 1} />
    </Joint>
  )
}

/** Four unit cubes, each hinged on the far corner of the one before. Each mesh is named after its joint. */
export function CubeChain(): ReactElement {
  return <ChainFrom index={0} />
}
