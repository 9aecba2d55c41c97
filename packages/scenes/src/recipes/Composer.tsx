import { Bloom, EffectComposer, ToneMapping } from '@react-three/postprocessing'
import type { ReactElement } from 'react'
import { Outline, Pickable, PickingLayer, PickingProvider } from 'react-three-pickable'
import { Canvas } from '../stage/Canvas.tsx'

function Neon({ color, x, sides }: { color: string; x: number; sides: number }): ReactElement {
  return (
    <Pickable name={color} position-x={x} rotation-z={Math.PI / 2}>
      <mesh>
        <torusGeometry args={[0.7, 0.12, 12, sides]} />
        <meshStandardMaterial color="black" emissive={color} emissiveIntensity={3} />
      </mesh>
    </Pickable>
  )
}

export default function App(): ReactElement {
  return (
    <PickingProvider>
      <Canvas
        frameloop="demand"
        camera={{ fov: 65, zoom: Math.min(1, innerWidth / innerHeight) }}
        style={{ position: 'fixed', inset: 0 }}
      >
        <color attach="background" args={['#0f172a']} />
        <Neon color="deeppink" x={-1.9} sides={3} />
        <Neon color="dodgerblue" x={0} sides={48} />
        <Neon color="limegreen" x={1.9} sides={4} />
        <EffectComposer>
          <Bloom mipmapBlur luminanceThreshold={0.4} intensity={1.5} />
          <ToneMapping />
        </EffectComposer>
        {/* Outside the composer: the line is drawn over its result, so it does not glow. */}
        <Outline color="orange" width={4} />
        <PickingLayer hover />
      </Canvas>
      <p style={{ position: 'fixed', top: 0, left: 0, margin: 16, color: 'white', font: '16px system-ui' }}>
        Click a neon tube. Its outline stays sharp.
      </p>
    </PickingProvider>
  )
}
