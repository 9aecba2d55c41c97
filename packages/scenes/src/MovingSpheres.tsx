import { useFrame } from '@react-three/fiber'
import { useEffect, useMemo, useRef, type ReactElement } from 'react'
import { Pickable } from 'react-three-pickable'
import { MeshStandardMaterial, SphereGeometry, type Mesh } from 'three'
import { PALETTE } from './palette.ts'
import { createOrbits, placeOnOrbit, sphereRadius } from './sphere-orbits.ts'

export interface MovingSpheresProps {
  count: number
  /** 1 is the normal pace; 0 holds the spheres still. */
  speed?: number
  seed?: number
}

function createSphereGeometry(count: number): SphereGeometry {
  // The more spheres, the fewer pixels each covers, and the fewer triangles it needs.
  const segments = Math.max(8, Math.round(100 / Math.cbrt(Math.max(count, 30))))
  return new SphereGeometry(sphereRadius(count), segments, Math.round(segments * 0.7))
}

/** One Pickable and one mesh a sphere, both called `sphere-<n>`. They share a geometry and one frame callback. */
export function MovingSpheres({ count, speed = 1, seed = 1 }: MovingSpheresProps): ReactElement {
  const orbits = useMemo(() => createOrbits(count, seed), [count, seed])
  const geometry = useMemo(() => createSphereGeometry(count), [count])
  const materials = useMemo(() => PALETTE.map((color) => new MeshStandardMaterial({ color, roughness: 0.35 })), [])
  useEffect(() => () => geometry.dispose(), [geometry])
  useEffect(() => () => materials.forEach((material) => material.dispose()), [materials])

  const meshes = useRef<(Mesh | null)[]>([])
  const seconds = useRef(0)
  useFrame((_state, delta) => {
    seconds.current += delta * speed
    orbits.forEach((orbit, index) => {
      const mesh = meshes.current[index]
      if (mesh) placeOnOrbit(orbit, seconds.current, mesh.position)
    })
  })

  // Memoised so that a change of speed does not render 30,000 components again.
  const spheres = useMemo(
    () =>
      orbits.map((_orbit, index) => (
        <Pickable key={index} id={`sphere-${index}`}>
          <mesh
            ref={(mesh) => {
              meshes.current[index] = mesh
            }}
            name={`sphere-${index}`}
            geometry={geometry}
            material={materials[index % materials.length]}
          />
        </Pickable>
      )),
    [orbits, geometry, materials],
  )
  return <group name="spheres">{spheres}</group>
}
