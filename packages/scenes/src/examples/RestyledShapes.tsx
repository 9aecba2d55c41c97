import type { ReactElement } from 'react'
import { Appearance, PickingLayer, type AppearanceProps } from 'react-three-pickable'
import { Shapes } from '../Shapes.tsx'

export function RestyledShapes(props: AppearanceProps): ReactElement {
  return (
    <>
      <PickingLayer hover />
      <Shapes />
      <Appearance {...props} />
      <Appearance of="hover" color="gold" />
    </>
  )
}
