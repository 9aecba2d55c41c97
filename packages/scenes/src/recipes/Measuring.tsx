import { OrbitControls } from '@react-three/drei'
import { useState, type ReactElement } from 'react'
import { Pickable, PickingLayer, PickingProvider, PickThrough, SnapMarker, type Hit } from 'react-three-pickable'
import { LineCurve3 } from 'three'
import { Canvas } from '../stage/Canvas.tsx'

function Tape({ from, to }: { from: Hit; to: Hit }): ReactElement {
  return (
    <PickThrough>
      <mesh renderOrder={1}>
        <tubeGeometry args={[new LineCurve3(from.point, to.point), 1, 0.02]} />
        <meshBasicMaterial color="gold" depthTest={false} />
      </mesh>
    </PickThrough>
  )
}

export default function App(): ReactElement {
  const [hovered, setHovered] = useState<Hit | null>(null)
  const [{ from, to }, setEnds] = useState<{ from?: Hit; to?: Hit }>({})
  const addEnd = (hit: Hit): void => setEnds((ends) => (ends.from && !ends.to ? { ...ends, to: hit } : { from: hit }))
  const zoom = Math.min(1, innerWidth / innerHeight)
  return (
    <main style={{ position: 'fixed', inset: 0, background: '#0f172a', color: 'white', font: '16px system-ui' }}>
      <PickingProvider>
        <Canvas frameloop="demand" camera={{ position: [-6, 5, 8], fov: 30, zoom }}>
          <PickingLayer hover snap={['vertex', 'edge']} onHover={setHovered} />
          <Pickable name="steps" selectable={false} onPick={({ hit }) => addEnd(hit)}>
            {[1, 2, 3].map((step) => (
              <mesh key={step} position={[step - 2, step / 4 - 1, 0]}>
                <boxGeometry args={[1, step / 2, 2]} />
                <meshStandardMaterial color="cornflowerblue" />
              </mesh>
            ))}
          </Pickable>
          <SnapMarker hit={hovered} color="white" />
          <SnapMarker hit={from} color="gold" />
          <SnapMarker hit={to} color="gold" />
          {from && to && <Tape from={from} to={to} />}
          <ambientLight intensity={0.6} />
          <directionalLight position={[-2, 8, 5]} intensity={2.5} />
          <OrbitControls />
        </Canvas>
      </PickingProvider>
      <p style={{ position: 'absolute', top: 0, margin: 16 }}>
        Click two corners.{' '}
        <output>{from && to && `They are ${from.point.distanceTo(to.point).toFixed(3)} m apart.`}</output>
      </p>
    </main>
  )
}
