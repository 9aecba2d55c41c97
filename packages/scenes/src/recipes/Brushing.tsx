import { Instance, Instances } from '@react-three/drei'
import { memo, useState, type ReactElement } from 'react'
import { Appearance, Pickable, PickingLayer, PickingProvider, type PickSelection } from 'react-three-pickable'
import { Canvas } from '../stage/Canvas.tsx'

const ROWS = Array.from({ length: 144 }, (_, index) => {
  const [x, z] = [(index % 12) - 5.5, Math.floor(index / 12) - 5.5]
  return { x, z, value: 2.5 + Math.sin(x / 2) + Math.cos(z / 2) }
})

// Memoized, because the app renders each time the brush gains or loses a bar.
const Bars = memo(() => (
  <Pickable id="bars" indexed>
    <Instances name="bars" limit={ROWS.length}>
      <boxGeometry />
      <meshStandardMaterial color="dimgray" />
      {ROWS.map(({ x, z, value }, index) => (
        <Instance key={index} position={[x, value / 2, z]} scale={[0.7, value, 0.7]} />
      ))}
    </Instances>
  </Pickable>
))

export default function App(): ReactElement {
  const [selection, setSelection] = useState<PickSelection>([])
  const [preview, setPreview] = useState<PickSelection | null>(null)
  const shown = preview ?? selection
  const values = shown[0]?.indices?.map((index) => ROWS[index]!.value) ?? []
  const total = values.reduce((sum, value) => sum + value, 0)
  return (
    <main style={{ position: 'fixed', inset: 0, background: '#0f172a', color: 'white', font: '16px system-ui' }}>
      <PickingProvider selection={selection} onSelectionChange={setSelection}>
        <Canvas
          frameloop="demand"
          camera={{ position: [12, 22, 22], fov: 35, zoom: Math.min(1, innerWidth / innerHeight) }}
        >
          <PickingLayer dragSelect="rect" dragSelectHidden dragSelectMatch="center" onDragSelectPreview={setPreview} />
          <Bars />
          <Appearance of={shown} color="orange" />
          <directionalLight position={[2, 8, 5]} intensity={3} />
          <ambientLight />
        </Canvas>
      </PickingProvider>
      <p style={{ position: 'absolute', top: 0, margin: 16, pointerEvents: 'none' }}>
        Drag a box over the bars. <output>{`Brushed: ${values.length}. Total: ${total.toFixed(1)}.`}</output>
      </p>
    </main>
  )
}
