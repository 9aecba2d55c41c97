import { OrbitControls } from '@react-three/drei'
import { useState, type ReactElement } from 'react'
import { Pickable, PickingLayer, PickingProvider, type PickEvent } from 'react-three-pickable'
import { Object3D, Vector3, type Mesh } from 'three'
import { DecalGeometry } from 'three/addons/geometries/DecalGeometry.js'
import { Canvas } from '../stage/Canvas.tsx'

export default function App(): ReactElement {
  const [stickers, setStickers] = useState<DecalGeometry[]>([])

  function stick({ hit }: PickEvent): void {
    const projector = new Object3D()
    projector.lookAt(hit.normal)
    const sticker = new DecalGeometry(hit.object as Mesh, hit.point, projector.rotation, new Vector3(0.5, 0.5, 0.5))
    setStickers((all) => [...all, sticker])
  }

  function peel(sticker: DecalGeometry): void {
    setStickers((all) => all.filter((other) => other !== sticker))
    sticker.dispose()
  }

  return (
    <main style={{ position: 'fixed', inset: 0, background: '#0f172a', color: 'white', font: '16px system-ui' }}>
      <PickingProvider>
        <Canvas frameloop="demand" camera={{ fov: 55, zoom: Math.min(1, innerWidth / innerHeight) }}>
          <hemisphereLight args={['white', 'midnightblue', 3]} />
          <OrbitControls />
          <PickingLayer />
          <Pickable name="ring" onPick={stick}>
            <mesh rotation-x={-0.5}>
              <torusGeometry args={[1.3, 0.65, 32, 64]} />
              <meshStandardMaterial color="hotpink" />
            </mesh>
          </Pickable>
          {stickers.map((sticker) => (
            <Pickable key={sticker.uuid} name="sticker" onPick={() => peel(sticker)}>
              <mesh geometry={sticker}>
                {/* The offset puts it in front of the ring, both in the picture and for a pick. */}
                <meshStandardMaterial color="gold" polygonOffset polygonOffsetFactor={-4} polygonOffsetUnits={-4} />
              </mesh>
            </Pickable>
          ))}
        </Canvas>
      </PickingProvider>
      <p style={{ position: 'absolute', top: 0, margin: 16 }}>
        Click to add a sticker. Click a sticker to peel it off.
      </p>
    </main>
  )
}
