import type { ReactElement } from 'react'
import { Outline, PickingLayer, type OutlineProps } from 'react-three-pickable'
import { Shapes } from '../Shapes.tsx'

export function OutlinedShapes(props: OutlineProps): ReactElement {
  return (
    <>
      <PickingLayer hover />
      <Shapes />
      <Outline {...props} />
    </>
  )
}
