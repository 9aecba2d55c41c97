import { Canvas as FiberCanvas, type CanvasProps } from '@react-three/fiber'
import { createContext, use, type Context, type ReactElement } from 'react'
import type { WebGPURenderer } from 'three/webgpu'

export interface NodeRenderer {
  create(parameters: object): Promise<WebGPURenderer>
  /** It runs on WebGL2, by choice or for want of WebGPU. */
  isFallback: boolean
}

/** `null` leaves each Canvas its WebGLRenderer. */
export const RendererContext: Context<NodeRenderer | null> = createContext<NodeRenderer | null>(null)

/** fiber's Canvas, on the renderer that is chosen round it. The source that a story shows imports fiber's own. */
export function Canvas({ gl, ...props }: CanvasProps): ReactElement {
  const chosen = use(RendererContext)
  // An example that makes its own renderer keeps it.
  const create = typeof gl === 'function' ? undefined : chosen?.create
  return <FiberCanvas {...props} gl={create ? (defaults) => create({ ...defaults, ...gl }) : gl} />
}
