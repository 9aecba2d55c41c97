import type { CanvasProps } from '@react-three/fiber'
import type { ComponentType } from 'react'
import type { PickingLayerProps } from 'react-three-pickable'
import type { WebGLRendererParameters } from 'three'
import type { Legend } from './legend.ts'

export interface KindProps {
  /** The second state. The same objects are changed in place, so that a stale cache shows. */
  changed: boolean
}

/** Where the frame's colours alone do not say where the subject's outline must run. */
export interface OutlineTraits {
  /** `other` paints over the subject without being nearer in the depth buffer, by which hidden parts are told. */
  coveredByOrder?: boolean
  /** Depth hides a part of the subject, though the frame shows nothing but the backdrop there. */
  coveredUnseen?: boolean
  /** The layer's, for a soft edge to be outlined where its hue turns. */
  alphaThreshold?: number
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
  /** It has more items than there are hues, so the legend gives an index's remainder by this. */
  indexModulo?: number
  /** It takes a frame or more to follow a change of props. */
  lags?: boolean
  /** three's Raycaster is right on it. That it is wrong on all the others shows that the oracle can tell. */
  raycastable?: boolean
  outline?: OutlineTraits
  /** A ghost of the subject is more than a mixture of it and what is behind: it still glows, or casts a shadow there. */
  ghostLeavesTrace?: boolean
  /** Its second state comes when the renderer's clock has moved this far. */
  secondsToChange?: number
  /** Why WebGPURenderer cannot draw it, on either of its back ends. */
  notOnWebGpuRenderer?: string
  /** Why WebGPURenderer cannot draw it where it runs on WebGPU. */
  notOnWebGpu?: string
  /** Why WebGPURenderer cannot draw it on a compatibility device. */
  notOnCompatibility?: string
  /** Why WebGPURenderer cannot draw it where it falls back to WebGL2. */
  notOnWebGl2Fallback?: string
}

/** The reasons for `notOnWebGpuRenderer` that many kinds share. */
export const NEEDS_GLSL = 'It has a ShaderMaterial, and GLSL is not run.'
export const NEEDS_HOOK = 'It is shaped by onBeforeCompile, which is not called.'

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
