import { Pickable } from 'react-three-pickable'
import { InstancedMesh, Matrix4, MeshBasicMaterial, PlaneGeometry } from 'three'

/** An unlit rectangle that faces +Z. */
export function Card({ size = [2, 2], color = 'red', material, ...props }) {
  return (
    <mesh {...props}>
      <planeGeometry args={size} />
      <meshBasicMaterial color={color} {...material} />
    </mesh>
  )
}

/** A Pickable with one Card in it. */
export function Tile({ size, color, material, children, ...props }) {
  return (
    <Pickable {...props}>
      <Card size={size} color={color} material={material} />
      {children}
    </Pickable>
  )
}

/** White squares that face +Z, one instance at each position. */
export function instancedCards(positions, size = 2) {
  const mesh = new InstancedMesh(new PlaneGeometry(size, size), new MeshBasicMaterial(), positions.length)
  positions.forEach((position, index) => mesh.setMatrixAt(index, new Matrix4().setPosition(...position)))
  return mesh
}
