import { Instance, Instances } from '@react-three/drei'
import type { ReactElement } from 'react'
import { Pickable } from 'react-three-pickable'
import { Path, Shape } from 'three'
import { PALETTE } from './palette.ts'

const hole = (x: number, y: number, radius: number): Path => new Path().absarc(x, y, radius, 0, 2 * Math.PI)

const HOUSING = new Shape().absarc(0, 0, 1, 0, Math.PI).lineTo(-1, -1.3).lineTo(1, -1.3)
HOUSING.holes.push(hole(0, 0, 0.7))

const WHEEL = new Shape().absarc(0, 0, 1.2, 0, 2 * Math.PI)
for (let at = 0; at < 6; at++)
  WHEEL.holes.push(hole(0.75 * Math.sin((at * Math.PI) / 3), 0.75 * Math.cos((at * Math.PI) / 3), 0.25))
WHEEL.holes.push(hole(0, 0, 0.22))

const EXTRUSION = { bevelEnabled: false, curveSegments: 24 }

/** Solids that have holes, touch and overlap, as in real models: no hole is drilled for the bolts. */
export function Machine(): ReactElement {
  return (
    <>
      <Pickable id="base" name="base">
        <mesh position-y={-1.5}>
          <boxGeometry args={[5, 0.4, 3]} />
          <meshStandardMaterial color="#64748b" />
        </mesh>
      </Pickable>
      <Pickable id="housing">
        <mesh position-x={-1.6} rotation-y={Math.PI / 2}>
          <extrudeGeometry args={[HOUSING, { ...EXTRUSION, depth: 2 }]} />
          <meshStandardMaterial color={PALETTE[0]} />
        </mesh>
      </Pickable>
      <Pickable id="bearing">
        <mesh position-x={-0.6} rotation-y={Math.PI / 2}>
          <torusGeometry args={[0.46, 0.24, 24, 48]} />
          <meshStandardMaterial color={PALETTE[3]} />
        </mesh>
      </Pickable>
      <Pickable id="wheel">
        <mesh position-x={1} rotation-y={Math.PI / 2}>
          <extrudeGeometry args={[WHEEL, { ...EXTRUSION, depth: 0.6 }]} />
          <meshStandardMaterial color={PALETTE[2]} />
        </mesh>
      </Pickable>
      <Pickable id="shaft">
        <mesh rotation-z={Math.PI / 2}>
          <cylinderGeometry args={[0.22, 0.22, 4.6]} />
          <meshStandardMaterial color={PALETTE[4]} />
        </mesh>
      </Pickable>
      <Pickable id="bolts" indexed>
        <Instances limit={6}>
          <cylinderGeometry args={[0.14, 0.14, 0.6, 6]} />
          <meshStandardMaterial color={PALETTE[1]} />
          {[-2.1, 2.1].flatMap((x) =>
            [-1.1, 0, 1.1].map((z) => <Instance key={`${x} ${z}`} position={[x, -1.3, z]} />),
          )}
        </Instances>
      </Pickable>
    </>
  )
}
