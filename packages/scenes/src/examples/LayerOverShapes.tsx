import type { ReactElement } from 'react'
import { Outline, Pickable, PickingLayer, type PickingLayerProps } from 'react-three-pickable'
import { Shapes } from '../Shapes.tsx'

export function LayerOverShapes(props: PickingLayerProps): ReactElement {
  return (
    <>
      <PickingLayer {...props} />
      <Shapes />
      <Pickable id="glass" position={[-0.7, 0.9, 2]}>
        <mesh>
          <planeGeometry args={[1.2, 1.8]} />
          <meshBasicMaterial color="white" transparent opacity={0.3} depthWrite={false} />
        </mesh>
      </Pickable>
      <Outline of="hover" color="white" />
      <Outline color="#ffa62b" width={3} />
    </>
  )
}
