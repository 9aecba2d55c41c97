import { useState, type ReactElement } from 'react'
import { Outline, Pickable, PickingLayer, PickingProvider, type PickSelection } from 'react-three-pickable'
import { Canvas } from '../stage/Canvas.tsx'

const SEATS = ['A1', 'A2', 'A3', 'B1', 'B2', 'B3']

// All that goes in the Canvas, so that a test can render it without one.
export function Seats({ taken }: { taken: string[] }): ReactElement {
  return (
    <>
      <PickingLayer hover />
      <Outline color="orange" width={3} />
      <directionalLight position={[1, 5, 3]} intensity={3} />
      {SEATS.map((id, at) => (
        <Pickable key={id} id={id} name={id} disabled={taken.includes(id)}>
          <mesh position={[1.4 * (at % 3) - 1.4, 0, at < 3 ? -0.8 : 0.8]}>
            <cylinderGeometry args={[0.5, 0.4, 0.5]} />
            <meshStandardMaterial color={taken.includes(id) ? 'dimgray' : 'turquoise'} />
          </mesh>
        </Pickable>
      ))}
    </>
  )
}

export default function App(): ReactElement {
  const [chosen, setChosen] = useState<PickSelection>([])
  const zoom = Math.min(1, innerWidth / innerHeight)
  return (
    <main style={{ position: 'fixed', inset: 0, background: '#0f172a', color: 'white', font: '16px system-ui' }}>
      <PickingProvider onSelectionChange={setChosen}>
        <Canvas frameloop="demand" camera={{ position: [0, 6, 6], fov: 35, zoom }}>
          <Seats taken={['A2']} />
        </Canvas>
      </PickingProvider>
      <p style={{ position: 'absolute', top: 0, margin: 16 }}>
        Click a free seat, and Shift-click for more.{' '}
        <output>Yours: {chosen.map(({ id }) => id).join(', ') || 'none'}.</output>
      </p>
    </main>
  )
}
