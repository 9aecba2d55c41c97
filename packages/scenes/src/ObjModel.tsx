import { useLoader } from '@react-three/fiber'
import { useMemo, type ReactElement } from 'react'
import { Mesh } from 'three'
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js'

/** The meshes of an OBJ file, in one colour. Suspends while it loads. */
export function ObjModel({ url, name, color }: { url: string; name: string; color: string }): ReactElement {
  const { children } = useLoader(OBJLoader, url)
  const meshes = useMemo(() => children.filter((child) => child instanceof Mesh), [children])
  return (
    <group name={name}>
      {meshes.map(({ uuid, geometry }) => (
        <mesh key={uuid} geometry={geometry}>
          <meshStandardMaterial color={color} roughness={0.5} flatShading />
        </mesh>
      ))}
    </group>
  )
}
