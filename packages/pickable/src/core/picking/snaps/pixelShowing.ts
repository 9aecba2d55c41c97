import { Vector3 } from 'three'
import type { IdBuffer } from '../../backend/IdBuffer.ts'
import { NO_ID } from '../../pickIds.ts'
import { toNormalized } from '../../ViewFrame.ts'
import type { PickList } from '../PickList.ts'
import type { Item } from './Patch.ts'

/** How many device pixels from a corner its own object must show. A sharp tip covers none that is nearer. */
export const SNAP_MARGIN: number = 2

/**
 * A pixel next to a point of the primitive at `element`, if the point can be seen. The ID pass decides: the point's own
 * item must show beside it, and nothing in front of it.
 */
export function pixelShowing(
  buffer: IdBuffer,
  list: PickList,
  item: Item,
  element: number,
  point: Vector3,
): number | undefined {
  const { window } = list
  const { screen, drawn } = item
  const { x, y, z: w } = screen.homogeneous(point)
  const inEye = point.clone().applyMatrix4(screen.worldToEye)
  const pixelSize = screen.pixelSizeAt(w)
  const { hasNormal } = list.targetOf(item.id)!
  const index = drawn.indexIsVertex ? drawn.shape.vertexOf(element) : item.index
  const isOwn = (pixel: number): boolean =>
    buffer.idAt(pixel) === item.id && (index === undefined || buffer.indexAt(pixel) === index)
  /** How far the point is behind the plane of what shows at a pixel, in pixels' widths. */
  const behind = (column: number, row: number, pixel: number): number => {
    const { z, normal } = buffer.sample(pixel)
    const ray = screen.camera.eyeRay(toNormalized(screen.viewport, column + 0.5, row + 0.5))
    const away = normal && list.targetOf(buffer.idAt(pixel))?.hasNormal !== false ? normal : ray.direction
    const apart = ray.at(z / ray.direction.z, new Vector3()).sub(inEye)
    return (-apart.dot(away) * Math.sign(away.dot(ray.direction))) / pixelSize
  }

  let best: number | undefined
  let least = Infinity
  const [ownColumn, ownRow] = [Math.floor(x / w), Math.floor(y / w)]
  for (let row = ownRow - SNAP_MARGIN; row <= ownRow + SNAP_MARGIN; row++) {
    for (let column = ownColumn - SNAP_MARGIN; column <= ownColumn + SNAP_MARGIN; column++) {
      if (column < window.x || column >= window.x + window.width || row < window.y || row >= window.y + window.height)
        continue
      const pixel = (row - window.y) * window.width + column - window.x
      const id = buffer.idAt(pixel)
      if (id === NO_ID) continue
      const isOverlay = (list.targetOf(id)?.pass ?? list.targetOf(item.id)!.pass) !== list.targetOf(item.id)!.pass
      const mayHide = column === ownColumn && row === ownRow && (hasNormal || !isOwn(pixel))
      if (mayHide && (isOverlay || behind(column, row, pixel) > 0.5)) return undefined
      const offset = Math.hypot(column + 0.5 - x / w, row + 0.5 - y / w)
      if (!isOwn(pixel) || offset >= least || (hasNormal && Math.abs(behind(column, row, pixel)) > 1)) continue
      best = pixel
      least = offset
    }
  }
  return best
}
