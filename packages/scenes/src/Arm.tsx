import type { ReactElement } from 'react'
import { Joint } from 'react-three-pickable'
import { Limb } from './Limb.tsx'
import { PALETTE } from './palette.ts'

/** A four-axis arm on y = 0. Its tip is the joint `tool`. */
export function Arm(): ReactElement {
  return (
    <Joint id="turntable" axis="y">
      <mesh position-y={0.2} castShadow>
        <cylinderGeometry args={[0.55, 0.7, 0.4, 32]} />
        <meshStandardMaterial color={PALETTE[4]} />
      </mesh>
      <Joint id="shoulder" position-y={0.55} limits={[-1.5, 1.5]} defaultValue={0.3}>
        <Limb length={1.8} radius={0.24} color={PALETTE[0]} />
        <Joint id="elbow" position-y={1.8} limits={[-2.6, 0]} defaultValue={-1.4}>
          <Limb length={1.5} radius={0.19} color={PALETTE[1]} />
          <Joint id="wrist" position-y={1.5} limits={[-2, 2]} defaultValue={-0.6}>
            <Limb name="hand" length={0.8} radius={0.14} color={PALETTE[2]} />
            <Joint id="tool" type="fixed" position-y={0.8} />
          </Joint>
        </Joint>
      </Joint>
    </Joint>
  )
}
