import { OrbitControls, useGLTF } from '@react-three/drei'
import type { ReactElement } from 'react'
import { Outline, PickableModel, PickingLayer, PickingProvider, usePickable, useSelection } from 'react-three-pickable'
import truckUrl from '../models/truck.gltf?url'
import { Canvas } from '../stage/Canvas.tsx'

function Truck(): ReactElement {
  return <PickableModel id="truck" model={useGLTF(truckUrl)} position-y={-1.2} />
}

function Caption(): ReactElement {
  const part = usePickable(useSelection().at(-1)?.id)
  // A part's data is the `extras` of its node in the file.
  const extras = part?.data as { mass: number } | undefined
  return (
    <p style={{ position: 'absolute', top: 0, margin: 16, pointerEvents: 'none' }}>
      Click a part of the truck. <output>{part && `${part.id} weighs ${extras?.mass} kg.`}</output>
    </p>
  )
}

export default function App(): ReactElement {
  const zoom = Math.min(1, innerWidth / innerHeight)
  return (
    <main style={{ position: 'fixed', inset: 0, background: '#0f172a', color: 'white', font: '16px system-ui' }}>
      <PickingProvider>
        <Canvas frameloop="demand" camera={{ position: [6, 4, 9], fov: 35, zoom }}>
          <PickingLayer hover multiple={false} />
          <Truck />
          <Outline of="hover" color="white" />
          <Outline color="orange" width={3} />
          <ambientLight />
          <directionalLight position={[3, 8, 6]} intensity={2} />
          <OrbitControls />
        </Canvas>
        <Caption />
      </PickingProvider>
    </main>
  )
}
