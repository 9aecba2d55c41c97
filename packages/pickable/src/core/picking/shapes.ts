import { PickingError } from '../errors.ts'
import { intersectRects, rectBetween } from '../rect.ts'
import type { Rect } from '../rect.ts'
import { toDevice } from '../ViewFrame.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import type { LassoPoints } from './Picker.ts'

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

/** The pixel of the spot that is nearest to its centre among those that `accepts`, as an offset into the window. */
export function nearestPixel(frame: ViewFrame, spot: Spot, accepts: (pixel: number) => boolean): number | null {
  const { window } = spot
  let best: number | null = null
  let bestDistance = spot.radius + 1e-9
  for (let pixel = 0; pixel < window.width * window.height; pixel++) {
    if (!accepts(pixel)) continue
    const across = (window.x + (pixel % window.width) - spot.column) / frame.scaleX
    const up = (window.y + Math.floor(pixel / window.width) - spot.row) / frame.scaleY
    const distance = Math.hypot(across, up)
    if (distance >= bestDistance) continue
    best = pixel
    bestDistance = distance
  }
  return best
}

/** The pixels inside a marquee or a lasso. */
export interface Area {
  window: Rect
  /** Runs of pixels whose centres are inside, as offsets into the window. */
  runs: [start: number, end: number][]
}

export function polygonOf(rect: Rect): LassoPoints {
  assertNumbers("A rectangle's x, y, width and height", rect?.x, rect?.y, rect?.width, rect?.height)
  const { x, y, width, height } = rect
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ]
}

const firstCentreFrom = (position: number): number => Math.ceil(position - 0.5)

export function areaInside(frame: ViewFrame, polygon: LassoPoints): Area {
  if (!Array.isArray(polygon)) throw new PickingError('invalid-argument', 'A lasso is an array of [x, y] points.')
  const low = [Infinity, Infinity]
  const high = [-Infinity, -Infinity]
  const points = polygon.map((point) => {
    assertNumbers("A lasso point's x and y", point?.[0], point?.[1])
    const device = toDevice(frame, point[0], point[1])
    device.forEach((value, axis) => {
      low[axis] = Math.min(low[axis]!, firstCentreFrom(value))
      high[axis] = Math.max(high[axis]!, firstCentreFrom(value))
    })
    return device
  })
  if (points.length < 3) return { window: rectBetween(0, 0, 0, 0), runs: [] }
  const window = intersectRects(rectBetween(low[0]!, low[1]!, high[0]!, high[1]!), frame.visible)

  const crossings = Array.from({ length: window.height }, (): number[] => [])
  points.forEach(([x0, y0], at) => {
    const [x1, y1] = points[(at + 1) % points.length]!
    const end = Math.min(firstCentreFrom(Math.max(y0, y1)), window.y + window.height)
    for (let row = Math.max(firstCentreFrom(Math.min(y0, y1)), window.y); row < end; row++) {
      const column = firstCentreFrom(x0 + ((row + 0.5 - y0) / (y1 - y0)) * (x1 - x0)) - window.x
      crossings[row - window.y]!.push(Math.max(0, Math.min(window.width, column)))
    }
  })
  const runs: Area['runs'] = []
  crossings.forEach((columns, row) => {
    const sorted = [...columns].sort((a, b) => a - b)
    for (let at = 0; at + 1 < sorted.length; at += 2) {
      runs.push([row * window.width + sorted[at]!, row * window.width + sorted[at + 1]!])
    }
  })
  return { window, runs }
}
