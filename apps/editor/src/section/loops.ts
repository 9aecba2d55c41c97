import { Box2, ShapeUtils, Vector2 } from 'three'

/** Where a triangle crosses the plane. The solid is on its left. */
export type Segment = readonly [from: Vector2, to: Vector2]

/** One connected piece of a cut face. */
export interface Region {
  outline: Vector2[]
  holes: Vector2[][]
}

/** Points that are nearer than the cut's size over this are one. */
const CELLS = 1e6
const NEIGHBOURS = [0, -1, 1].flatMap((across) => [0, -1, 1].map((up) => across * 2 * CELLS + up))

/** For each point, those that a segment leads to. Files repeat vertices, so points are matched by where they are. */
function linksOf(segments: readonly Segment[], origin: Vector2, tolerance: number): Map<Vector2, Vector2[]> {
  const byCell = new Map<number, Vector2>()
  const welded = (point: Vector2): Vector2 => {
    const cell = Math.round((point.x - origin.x) / tolerance) * 2 * CELLS + Math.round((point.y - origin.y) / tolerance)
    for (const step of NEIGHBOURS) if (byCell.has(cell + step)) return byCell.get(cell + step)!
    byCell.set(cell, point)
    return point
  }
  const links = new Map<Vector2, Vector2[]>()
  for (const segment of segments) {
    const [from, to] = [welded(segment[0]), welded(segment[1])]
    if (from !== to) (links.get(from) ?? links.set(from, []).get(from)!).push(to)
  }
  return links
}

/** Uses the links up. A chain that does not close is of an open surface, which has no inside, and is dropped. */
function* loopsOf(links: Map<Vector2, Vector2[]>): Generator<Vector2[]> {
  for (const start of links.keys()) {
    const path = [start]
    const places = new Map([[start, 0]])
    while (path.length > 0) {
      const next = links.get(path.at(-1)!)?.pop()
      if (!next) places.delete(path.pop()!)
      else if (!places.has(next)) places.set(next, path.push(next) - 1)
      else {
        const rest = path.splice(places.get(next)! + 1)
        for (const point of rest) places.delete(point)
        yield [next, ...rest]
      }
    }
  }
}

/** Leaves out where the diagonal of a flat face was cut, so that a measurement snaps only to true corners. */
function cornersOf(loop: readonly Vector2[], tolerance: number): Vector2[] {
  const corners: Vector2[] = []
  for (const [at, point] of loop.entries()) {
    const before = corners.at(-1) ?? loop.at(-1)!
    const chord = (loop[at + 1] ?? corners[0] ?? point).clone().sub(before)
    if (Math.abs(chord.cross(point.clone().sub(before))) > tolerance * chord.length()) corners.push(point)
  }
  return corners
}

function contains(loop: readonly Vector2[], { x, y }: Vector2): boolean {
  let isInside = false
  for (const [at, to] of loop.entries()) {
    const from = loop.at(at - 1)!
    if (from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x)) isInside = !isInside
  }
  return isInside
}

/** The areas that the segments enclose. */
export function regionsOf(segments: readonly Segment[]): Region[] {
  const extent = new Box2().setFromPoints(segments.flat())
  const tolerance = extent.getSize(new Vector2()).length() / CELLS
  if (!(tolerance > 0)) return []
  const loops = Array.from(loopsOf(linksOf(segments, extent.min, tolerance)), (loop) => cornersOf(loop, tolerance))
    .filter((points) => points.length > 2)
    .map((points) => ({ points, area: ShapeUtils.area(points) }))
    .sort((a, b) => Math.abs(b.area) - Math.abs(a.area))

  const found: (Region & { box: Box2; sign: number })[] = []
  for (const { points, area } of loops) {
    // Not a corner, where loops may touch.
    const probe = points[0]!.clone().lerp(points[1]!, 0.5)
    const sign = Math.sign(area)
    const around = found.findLast(({ box, outline }) => box.containsPoint(probe) && contains(outline, probe))
    // A hole runs against the loop round it. Which way that runs does not matter, so an inside-out mesh is filled too.
    if (around && around.sign !== sign && !around.holes.some((hole) => contains(hole, probe))) around.holes.push(points)
    else found.push({ outline: points, holes: [], box: new Box2().setFromPoints(points), sign })
  }
  return found.map(({ outline, holes }) => ({ outline, holes }))
}
