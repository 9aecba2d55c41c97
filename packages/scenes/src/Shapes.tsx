import type { ReactElement } from 'react'
import { Pickable } from 'react-three-pickable'

/** The moon is nested in the knot, and the wall hides a part of it. The floor is not pickable. */
export function Shapes(): ReactElement {
  return (
    <>
      <Pickable id="knot" position={[0.4, 1.3, -0.5]}>
        <mesh name="knot">
          <torusKnotGeometry args={[0.8, 0.25, 128, 16]} />
          <meshStandardMaterial color="#818cf8" />
        </mesh>
        <Pickable id="moon" position={[1.9, 0.8, 0]}>
          <mesh>
            <sphereGeometry args={[0.35]} />
            <meshStandardMaterial color="#e2e8f0" />
          </mesh>
        </Pickable>
      </Pickable>
      <Pickable id="crate" position={[-2.2, 0.6, 0]} rotation-y={0.5}>
        <mesh name="crate">
          <boxGeometry args={[1.2, 1.2, 1.2]} />
          <meshStandardMaterial color="#2dd4bf" />
        </mesh>
      </Pickable>
      <Pickable id="wall" position={[1.4, 0.6, 1.4]}>
        <mesh>
          <boxGeometry args={[1.8, 1.2, 0.2]} />
          <meshStandardMaterial color="#38bdf8" />
        </mesh>
      </Pickable>
      <mesh rotation-x={-Math.PI / 2}>
        <circleGeometry args={[3.5, 64]} />
        <meshStandardMaterial color="#334155" />
      </mesh>
    </>
  )
}
