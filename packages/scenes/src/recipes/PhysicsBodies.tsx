import { Physics, RigidBody, type RapierRigidBody } from '@react-three/rapier'
import { Suspense, useRef, useState, type ReactElement } from 'react'
import { Outline, Pickable, PickingLayer, PickingProvider, type PickEvent } from 'react-three-pickable'
import { Canvas } from '../stage/Canvas.tsx'

function Crate({ color, angle }: { color: string; angle: number }): ReactElement {
  const body = useRef<RapierRigidBody>(null!)
  function push({ hit }: PickEvent): void {
    // Upwards, and a little away from the camera. `true` wakes a body that is asleep.
    const impulse = hit.ray.direction.clone().setY(4).multiplyScalar(body.current.mass())
    body.current.applyImpulseAtPoint(impulse, hit.point, true)
  }
  return (
    <RigidBody ref={body} position={[1.6 * Math.cos(angle), 0.5, 1.6 * Math.sin(angle)]}>
      <Pickable name={color} onPick={push}>
        <mesh>
          <boxGeometry />
          <meshStandardMaterial color={color} />
        </mesh>
      </Pickable>
    </RigidBody>
  )
}

export default function App(): ReactElement {
  const [round, setRound] = useState(0)
  return (
    <main style={{ position: 'fixed', inset: 0, background: '#0f172a', color: 'white', font: '16px system-ui' }}>
      <PickingProvider>
        <Canvas camera={{ position: [0, 7, 11], fov: 35, zoom: Math.min(1, innerWidth / innerHeight) }}>
          <directionalLight position={[4, 8, 6]} intensity={2.5} />
          <ambientLight />
          <PickingLayer hover />
          <Outline of="hover" color="white" width={3} />
          <Suspense>
            <Physics>
              <RigidBody type="kinematicVelocity" colliders="hull" angularVelocity={[0, 0.5, 0]} position-y={-0.15}>
                <mesh>
                  <cylinderGeometry args={[3.7, 3.7, 0.3, 12]} />
                  <meshStandardMaterial color="slategray" flatShading />
                </mesh>
              </RigidBody>
              {['tomato', 'gold', 'turquoise'].map((color, at) => (
                <Crate key={color + round} color={color} angle={2.1 * at} />
              ))}
            </Physics>
          </Suspense>
        </Canvas>
      </PickingProvider>
      <p style={{ position: 'absolute', top: 0, margin: 16 }}>
        Click near a crate’s edge to flip it. <button onClick={() => setRound(round + 1)}>Reset</button>
      </p>
    </main>
  )
}
