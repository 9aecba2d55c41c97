import type { CanvasProps } from '@react-three/fiber'
import type { ComponentType } from 'react'
import type { PickingLayerProps } from 'react-three-pickable'
import type { WebGLRendererParameters } from 'three'
import type { Legend } from './legend.ts'

export interface KindProps {
  /** The second state. The same objects are changed in place, so that a stale cache shows. */
  changed: boolean
}

/** A small still scene whose colours alone say what a pick must name on each pixel. */
export interface Kind {
  name: string
  Scene: ComponentType<KindProps>
  legend: Legend
  canvas?: Pick<CanvasProps, 'shadows'> & { gl?: WebGLRendererParameters }
  layer?: PickingLayerProps
  /** It is a pixel or so wide, and therefore all edge. */
  thin?: boolean
  /** It takes a frame or more to follow a change of props. */
  lags?: boolean
}

/** Renderer options for a reversed depth buffer. The second is its name before r179. */
export const REVERSED_DEPTH: WebGLRendererParameters & { reverseDepthBuffer: boolean } = {
  reversedDepthBuffer: true,
  reverseDepthBuffer: true,
}

/** The Canvas props for a kind. The scenes are laid out for a canvas of 4:3 or wider. */
export function canvasPropsOf({ canvas }: Kind): CanvasProps {
  return {
    flat: true,
    camera: { position: [0, 0, 10], fov: 35, near: 1, far: 50 },
    ...canvas,
    gl: { antialias: false, preserveDrawingBuffer: true, ...canvas?.gl },
  }
}
