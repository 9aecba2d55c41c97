import { useEffect, useMemo, useState, type ReactElement } from 'react'
import { Outline, Pickable, PickingLayer, PickingProvider, type PickSelection } from 'react-three-pickable'
import { webgpu } from 'react-three-pickable/webgpu'
import { positionLocal, sin, time, vec3 } from 'three/tsl'
import { MeshStandardNodeMaterial, WebGPURenderer } from 'three/webgpu'
import { Canvas } from '../stage/Canvas.tsx'

function Banana({ id, color, x }: { id: string; color: string; x: number }): ReactElement {
  const material = useMemo(() => {
    // The geometry is a straight capsule. Only the shader bends it.
    const bend = sin(time.mul(2).add(x)).mul(0.06).add(0.3)
    const positionNode = positionLocal.add(vec3(positionLocal.y.pow2().mul(bend), 0, 0))
    return new MeshStandardNodeMaterial({ color, positionNode })
  }, [color, x])
  useEffect(() => () => material.dispose(), [material])
  return (
    <Pickable id={id} name={id} position-x={x}>
      <mesh material={material}>
        <capsuleGeometry args={[0.3, 3, 8, 16, 24]} />
      </mesh>
    </Pickable>
  )
}

export default function App(): ReactElement {
  const [selection, setSelection] = useState<PickSelection>([])
  return (
    <main style={{ position: 'fixed', inset: 0, background: '#0f172a', color: 'white', font: '16px system-ui' }}>
      <PickingProvider backend={webgpu} onSelectionChange={setSelection}>
        <Canvas
          gl={({ canvas }) => new WebGPURenderer({ canvas: canvas as HTMLCanvasElement, antialias: true }).init()}
          camera={{ position: [0, 0, 9], fov: 35, zoom: Math.min(1, innerWidth / innerHeight) }}
        >
          <Banana id="green" color="yellowgreen" x={-1.8} />
          <Banana id="ripe" color="gold" x={-0.4} />
          <Banana id="brown" color="peru" x={1} />
          <PickingLayer />
          <Outline color="white" width={3} />
          <hemisphereLight args={['white', 'dimgray', 1.5]} />
          <directionalLight position={[-4, 2, 5]} intensity={2} />
        </Canvas>
      </PickingProvider>
      <p style={{ position: 'absolute', top: 0, margin: 16 }}>
        Click a banana’s tip. <output>Selected: {selection.map(({ id }) => id).join(', ') || 'nothing'}.</output>
      </p>
    </main>
  )
}
