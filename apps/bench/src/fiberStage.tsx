import { createRoot, extend, flushSync } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { createPickingStore, PickingProvider } from 'react-three-pickable'
import type { PickingStore } from 'react-three-pickable'
import * as THREE from 'three'
import type { PerspectiveCamera, Scene, WebGLRenderer } from 'three'
import { createCamera, createRenderer, HEIGHT, releaseRenderer, waitForGpu, WIDTH } from './gpu.ts'

export interface FiberStage {
  renderer: WebGLRenderer
  scene: Scene
  camera: PerspectiveCamera
  store: PickingStore
  /** Commits before it returns. */
  show(children: ReactNode): void
  /** Draws one frame, and returns when the GPU has finished it. `time` is what fiber's clock reads, in seconds. */
  frame(time?: number): void
}

/** A fiber root under a PickingProvider that draws only when asked, for as long as the work lasts. */
export async function onFiberStage<Result>(work: (stage: FiberStage) => Promise<Result>): Promise<Result> {
  extend(THREE as never)
  const [renderer, scene, camera, store] = [createRenderer(), new THREE.Scene(), createCamera(), createPickingStore()]
  const root = createRoot(renderer.domElement)
  const size = { width: WIDTH, height: HEIGHT, top: 0, left: 0 }
  await root.configure({ gl: renderer, scene, camera, size, dpr: 1, frameloop: 'never' })
  const fiber = root.render(null)
  const show = (children: ReactNode): void =>
    void flushSync(() => root.render(<PickingProvider store={store}>{children}</PickingProvider>))
  const frame = (time: number = performance.now() / 1000): void => {
    fiber.getState().advance(time)
    waitForGpu(renderer)
  }
  try {
    show(null)
    return await work({ renderer, scene, camera, store, show, frame })
  } finally {
    root.unmount()
    releaseRenderer(renderer)
  }
}
