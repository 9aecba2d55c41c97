import type { ReactElement } from 'react'
import { Outline, PickingLayer, type PickingLayerProps } from 'react-three-pickable'
import { Shapes } from '../Shapes.tsx'

export function LayerOverShapes(props: PickingLayerProps): ReactElement {
  return (
    <>
      <PickingLayer {...props} />
      <Shapes />
      <Outline of="hover" color="white" />
      <Outline color="#ffa62b" width={3} />
    </>
  )
}
