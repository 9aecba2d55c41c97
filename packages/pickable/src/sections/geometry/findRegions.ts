import { Box2, ShapeUtils, Vector2 } from 'three'
import { findLoops } from './findLoops.ts'
import type { Segments } from './findLoops.ts'

/** One connected piece of a cut face, in the coordinates of its plane. */
export interface Region {
  points: Vector2[]
  /** Three points each, anticlockwise. */
  triangles: number[]
  box: Box2
  /** With its holes. */
  area: number
  /** The number of one of the segments round it. */
  segment: number
}

interface Outline {
  corners: Vector2[]
  holes: Vector2[][]
  box: Box2
  /** Its sign is the way that it turns. */
  area: number
  segment: number
}

function contains(loop: readonly Vector2[], { x, y }: Vector2): boolean {
  let isInside = false
  for (let at = 0, from = loop.at(-1)!; at < loop.length; from = loop[at++]!) {
    const to = loop[at]!
    if (from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x)) isInside = !isInside
  }
  return isInside
}

function isHoleIn(outer: Outline, { corners, box, area }: Outline, tolerance: number): boolean {
  if (!outer.box.containsBox(box.clone().expandByScalar(-tolerance))) return false
  // Just inside the middle of an edge, since loops may touch.
  const along = corners[1]!.clone().sub(corners[0]!)
  const probe = corners[0]!.clone().addScaledVector(along, 0.5)
  probe.addScaledVector(along.set(-along.y, along.x).normalize(), Math.sign(area) * 4 * tolerance)
  return contains(outer.corners, probe) && !outer.holes.some((hole) => contains(hole, probe))
}

function regionOf({ corners, holes, box, area, segment }: Outline, origin: Vector2): Region {
  const faces = ShapeUtils.triangulateShape(corners, holes)
  const points = [corners, ...holes].flat()
  const triangles = faces.flatMap((face) =>
    ShapeUtils.isClockWise(face.map((at) => points[at]!)) ? face.reverse() : face,
  )
  return {
    points: points.map((point) => point.clone().add(origin)),
    triangles,
    box: box.translate(origin),
    area: Math.abs(area),
    segment,
  }
}

/** The areas that the segments enclose. It yields now and then, for whoever wants to pause. */
export function* findRegions({ ends, tolerance, isUnwound }: Segments): Generator<void, Region[]> {
  // Areas need small numbers, also at map coordinates.
  const origin = new Vector2(ends[0], ends[1])
  const near = ends.map((value, at) => value - origin.getComponent(at & 1))
  const loops: Outline[] = []
  for (const { corners, segment } of findLoops({ ends: near, tolerance, isUnwound })) {
    loops.push({ corners, holes: [], box: new Box2().setFromPoints(corners), area: ShapeUtils.area(corners), segment })
    yield
  }
  loops.sort((a, b) => Math.abs(b.area) - Math.abs(a.area))
  // A hole turns against the loop round it. Which way that is does not matter, so an inside-out mesh is filled too.
  const outlines: [Outline[], Outline[]] = [[], []]
  for (const loop of loops) {
    const turn = isUnwound || loop.area > 0 ? 0 : 1
    const around = outlines[isUnwound || turn ? 0 : 1].findLast((outer) => isHoleIn(outer, loop, tolerance))
    if (around) around.holes.push(loop.corners)
    else outlines[turn].push(loop)
    yield
  }
  const regions: Region[] = []
  for (const outline of outlines.flat()) yield void regions.push(regionOf(outline, origin))
  return regions
}
