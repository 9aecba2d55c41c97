import type { ReactElement } from 'react'

export interface LimbProps {
  /** Along Y, from the origin. Negative hangs down. */
  length: number
  radius: number
  color: string
  name?: string
}

/** A link of a jointed figure, with a knuckle at its pivot. */
export function Limb({ length, radius, color, name }: LimbProps): ReactElement {
  return (
    <>
      <mesh castShadow>
        <sphereGeometry args={[radius * 1.15, 24, 16]} />
        <meshStandardMaterial color="#475569" roughness={0.4} />
      </mesh>
      <mesh name={name} position-y={length / 2} castShadow>
        <capsuleGeometry args={[radius, Math.max(0.01, Math.abs(length) - radius * 2.6), 6, 20]} />
        <meshStandardMaterial color={color} roughness={0.5} />
      </mesh>
    </>
  )
}
