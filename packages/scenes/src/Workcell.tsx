import { OrbitControls } from '@react-three/drei'
import type { ReactElement, ReactNode } from 'react'
import { Joint, Outline, Pickable, PickingLayer, PickingProvider } from 'react-three-pickable'
import { Arm } from './Arm.tsx'
import { BACKGROUND, OUTLINE, PALETTE } from './palette.ts'
import { Canvas } from './stage/Canvas.tsx'

const CRATES = [
  { label: 'Bearings', massKg: 12.5, fragile: false, supplier: { name: 'Nordwerk', leadDays: 14 }, lots: [101, 102] },
  { label: 'Lenses', massKg: 3.2, fragile: true, supplier: { name: 'Optiline', leadDays: 30 }, lots: [207] },
  { label: 'Seals', massKg: 1.8, fragile: false, supplier: { name: 'Nordwerk', leadDays: 7 }, lots: [318, 319, 320] },
]

function Block({ size, color }: { size: [number, number, number]; color: string }): ReactElement {
  return (
    <mesh position-y={size[1] / 2}>
      <boxGeometry args={size} />
      <meshStandardMaterial color={color} />
    </mesh>
  )
}

/** An arm, a conveyor and a gate, with a panel beside them, or under them on a phone. */
export function Workcell({ selected, children }: { selected: string; children: ReactNode }): ReactElement {
  return (
    <PickingProvider defaultSelection={[{ id: selected }]}>
      <div
        style={{ display: 'flex', flexWrap: 'wrap', minHeight: '100%', background: BACKGROUND, colorScheme: 'dark' }}
      >
        <div style={{ flex: '999 1 360px', minWidth: 0, minHeight: 210, position: 'relative' }}>
          <Canvas frameloop="demand" camera={{ position: [3, 5, 10], fov: 36 }} style={{ position: 'absolute' }}>
            <hemisphereLight args={['white', '#1e293b', 1.2]} />
            <directionalLight position={[3, 8, 6]} intensity={2.2} />
            <OrbitControls makeDefault target={[0, 1.1, 0]} />
            <PickingLayer hover />
            <Pickable id="arm" position={[-1.2, 0, -1]}>
              <Arm />
            </Pickable>
            <Pickable id="conveyor" position={[0, 0, 1.2]}>
              <Block size={[5, 0.25, 1.1]} color="#475569" />
              <Joint id="belt" type="prismatic" axis="x" limits={[-0.9, 0.9]} position-y={0.25}>
                {CRATES.map((data, at) => (
                  <Pickable key={at} id={`crate-${at + 1}`} data={data} position-x={1.1 * (at - 1)} rotation-y={at / 4}>
                    <Block size={[0.6, 0.6, 0.6]} color={PALETTE[at]!} />
                  </Pickable>
                ))}
              </Joint>
              <Joint
                id="gate"
                axis="x"
                mimic={{ joint: 'belt', multiplier: -1 }}
                limits={[-1, 0]}
                position={[2.4, 0.25, -0.5]}
              >
                <mesh position={[0, 0.15, 0.5]}>
                  <boxGeometry args={[0.08, 0.3, 1]} />
                  <meshStandardMaterial color={PALETTE[3]} />
                </mesh>
              </Joint>
            </Pickable>
            <gridHelper args={[8, 8, '#475569', '#293548']} />
            <Outline of="hover" color="white" width={2} />
            <Outline color={OUTLINE} width={3} />
          </Canvas>
        </div>
        <div style={{ flex: '1 1 300px', minWidth: 0, minHeight: 270, padding: 12, boxSizing: 'border-box' }}>
          {children}
        </div>
      </div>
    </PickingProvider>
  )
}
