import { Pickable } from 'react-three-pickable'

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
