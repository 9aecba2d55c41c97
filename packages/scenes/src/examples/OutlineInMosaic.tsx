import { useState, type ReactElement } from 'react'
import { ImageEffect, Outline, PickingLayer, type OutlineProps } from 'react-three-pickable'
import { MOSAIC, shaderEffect } from '../shaderEffect.ts'
import { Shapes } from '../Shapes.tsx'

export function OutlineInMosaic(props: OutlineProps): ReactElement {
  const [mosaic] = useState(() => shaderEffect('mosaic', MOSAIC))
  return (
    <>
      <Outline color="#ffa62b" width={6} {...props} />
      <ImageEffect effect={mosaic} />
      <PickingLayer />
      <Shapes />
    </>
  )
}
