import type { ReactElement } from 'react'
import { Outline, PickingLayer } from 'react-three-pickable'
import { NodeImageEffect, type NodeEffect } from 'react-three-pickable/webgpu'
import { bloom } from 'three/addons/tsl/display/BloomNode.js'
import { screenCoordinate, screenSize, uv, vec3, vec4 } from 'three/tsl'
import { Shapes } from '../Shapes.tsx'

const MOSAIC: NodeEffect = {
  name: 'mosaic',
  setup: (image) => image.sample(uv().mul(screenSize).div(10).floor().add(0.5).mul(10).div(screenSize)),
}

const SCANLINES: NodeEffect = {
  name: 'scanlines',
  setup: (image) => image.mul(vec4(vec3(screenCoordinate.y.mul(0.8).sin().mul(0.25).add(0.75)), 1)),
}

const GLOW: NodeEffect = {
  name: 'glow',
  setup: (image) => image.add(vec4(bloom(image, 0.3, 0.2, 0.45).rgb, 0)),
}

export function NodeEffects({ order, glow }: { order?: number; glow?: boolean }): ReactElement {
  return (
    <>
      <PickingLayer />
      <Shapes />
      <NodeImageEffect effect={MOSAIC} order={order} />
      <NodeImageEffect effect={SCANLINES} />
      {glow && <NodeImageEffect effect={GLOW} order={2} />}
      <Outline color="#ffa62b" width={3} />
    </>
  )
}
