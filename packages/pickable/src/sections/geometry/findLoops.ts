import { Box2, Vector2 } from 'three'

/** A crack that is narrower than this part of the whole cut is closed. */
const WIDEST_CRACK = 1e-4
const CELLS_IN_A_COLUMN = 2 ** 26

export interface Segments {
  /** For each: x and y of its start, then of its end. */
  ends: number[]
  /** How far rounding may have moved a point. */
  tolerance: number
  /** Their directions mean nothing, so what is inside an even number of loops is outside. */
  isUnwound: boolean
}

export interface Loop {
  corners: Vector2[]
  /** The number of one of the segments that it is made of. */
  segment: number
}

interface Edge {
  from: Joint
  to: Joint
  /** How many more segments run this way than back. Where solids touch, their shared faces cancel. */
  count: number
  segment: number
}

interface Joint {
  point: Vector2
  edges: Edge[]
  /** Whether an odd number of segments end here. */
  isLoose: boolean
  /** What it has been joined to, across a crack. */
  joined?: Joint
  /** Its place in the path that is being walked, or -1. */
  place: number
}

const cellOf = (x: number, y: number, size: number): number =>
  Math.round(x / size) * CELLS_IN_A_COLUMN + Math.round(y / size)

/** Joins each loose end to the nearest other one within reach. */
function closeCracks(loose: readonly Joint[], reach: number): void {
  const cells = new Map<number, Joint[]>()
  for (const joint of loose) {
    const cell = cellOf(joint.point.x, joint.point.y, reach)
    let least = reach
    for (const column of [-CELLS_IN_A_COLUMN, 0, CELLS_IN_A_COLUMN]) {
      for (const other of [-1, 0, 1].flatMap((row) => cells.get(cell + column + row) ?? [])) {
        const apart = other.point.distanceTo(joint.point)
        if (other.isLoose && apart <= least) [joint.joined, least] = [other, apart]
      }
    }
    if (joint.joined) joint.joined.isLoose = false
    else if (!cells.get(cell)?.push(joint)) cells.set(cell, [joint])
  }
}

function jointsOf({ ends, tolerance, isUnwound }: Segments): Iterable<Joint> {
  const byCell = new Map<number, Joint>()
  const box = new Box2()
  const joints: Joint[] = []
  for (let at = 0; at < ends.length; at += 2) {
    const cell = cellOf(ends[at]!, ends[at + 1]!, tolerance)
    let joint = byCell.get(cell)
    if (!joint)
      byCell.set(
        cell,
        (joint = {
          point: new Vector2(ends[at], ends[at + 1]),
          edges: [],
          isLoose: false,
          joined: undefined,
          place: -1,
        }),
      )
    joint.isLoose = !joint.isLoose
    box.expandByPoint(joint.point)
    joints.push(joint)
  }
  const loose = [...byCell.values()].filter(({ isLoose }) => isLoose)
  closeCracks(loose, Math.max(8 * tolerance, WIDEST_CRACK * box.min.distanceTo(box.max)))
  for (let segment = 0; segment * 2 < joints.length; segment++) {
    const from = joints[segment * 2]!.joined ?? joints[segment * 2]!
    const to = joints[segment * 2 + 1]!.joined ?? joints[segment * 2 + 1]!
    if (from === to) continue
    const known = from.edges.find((edge) => edge.to === to || edge.from === to)
    if (known) known.count = isUnwound ? 1 - known.count : known.count + (known.from === from ? 1 : -1)
    else to.edges.push(from.edges[from.edges.push({ from, to, count: 1, segment }) - 1]!)
  }
  return byCell.values()
}

/** Above 0 if the edge's segments leave the joint, and below 0 if they arrive. */
const flowFrom = (joint: Joint, { from, count }: Edge): number => (from === joint ? count : -count)

/** Leaves out where the diagonal of a flat face was cut, so that only true corners can be snapped to. */
function cornersOf(points: readonly Vector2[], tolerance: number): Vector2[] {
  // It starts from the leftmost, which is sure to be one.
  const start = points.reduce(
    (least, { x, y }, at) => (x + 0.318 * y < points[least]!.x + 0.318 * points[least]!.y ? at : least),
    0,
  )
  const corners = [points[start]!]
  for (let step = 1; step < points.length; step++) {
    const [last, point, next] = [
      corners.at(-1)!,
      points[(start + step) % points.length]!,
      points[(start + step + 1) % points.length]!,
    ]
    const aside = (next.x - last.x) * (point.y - last.y) - (next.y - last.y) * (point.x - last.x)
    if (Math.abs(aside) > tolerance * last.distanceTo(next)) corners.push(point)
  }
  return corners
}

/** Chains segments into loops. One that runs the wrong way, as a flipped triangle's does, is used all the same. */
export function* findLoops(segments: Segments): Generator<Loop> {
  for (const start of jointsOf(segments)) {
    /** Each with how many more of the steps to it went with their segments than against them. */
    const path = [{ joint: start, forwards: 0 }]
    start.place = 0
    while (path.length > 0) {
      const { joint, forwards } = path.at(-1)!
      const edge = joint.edges.find((one) => flowFrom(joint, one) > 0) ?? joint.edges.find(({ count }) => count !== 0)
      // A dead end: that much of the path is part of no loop.
      if (!edge) {
        path.pop()!.joint.place = -1
        continue
      }
      const step = {
        joint: edge.from === joint ? edge.to : edge.from,
        forwards: forwards + Math.sign(flowFrom(joint, edge)),
      }
      edge.count -= Math.sign(edge.count)
      const { place } = step.joint
      if (place < 0) {
        step.joint.place = path.push(step) - 1
        continue
      }
      const rest = path.splice(place + 1)
      for (const one of rest) one.joint.place = -1
      const corners = cornersOf(
        [step, ...rest].map((one) => one.joint.point),
        segments.tolerance,
      )
      if (step.forwards < path[place]!.forwards) corners.reverse()
      if (corners.length > 2) yield { corners, segment: edge.segment }
    }
  }
}
