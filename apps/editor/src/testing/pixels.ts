import { addAfterEffect } from '@react-three/fiber'
import type { Editor } from '../state/Editor.ts'

/** The canvas as its next frame leaves it. `at` takes client coordinates. */
export function nextFrame(editor: Editor) {
  return new Promise<{ data: Uint8ClampedArray; at(point: readonly number[]): number[] }>((resolve) => {
    const stop = addAfterEffect(() => {
      stop()
      const canvas = document.querySelector('canvas')
      const { left, top } = canvas.getBoundingClientRect()
      const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')
      context.drawImage(canvas, 0, 0)
      const { data, width } = context.getImageData(0, 0, canvas.width, canvas.height)
      const at = ([x, y]) => {
        const start = 4 * (Math.floor(y - top) * width + Math.floor(x - left))
        return Array.from(data.subarray(start, start + 4))
      }
      resolve({ data, at })
    })
    editor.viewpoint.onJump()
  })
}
