import { OrbitControls } from '@react-three/drei'
import { useState, type ReactElement } from 'react'
import { Outline, Pickable, PickingLayer, PickingProvider, type Hit } from 'react-three-pickable'
import { Quaternion, Vector3 } from 'three'
import { Canvas } from '../stage/Canvas.tsx'

type Spot = Pick<Hit, 'point' | 'normal'>

function Cone(): ReactElement {
  const [home, setHome] = useState<Spot>({ point: new Vector3(-1.4, 0, 1.4), normal: new Vector3(0, 1, 0) })
  const [spot, setSpot] = useState(home)
  return (
    <Pickable
      name="cone"
      cursor="grab"
      position={spot.point}
      quaternion={new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), spot.normal)}
      onDrag={({ under }) => under && setSpot(under)}
      onDragEnd={({ under, cancelled }) => {
        // A drag that is cancelled, or ends over nothing, puts the cone back.
        const end = under && !cancelled ? under : home
        setHome(end)
        setSpot(end)
      }}
    >
      <mesh position-y={0.5}>
        <coneGeometry args={[0.35, 1]} />
        <meshStandardMaterial color="darkorange" />
      </mesh>
    </Pickable>
  )
}

export default function App(): ReactElement {
  const camera = { position: new Vector3(0, 6, 9), fov: 35, zoom: Math.min(1, innerWidth / innerHeight) }
  return (
    <main style={{ position: 'fixed', inset: 0, background: '#0f172a', color: 'white', font: '16px system-ui' }}>
      <PickingProvider>
        <Canvas frameloop="demand" camera={camera}>
          <Cone />
          <Pickable id="ground" selectable={false}>
            <mesh rotation-x={-Math.PI / 2}>
              <circleGeometry args={[3, 64]} />
              <meshStandardMaterial color="slategray" />
            </mesh>
            <mesh position={[0.6, 0, -0.5]}>
              <sphereGeometry args={[1.5, 64, 32, 0, 2 * Math.PI, 0, Math.PI / 2]} />
              <meshStandardMaterial color="mediumseagreen" />
            </mesh>
          </Pickable>
          <PickingLayer hover />
          <Outline of="hover" color="white" />
          <OrbitControls />
          <directionalLight position={[-4, 6, 6]} intensity={3} />
          <ambientLight intensity={0.5} />
        </Canvas>
      </PickingProvider>
      <p style={{ position: 'absolute', top: 0, margin: 16 }}>Drag the cone over the hill. Escape cancels the drag.</p>
    </main>
  )
}
