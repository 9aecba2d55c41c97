import { createRoot, extend, flushSync } from '@react-three/fiber'
import type { Renderer, RootStore } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { createPickingStore, PickingProvider } from 'react-three-pickable'
import type { PickingProviderProps, PickingStore } from 'react-three-pickable'
import * as THREE from 'three'
import { createCamera, HEIGHT, WIDTH } from './gpu.ts'

export interface FiberRoot {
  scene: THREE.Scene
  camera: THREE.PerspectiveCamera
  store: PickingStore
  fiber: RootStore
  /** Commits before it returns. */
  show(children: ReactNode): void
  /** Submits one frame. `time` is what fiber's clock reads, in seconds. */
  advance(time: number): void
  unmount(): void
}

/** A fiber root under a PickingProvider that draws only when asked. */
export async function createFiberRoot(
  gl: Renderer & { domElement: HTMLCanvasElement },
  backend?: PickingProviderProps['backend'],
): Promise<FiberRoot> {
  extend(THREE as never)
  const [scene, camera, store] = [new THREE.Scene(), createCamera(), createPickingStore()]
  const root = createRoot(gl.domElement)
  const size = { width: WIDTH, height: HEIGHT, top: 0, left: 0 }
  await root.configure({ gl, scene, camera, size, dpr: 1, frameloop: 'never' })
  const fiber = root.render(null)
  const show = (children: ReactNode): void =>
    void flushSync(() =>
      root.render(
        <PickingProvider store={store} backend={backend}>
          {children}
        </PickingProvider>,
      ),
    )
  show(null)
  return {
    scene,
    camera,
    store,
    fiber,
    show,
    advance: (time) => fiber.getState().advance(time),
    unmount: () => root.unmount(),
  }
}
