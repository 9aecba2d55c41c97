import { useState, type ReactElement } from 'react'
import { ImageEffect, Outline, PickingLayer } from 'react-three-pickable'
import { MOSAIC, SCANLINES, shaderEffect } from '../shaderEffect.ts'
import { Shapes } from '../Shapes.tsx'

export function TwoEffects({ order }: { order?: number }): ReactElement {
  const [mosaic] = useState(() => shaderEffect('mosaic', MOSAIC))
  const [scanlines] = useState(() => shaderEffect('scanlines', SCANLINES))
  return (
    <>
      <PickingLayer />
      <Shapes />
      <ImageEffect effect={mosaic} order={order} />
      <ImageEffect effect={scanlines} />
      <Outline color="#ffa62b" width={3} />
    </>
  )
}
