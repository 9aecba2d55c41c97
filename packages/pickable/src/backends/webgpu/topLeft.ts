import type { Rect } from '../../core/rect.ts'
import type { ViewFrame } from '../../core/ViewFrame.ts'

/** Between rows that count from the canvas's bottom, as core's do, and from its top, as WebGPU's and TSL's do. */
export function flipRect(rect: Rect, canvasHeight: number): Rect {
  return { ...rect, y: canvasHeight - rect.y - rect.height }
}

/** The canvas pixel at a destination's top left. A target of the effect chain holds only the view. */
export function originOf(destination: object | null, { viewport, buffer }: ViewFrame): [x: number, y: number] {
  return destination ? [viewport.x, flipRect(viewport, buffer.height).y] : [0, 0]
}
