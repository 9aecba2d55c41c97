import type { IdBuffer } from '../../backend/IdBuffer.ts'
import { PickingError } from '../../errors.ts'
import { intersectRects, rectBetween } from '../../rect.ts'
import type { Rect } from '../../rect.ts'
import { toDevice } from '../../ViewFrame.ts'
import type { ViewFrame } from '../../ViewFrame.ts'
import type { LassoPoints } from '../Picker.ts'
import type { PickList } from '../PickList.ts'
import type { PickTarget } from '../PickTarget.ts'
import { assertNumbers } from '../spot.ts'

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

/** Visits what a click would select on the area's pixels, once for each run of them. */
export function forEachSelectable(
  buffer: IdBuffer,
  list: PickList,
  area: Area,
  visit: (selects: NonNullable<PickTarget['selects']>, index: number | undefined) => void,
): void {
  let lastId = 0
  let lastIndex = 0
  for (const [start, end] of area.runs) {
    for (let pixel = start; pixel < end; pixel++) {
      const id = buffer.idAt(pixel)
      const index = buffer.indexAt(pixel)
      if (id === lastId && index === lastIndex) continue
      lastId = id
      lastIndex = index
      const selects = list.targetOf(id)?.selects
      if (selects) visit(selects, selects.indexed ? index : undefined)
    }
  }
}
