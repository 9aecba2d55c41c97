import { PickingError } from '../errors.ts'
import { intersectRects, rectBetween } from '../rect.ts'
import type { Rect } from '../rect.ts'
import { toDevice } from '../ViewFrame.ts'
import type { ViewFrame } from '../ViewFrame.ts'

// The device pixels that a query asks about.

export function assertNumbers(what: string, ...values: unknown[]): void {
  if (values.every(Number.isFinite)) return
  throw new PickingError('invalid-argument', `${what} must be finite numbers, not ${values.map(String).join(', ')}.`)
}

/** The pixels round a pointer's position. */
export interface Spot {
  /** The exact position, in device pixels. */
  x: number
  y: number
  /** The pixel that it falls in. */
  column: number
  row: number
  radius: number
  /** Empty when the position is outside the view. */
  window: Rect
}

export function spotAt(frame: ViewFrame, cssX: number, cssY: number, radius: number = 0): Spot {
  assertNumbers("A pick's x, y and radius", cssX, cssY, radius)
  if (radius < 0) throw new PickingError('invalid-argument', `A pick's radius cannot be negative: ${radius}.`)
  const [x, y] = toDevice(frame, cssX, cssY)
  const { visible, css } = frame
  // Rows run upwards, so a position on the line between two belongs to the lower.
  let column = Math.floor(x + 1e-6)
  let row = Math.ceil(y - 1e-6) - 1
  const inside = cssX >= 0 && cssY >= 0 && cssX < css.width && cssY < css.height
  // A view's edge is rounded to whole pixels, so its first and last fraction of one may lie just outside.
  if (column === visible.x - 1) column++
  else if (column === visible.x + visible.width) column--
  if (row === visible.y - 1) row++
  else if (row === visible.y + visible.height) row--
  const reachX = Math.ceil(radius * frame.scaleX)
  const reachY = Math.ceil(radius * frame.scaleY)
  const round = rectBetween(column - reachX, row - reachY, column + reachX + 1, row + reachY + 1)
  return { x, y, column, row, radius, window: inside ? intersectRects(round, visible) : rectBetween(0, 0, 0, 0) }
}

/** How far a pixel of the spot's window is from its centre, in CSS pixels. Infinite outside the radius. */
export function offsetOf(frame: ViewFrame, { window, column, row, radius }: Spot, pixel: number): number {
  const across = (window.x + (pixel % window.width) - column) / frame.scaleX
  const up = (window.y + Math.floor(pixel / window.width) - row) / frame.scaleY
  const offset = Math.hypot(across, up)
  return offset < radius + 1e-9 ? offset : Infinity
}
