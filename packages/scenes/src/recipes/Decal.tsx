import { OrbitControls } from '@react-three/drei'
import { useEffect, useMemo, useState, type ReactElement } from 'react'
import { Pickable, PickingLayer, PickingProvider, type Hit } from 'react-three-pickable'
import { Object3D, Vector3, type Mesh } from 'three'
import { DecalGeometry } from 'three/addons/geometries/DecalGeometry.js'
import { Canvas } from '../stage/Canvas.tsx'

function Sticker({ hit, onPick }: { hit: Hit; onPick: () => void }): ReactElement {
  const geometry = useMemo(() => {
    const projector = new Object3D()
    projector.lookAt(hit.normal)
    return new DecalGeometry(hit.object as Mesh, hit.point, projector.rotation, new Vector3(0.5, 0.5, 0.5))
  }, [hit])
  useEffect(() => () => geometry.dispose(), [geometry])
  return (
    <Pickable name="sticker" onPick={onPick}>
      <mesh geometry={geometry}>
        {/* The offset puts it in front of the surface, both in the picture and for a pick. */}
        <meshStandardMaterial color="gold" polygonOffset polygonOffsetFactor={-4} polygonOffsetUnits={-4} />
      </mesh>
    </Pickable>
  )
}

export default function App(): ReactElement {
  const [hits, setHits] = useState<Hit[]>([])
  const remove = (hit: Hit): void => setHits((all) => all.filter((other) => other !== hit))
  return (
    <main style={{ position: 'fixed', inset: 0, background: '#0f172a', color: 'white', font: '16px system-ui' }}>
      <PickingProvider>
        <Canvas frameloop="demand" camera={{ fov: 55, zoom: Math.min(1, innerWidth / innerHeight) }}>
          <hemisphereLight args={['white', 'midnightblue', 3]} />
          <OrbitControls />
          <PickingLayer />
          <Pickable name="ring" onPick={({ hit }) => setHits((all) => [...all, hit])}>
            <mesh rotation-x={-0.5}>
              <torusGeometry args={[1.3, 0.65, 32, 64]} />
              <meshStandardMaterial color="hotpink" />
            </mesh>
          </Pickable>
          {hits.map((hit) => (
            <Sticker key={hit.point.toArray().join()} hit={hit} onPick={() => remove(hit)} />
          ))}
        </Canvas>
      </PickingProvider>
      <p style={{ position: 'absolute', top: 0, margin: 16 }}>
        Click to add a sticker. Click a sticker to peel it off.
      </p>
    </main>
  )
}
