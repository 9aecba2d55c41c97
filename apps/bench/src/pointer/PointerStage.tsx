import { events } from '@react-three/fiber'
import type { ThreeEvent } from '@react-three/fiber'
import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import type { ReactNode } from 'react'
import type { PickingStore } from 'react-three-pickable'
import { createFiberRoot } from '../fiberRoot.tsx'
import type { FiberRoot } from '../fiberRoot.tsx'
import { createRenderer, HEIGHT, releaseRenderer, waitForGpu, WIDTH } from '../gpu.ts'
import { canvasApart, placed } from '../mouse.ts'
import { keyOf, MISS } from '../picking/Method.ts'
import { rayPicker } from '../picking/rays.ts'
import { clocked } from '../timing.ts'
import { TaskClock } from './TaskClock.ts'
import { prototypeOf, wrapMethods } from './wrapMethods.ts'

export type Api = 'WebGL' | 'WebGPU'

export const STAGE_KEY =
  'The meshes move in each frame, with no PickStatic. A frame does all its work but the draw calls themselves, which ' +
  'take seconds in software. Picks do draw.'

/** A pixel, with what the Raycaster finds there and how long that took. */
export interface Aim {
  x: number
  y: number
  key: number
  time: number
}

export interface PointerStage {
  canvas: HTMLElement
  store: PickingStore
  clock: TaskClock
  /** Shows the scene with this layer. The meshes stay the same objects. */
  show(layer: ReactNode): void
  /** Moves the scene on by that many seconds, and submits a frame. */
  advance(seconds: number): void
  /** Waits for the GPU. On WebGL it does so before it returns. */
  finish(): void | Promise<void>
  cast(x: number, y: number): Promise<Aim>
  /** The next seeded pixel that shows a mesh. */
  aim(): Promise<Aim>
  /** Sends events to fiber's own handlers, on one group round the scene. Gives the time and the key that they heard. */
  askFiber(sent: readonly Event[]): Promise<{ time: number; key: number }>
}

interface Device {
  root: FiberRoot
  canvas: HTMLCanvasElement
  /** What has the draw calls, and their names. */
  draws: [object, string[]]
  startFrame?(): void
  finish(): void | Promise<void>
  release(): unknown
}

async function openWebGl(): Promise<Device> {
  const renderer = createRenderer()
  return {
    root: await createFiberRoot(renderer),
    canvas: renderer.domElement,
    draws: [renderer.getContext(), ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']],
    finish: () => waitForGpu(renderer),
    release: () => releaseRenderer(renderer),
  }
}

async function openWebGpu(): Promise<Device> {
  const { webgpu } = await import('react-three-pickable/webgpu')
  const { createNodeRenderer, waitForQueue } = await import('../webgpu/nodeRenderer.ts')
  const renderer = await createNodeRenderer()
  return {
    root: await createFiberRoot(renderer, webgpu),
    canvas: renderer.domElement,
    draws: [prototypeOf('GPURenderPassEncoder'), ['draw', 'drawIndexed']],
    startFrame: () => renderer.updateFrame(),
    finish: () => waitForQueue(renderer),
    release: () => renderer.dispose(),
  }
}

/** A scene on a canvas that hears the mouse, for as long as the work lasts. */
export async function onPointerStage<Result>(
  api: Api,
  content: ReactNode,
  work: (stage: PointerStage) => Promise<Result>,
): Promise<Result> {
  const { root, canvas, draws, startFrame, finish, release } = await (api === 'WebGL' ? openWebGl() : openWebGpu())
  document.body.append(placed(canvas))
  let [isMuted, now, heard] = [false, 0, MISS]
  // Below three, so that all its work stays, and so does ours on each draw.
  const unmute = wrapMethods(
    ...draws,
    (draw) =>
      function (...args) {
        if (!isMuted) draw.apply(this, args)
      },
  )

  const { compute, handlers } = events(root.fiber)
  root.fiber.getState().setEvents({ compute })
  const { onPointerDown, onPointerUp, onPointerMove, onClick } = handlers!
  const peer = canvasApart({
    pointerdown: onPointerDown,
    pointerup: onPointerUp,
    pointermove: onPointerMove,
    click: onClick,
  })
  const hear = (event: ThreeEvent<MouseEvent>): void => {
    event.stopPropagation()
    heard = keyOf(event.object)
  }
  const scene = (
    <group onClick={hear} onPointerMove={hear}>
      <ambientLight />
      <directionalLight position={[1, 2, 3]} />
      {content}
    </group>
  )

  const [ray, random, clock] = [rayPicker({ ...root, renderer: null }), seededRandom(1), new TaskClock()]
  const cast = async (x: number, y: number): Promise<Aim> => {
    const { time, result } = await clocked(() => ray.pick(x, y))
    return { x, y, key: result, time }
  }
  const stage: PointerStage = {
    canvas,
    store: root.store,
    clock,
    finish,
    cast,
    show: (layer) =>
      root.show(
        <>
          {layer}
          {scene}
        </>,
      ),
    advance(seconds) {
      isMuted = true
      startFrame?.()
      root.advance((now += seconds))
      isMuted = false
    },
    async aim() {
      const aim = await cast(Math.floor(random() * WIDTH), Math.floor(random() * HEIGHT))
      return aim.key === MISS ? stage.aim() : aim
    },
    async askFiber(sent) {
      heard = MISS
      const { time } = await clocked(() => sent.forEach((event) => peer.dispatchEvent(event)))
      return { time, key: heard }
    },
  }
  try {
    return await work(stage)
  } finally {
    clock.dispose()
    unmute()
    root.unmount()
    canvas.remove()
    await release()
  }
}
