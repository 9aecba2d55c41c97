import type { ReactElement } from 'react'
import { IdScope, Joint } from 'react-three-pickable'
import { Limb } from './Limb.tsx'
import { PALETTE } from './palette.ts'

function Side({ name, sign }: { name: string; sign: number }): ReactElement {
  return (
    <IdScope name={name}>
      <Joint
        id="shoulder"
        type="ball"
        position={[sign * 0.58, 1.25, 0]}
        limits={{ ry: [-1, 1] }}
        defaultValue={{ rz: sign * 0.6 }}
      >
        <Limb length={-0.85} radius={0.14} color={PALETTE[0]} />
        <Joint id="elbow" axis={[0, 0, sign]} position-y={-0.85} limits={[0, 2.5]} defaultValue={0.4}>
          <Limb name={`${name} forearm`} length={-0.9} radius={0.12} color={PALETTE[2]} />
        </Joint>
      </Joint>
      <Joint
        id="hip"
        type="ball"
        position={[sign * 0.26, -0.05, 0]}
        limits={{ rx: [-2, 0.6], ry: [-0.6, 0.6], rz: [-1, 1] }}
      >
        <Limb length={-1} radius={0.18} color={PALETTE[0]} />
        <Joint id="knee" axis="x" position-y={-1} limits={[0, 2.4]}>
          <Limb length={-1.05} radius={0.15} color={PALETTE[2]} />
        </Joint>
      </Joint>
    </IdScope>
  )
}

/** A figure of ball joints and hinges, standing on y = 0. */
export function Puppet(): ReactElement {
  return (
    <Joint id="body" type="floating" position-y={2.05}>
      <Limb length={1.5} radius={0.4} color={PALETTE[1]} />
      <Joint id="neck" type="ball" position-y={1.5} limits={[-0.7, 0.7]}>
        <mesh position-y={0.35} castShadow>
          <sphereGeometry args={[0.35]} />
          <meshStandardMaterial color={PALETTE[4]} />
        </mesh>
      </Joint>
      <Side name="left" sign={1} />
      <Side name="right" sign={-1} />
    </Joint>
  )
}
