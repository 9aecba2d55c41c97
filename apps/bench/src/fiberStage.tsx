import type { WebGLRenderer } from 'three'
import { createFiberRoot } from './fiberRoot.tsx'
import type { FiberRoot } from './fiberRoot.tsx'
import { createRenderer, releaseRenderer, waitForGpu } from './gpu.ts'

export interface FiberStage extends Omit<FiberRoot, 'advance' | 'unmount'> {
  renderer: WebGLRenderer
  /** Draws one frame, and returns when the GPU has finished it. `time` is what fiber's clock reads, in seconds. */
  frame(time?: number): void
}

/** A fiber root on WebGL, for as long as the work lasts. */
export async function onFiberStage<Result>(work: (stage: FiberStage) => Promise<Result>): Promise<Result> {
  const renderer = createRenderer()
  const { advance, unmount, ...root } = await createFiberRoot(renderer)
  const frame = (time: number = performance.now() / 1000): void => {
    advance(time)
    waitForGpu(renderer)
  }
  try {
    return await work({ ...root, renderer, frame })
  } finally {
    unmount()
    releaseRenderer(renderer)
  }
}
