import { Line3, Matrix4, Quaternion, Vector3 } from 'three'
import type { Coordinate } from './shape.ts'

/** Triangles in world space, with an alpha for each vertex. */
export interface Triangles {
  positions: number[]
  colors: number[]
}

const TURN = 2 * Math.PI
const RING_LINES = 32
const Z = new Vector3(0, 0, 1)
type Corner = readonly [x: number, y: number, z: number]

/**
 * Adds one coordinate's axis, range and value. `size` is the dial's radius, and `link` where the needle points, in the frame.
 * Returns the lines, in world space, by which it can be dragged.
 */
export function addCoordinate(
  into: Triangles,
  coordinate: Coordinate,
  value: number,
  frame: Matrix4,
  size: number,
  link: Vector3,
): Line3[] {
  const toAxis = new Quaternion().setFromUnitVectors(Z, coordinate.axis)
  const { x, y } = link.clone().applyQuaternion(toAxis.clone().invert())
  const zero = coordinate.kind === 'rotation' && Math.hypot(x, y) > link.length() / 10 ? Math.atan2(y, x) - value : 0
  const toWorld = new Matrix4()
    .makeRotationFromQuaternion(toAxis)
    .multiply(new Matrix4().makeRotationZ(zero))
    .premultiply(frame)
  const quad = (alpha: number, ...corners: Corner[]): void => {
    for (const at of [0, 1, 2, 0, 2, 3]) {
      new Vector3(...corners[at]!).applyMatrix4(toWorld).toArray(into.positions, into.positions.length)
      into.colors.push(1, 1, 1, alpha)
    }
  }
  // Two crossed strips, so that it shows from every side.
  const rod = (alpha: number, from: number, to: number, half: number): void => {
    quad(alpha, [-half, 0, from], [half, 0, from], [half, 0, to], [-half, 0, to])
    quad(alpha, [0, -half, from], [0, half, from], [0, half, to], [0, -half, to])
  }
  const arc = (alpha: number, from: number, to: number, inner: number, outer: number): void => {
    const steps = Math.ceil(Math.abs(to - from) * 12)
    const at = (step: number, radius: number): Corner => {
      const angle = from + ((to - from) * step) / steps
      return [Math.cos(angle) * radius * size, Math.sin(angle) * radius * size, 0]
    }
    for (let step = 0; step < steps; step++)
      quad(alpha, at(step, inner), at(step, outer), at(step + 1, outer), at(step + 1, inner))
  }

  const lineBetween = (from: Corner, to: Corner): Line3 =>
    new Line3(new Vector3(...from), new Vector3(...to)).applyMatrix4(toWorld)
  const { min, max } = coordinate
  const stops = [min, max].filter(Number.isFinite)
  const line = size * 0.02
  if (coordinate.kind === 'translation') {
    rod(0.7, Number.isFinite(min) ? min : value - size * 1.5, Number.isFinite(max) ? max : value + size * 1.5, line)
    for (const stop of stops) rod(1, stop - line, stop + line, line * 8)
    rod(1, value - line * 4, value + line * 4, line * 4)
    return [lineBetween([0, 0, value - line * 4], [0, 0, value + line * 4])]
  }
  const limited = max - min < TURN
  rod(0.7, -size * 0.6, size * 0.6, line)
  arc(0.8, limited ? min : 0, limited ? max : TURN, 0.95, 1)
  if (limited) for (const stop of stops) arc(1, stop - 0.025, stop + 0.025, 0.82, 1.12)
  arc(0.25, Math.max(min, Math.min(max, 0)) % TURN, value % TURN, 0, 0.95)
  arc(1, value - 0.03, value + 0.03, 0, 1.08)
  const onRing = (step: number): Corner => {
    const angle = limited ? min + ((max - min) * step) / RING_LINES : (TURN * step) / RING_LINES
    return [Math.cos(angle) * size, Math.sin(angle) * size, 0]
  }
  return Array.from({ length: RING_LINES }, (_, step) => lineBetween(onRing(step), onRing(step + 1)))
}
