import { _roots, type RootState } from '@react-three/fiber'
import { expect, waitFor, within } from 'storybook/test'
import { Box3, Vector3, type Object3D } from 'three'

// Software WebGL takes seconds to compile a scene's shaders.
export const PATIENCE = { timeout: 30_000 }
// Orbit controls capture the pointer, which throws for any id but that of the browser's own mouse.
const MOUSE_POINTER_ID = navigator.userAgent.includes('Firefox') ? 0 : 1

export interface StoryDriver {
  /** Waits until the scene holds an object of that name and has drawn it. */
  find(name: string): Promise<Object3D>
  /** Clicks the canvas where a point in the world is drawn. */
  click(point: Vector3, modifiers?: EventModifierInit): void
  /** Drags through points in the world, as they are drawn. With no button held, it only moves the pointer. */
  drag(points: Vector3[], buttons?: 0 | 1): void
  cameraPosition(): Vector3
  expectPanelToName(ids: string[]): Promise<void>
  /** Waits until the canvas shows this exact `#rrggbb` colour. It needs `preserveDrawingBuffer`. */
  expectToShow(color: string): Promise<void>
  /** The canvas's pixels. It needs `preserveDrawingBuffer`. */
  picture(): ImageData
}

export function centreOf(object: Object3D): Vector3 {
  object.updateWorldMatrix(true, true)
  return new Box3().setFromObject(object).getCenter(new Vector3())
}

function nextFrame(): Promise<number> {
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

  const picture = (): ImageData => {
    const canvas = view().gl.domElement
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!
    copy.drawImage(canvas, 0, 0)
    return copy.getImageData(0, 0, canvas.width, canvas.height)
  }

  return {
    picture,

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

    cameraPosition: () => view().camera.position,

    async expectToShow(color) {
      const count = (): number => {
        const pixels = new DataView(picture().data.buffer)
        const wanted = Number.parseInt(`${color.slice(1)}ff`, 16)
        let found = 0
        for (let at = 0; at < pixels.byteLength; at += 4) if (pixels.getUint32(at) === wanted) found++
        return found
      }
      await waitFor(() => expect(count()).toBeGreaterThan(100), { ...PATIENCE, interval: 300 })
    },

    async expectPanelToName(ids) {
      const panel = within(storyElement).getByRole('region', { name: 'Selection' })
      const namedIds = (): string[] => Array.from(panel.querySelectorAll('li strong'), (name) => name.textContent)
      await waitFor(() => expect(namedIds()).toEqual(ids), PATIENCE)
    },
  }
}
