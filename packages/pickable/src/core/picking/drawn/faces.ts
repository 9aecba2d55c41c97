import { Vector3 } from 'three'
import type { IdBuffer } from '../../backend/IdBuffer.ts'
import { NO_ID } from '../../pickIds.ts'
import { areaOf } from '../../rect.ts'
import type { PickList } from '../PickList.ts'
import { Screen } from './Screen.ts'
import type { DrawnShape } from './Shape.ts'

/** The GPU rounds corners, and draws a wireframe's edges astride them, so a pixel may be this far outside its face. */
const SLACK = 0.75
/** Being a pixel outside a face counts as much as being this many pixels' widths before or behind it. */
const OUTSIDE_COST = 64

/**
 * No GPU that we draw on says which triangle a pixel is in. This goes over the faces that are numbered, and gives each
 * pixel of their meshes the one that covers it at the depth that the ID pass found.
 */
export function withFaces(buffer: IdBuffer, list: PickList, drawn: ReadonlyMap<number, DrawnShape>): IdBuffer {
  const { x: left, y: bottom, width, height } = list.window
  const depths = new Float32Array(areaOf(list.window))
  const shown = new Set<number>()
  for (let pixel = 0; pixel < depths.length; pixel++) {
    if (!drawn.get(buffer.idAt(pixel))?.byFace) continue
    shown.add(buffer.idAt(pixel))
    depths[pixel] = buffer.sample(pixel).z
  }
  if (shown.size === 0) return buffer
  const faces = new Uint32Array(depths.length)
  const costs = new Float32Array(depths.length).fill(Infinity)
  const corners = [new Vector3(), new Vector3(), new Vector3()] as const
  const edges = [new Vector3(), new Vector3(), new Vector3()] as const
  const [point, eyeZ] = [new Vector3(), new Vector3()]

  for (const id of shown) {
    const { shape } = drawn.get(id)!
    const { pass } = list.targetOf(id)!
    const screen = new Screen(pass, list.cameras.get(pass)!)
    if (shape.corners !== 3 || !shape.select(0)) continue
    shape.forEachPrimitive((element, { material }) => {
      let [x0, y0, x1, y1] = [Infinity, Infinity, -Infinity, -Infinity]
      let behind = 0
      for (let at = 0; at < 3; at++) {
        if (!shape.vertexAt(shape.vertexOf(element + at), point)) return
        const { x, y, z: w } = screen.homogeneous(point.applyMatrix4(shape.toWorld), corners[at])
        eyeZ.setComponent(at, point.applyMatrix4(screen.worldToEye).z)
        if (!(w > 0)) behind++
        x0 = Math.min(x0, x / w)
        y0 = Math.min(y0, y / w)
        x1 = Math.max(x1, x / w)
        y1 = Math.max(y1, y / w)
      }
      if (behind === 3) return
      // A face that reaches behind the eye may be anywhere on the screen.
      const firstColumn = behind ? 0 : Math.max(0, Math.ceil(x0 - SLACK - 0.5 - left))
      const lastColumn = Math.min(width - 1, behind ? Infinity : Math.floor(x1 + SLACK - 0.5 - left))
      const firstRow = behind ? 0 : Math.max(0, Math.ceil(y0 - SLACK - 0.5 - bottom))
      const lastRow = Math.min(height - 1, behind ? Infinity : Math.floor(y1 + SLACK - 0.5 - bottom))
      if (firstColumn > lastColumn || firstRow > lastRow) return

      // In homogeneous coordinates, each of these gives a corner's weight at a pixel, over that pixel's w.
      const [a, b, c] = edges
      edges.forEach((edge, at) => edge.crossVectors(corners[(at + 1) % 3]!, corners[(at + 2) % 3]!))
      const area = a.dot(corners[0])
      if (area === 0 || !shape.showsSide(material, area)) return
      const [perA, perB, perC] = edges.map((edge) => 1 / Math.hypot(edge.divideScalar(area).x, edge.y)) as [
        number,
        number,
        number,
      ]
      for (let row = firstRow; row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) {
          const pixel = row * width + column
          if (buffer.idAt(pixel) !== id) continue
          point.set(left + column + 0.5, bottom + row + 0.5, 1)
          const [ofA, ofB, ofC] = [a.dot(point), b.dot(point), c.dot(point)]
          const outside = Math.max(0, -ofA * perA, -ofB * perB, -ofC * perC)
          if (outside > SLACK) continue
          const w = 1 / (ofA + ofB + ofC)
          const apart = Math.abs((ofA * eyeZ.x + ofB * eyeZ.y + ofC * eyeZ.z) * w - depths[pixel]!)
          const cost = Math.fround(outside * OUTSIDE_COST + apart / screen.pixelSizeAt(w))
          if (!(cost <= costs[pixel]!)) continue
          costs[pixel] = cost
          faces[pixel] = Math.floor(element / 3)
        }
      }
    })
  }
  return {
    idAt: (pixel) => (shown.has(buffer.idAt(pixel)) && costs[pixel] === Infinity ? NO_ID : buffer.idAt(pixel)),
    indexAt: (pixel) => (costs[pixel]! < Infinity ? faces[pixel]! : buffer.indexAt(pixel)),
    sample: (pixel) => buffer.sample(pixel),
  }
}
