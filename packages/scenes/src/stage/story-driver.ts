import { _roots, type RootState } from '@react-three/fiber'
import { expect, waitFor, within } from 'storybook/test'
import { Box3, Vector3, type Object3D } from 'three'

// Software WebGL takes seconds to compile a scene's shaders.
export const PATIENCE = { timeout: 30_000 }
// Orbit controls capture the pointer, which throws for any id but that of the browser's own mouse.
const MOUSE_POINTER_ID = navigator.userAgent.includes('Firefox') ? 0 : 1

type Pixel = [x: number, y: number]

export interface StoryDriver {
  /** Waits until the scene holds an object of that name and has drawn it. */
  find(name: string): Promise<Object3D>
  /** Clicks the canvas where a point in the world is drawn. */
  click(point: Vector3, modifiers?: EventModifierInit): void
  /** Drags through points in the world, as they are drawn. With no button held, it only moves the pointer. */
  drag(points: Vector3[], buttons?: 0 | 1): void
  /** Puts the button down there. A move with no button held lifts it. */
  press(point: Vector3, modifiers?: EventModifierInit): void
  /** Moves the pointer there with the button down. */
  pull(point: Vector3): void
  /** Takes the pointer off the canvas. */
  leave(): void
  /** Checks what a drag did: at once, or in time on a WebGPURenderer, which cannot wait for the pick that starts it. */
  afterDrag(check: () => Promise<void>): Promise<void>
  /** Draws no frames meanwhile. A software GPU falls ever further behind an animation, and picks queue behind it. */
  withoutFrames(work: () => Promise<void>): Promise<void>
  cameraPosition(): Vector3
  renderer(): RootState['gl']
  /** The pixel of `picture()` where a point in the world is drawn. */
  pixelOf(point: Vector3): Pixel
  expectPanelToName(ids: string[]): Promise<void>
  /** Waits until the canvas shows this exact `#rrggbb` colour. */
  expectToShow(color: string): Promise<void>
  /** The pixels of this exact `#rrggbb` colour. */
  pixelsIn(color: string): Promise<Pixel[]>
  /** The canvas's pixels. A WebGLRenderer needs `preserveDrawingBuffer`. */
  picture(): Promise<ImageData>
}

export function centreOf(object: Object3D): Vector3 {
  object.updateWorldMatrix(true, true)
  return new Box3().setFromObject(object).getCenter(new Vector3())
}

export function nextFrame(): Promise<number> {
  return new Promise((resolve) => requestAnimationFrame(resolve))
}

/** What a play function needs to use a `<Stage>` as a person would. */
export function driveStory(storyElement: HTMLElement): StoryDriver {
  const view = (): RootState => {
    const canvas = storyElement.querySelector('canvas')
    const root = canvas && _roots.get(canvas)
    if (!root) throw new Error('The story has no canvas yet.')
    return root.store.getState()
  }

  // Not `userEvent`: it waits between events, and a moving object would have left the spot.
  const send = (type: string, point: Vector3, init?: PointerEventInit): void => {
    const { camera, gl } = view()
    const { x, y } = point.clone().project(camera)
    const { left, top, width, height } = gl.domElement.getBoundingClientRect()
    const position = { clientX: left + ((1 + x) / 2) * width, clientY: top + ((1 - y) / 2) * height }
    const mouse = { bubbles: true, isPrimary: true, pointerType: 'mouse', pointerId: MOUSE_POINTER_ID }
    gl.domElement.dispatchEvent(new PointerEvent(type, { ...init, ...mouse, ...position }))
  }

  const isNodeRenderer = (): boolean => 'isWebGPURenderer' in view().gl

  const picture = async (): Promise<ImageData> => {
    if (isNodeRenderer()) {
      // Its canvas can be read only in the task that drew it.
      view().invalidate()
      await nextFrame()
    }
    const canvas = view().gl.domElement
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!
    copy.drawImage(canvas, 0, 0)
    return copy.getImageData(0, 0, canvas.width, canvas.height)
  }

  const pixelsIn = async (color: string): Promise<Pixel[]> => {
    const { data, width } = await picture()
    const pixels = new DataView(data.buffer)
    const wanted = Number.parseInt(`${color.slice(1)}ff`, 16)
    const found: Pixel[] = []
    for (let at = 0; at < data.length / 4; at++)
      if (pixels.getUint32(at * 4) === wanted) found.push([at % width, Math.floor(at / width)])
    return found
  }

  return {
    picture,
    pixelsIn,

    async find(name) {
      const found = await waitFor(() => {
        const object = view().scene.getObjectByName(name)
        if (!object) throw new Error(`The scene has no object named ${name}.`)
        return object
      }, PATIENCE)
      await nextFrame()
      await nextFrame()
      return found
    },

    click(point, modifiers) {
      send('pointerdown', point, { ...modifiers, buttons: 1 })
      send('pointerup', point, modifiers)
    },

    drag(points, buttons = 1) {
      if (buttons) send('pointerdown', points[0]!, { buttons })
      for (const point of points) send('pointermove', point, { buttons, button: -1 })
      if (buttons) send('pointerup', points.at(-1)!)
    },

    press: (point, modifiers) => send('pointerdown', point, { ...modifiers, buttons: 1 }),

    pull: (point) => send('pointermove', point, { buttons: 1, button: -1 }),

    async withoutFrames(work) {
      const { frameloop, setFrameloop, invalidate } = view()
      setFrameloop('never')
      try {
        await work()
      } finally {
        setFrameloop(frameloop)
        invalidate()
      }
    },

    leave() {
      for (const type of ['pointerout', 'pointerleave']) send(type, new Vector3())
    },

    cameraPosition: () => view().camera.position,

    renderer: () => view().gl,

    pixelOf(point) {
      const { camera, gl } = view()
      const { x, y } = point.clone().project(camera)
      return [Math.floor(((1 + x) / 2) * gl.domElement.width), Math.floor(((1 - y) / 2) * gl.domElement.height)]
    },

    async expectToShow(color) {
      await waitFor(async () => expect((await pixelsIn(color)).length).toBeGreaterThan(100), {
        ...PATIENCE,
        interval: 300,
      })
    },

    async afterDrag(check) {
      await (isNodeRenderer() ? waitFor(check, PATIENCE) : check())
    },

    async expectPanelToName(ids) {
      const panel = within(storyElement).getByRole('region', { name: 'Selection' })
      const namedIds = (): string[] => Array.from(panel.querySelectorAll('li strong'), (name) => name.textContent)
      await waitFor(() => expect(namedIds()).toEqual(ids), PATIENCE)
    },
  }
}
