import { Line3, MathUtils, Vector3 } from 'three'
import type { Side } from './sides.ts'

/** Sides that turn by more are never one edge, however short they are. */
const PARALLEL = Math.cos(MathUtils.degToRad(1))
/** As a part of the tolerance: what is left for single precision alone, without the rounding of a text file. */
const STRICT = 0.15
/** A curve that has been taken for straight goes on within this many tolerances. A corner turns away at once. */
const GRADUAL = 4

export type Ends = readonly [Vector3, Vector3]

export interface EdgeRules {
  /** How far from a straight line a vertex of it may be. */
  tolerance: number
  /** How far apart two points may be, and still be at one place. */
  gap: number
  /** Whether a side shows as an edge at a point on it, given all the sides that run through there. */
  isEdge(side: Side, point: Vector3, others: readonly Side[]): boolean
}

/** A side that points the way of the walk, and how far along that way it starts and ends. */
interface Stretch {
  side: Side
  line: Line3
  start: number
  end: number
}

/** Follows an edge from a point on one side to one of its ends. */
class Walk {
  /** It has ended in a curve, and not at a corner. */
  isCurving = false
  private readonly seed: Side
  private readonly origin: Vector3
  private readonly way: Vector3
  private readonly rules: EdgeRules
  private readonly stretches: Stretch[] = []
  private readonly nearest = new Vector3()

  constructor(seed: Side, origin: Vector3, way: Vector3, sides: readonly Side[], rules: EdgeRules) {
    this.seed = seed
    this.origin = origin
    this.way = way
    this.rules = rules
    for (const side of sides) {
      const [from, to] = [this.distanceTo(side.from), this.distanceTo(side.to)]
      if (Math.max(from, to) <= 0 || !(Math.abs(to - from) > PARALLEL * side.from.distanceTo(side.to))) continue
      const line = from < to ? new Line3(side.from, side.to) : new Line3(side.to, side.from)
      this.stretches.push({ side, line, start: Math.min(from, to), end: Math.max(from, to) })
    }
    this.stretches.sort((a, b) => a.start - b.start)
  }

  /** `joints` are the points of the edge so far, from its other end. It adds those that it passes. */
  extend(joints: Vector3[]): void {
    const { stretches, seed } = this
    const { gap, tolerance, isEdge } = this.rules
    let open: Stretch[] = []
    let next = 0
    for (let here = this.origin; ; joints.push(here)) {
      const reached = this.distanceTo(here) + gap
      while (next < stretches.length && stretches[next]!.start <= reached) open.push(stretches[next++]!)
      open = open.filter(({ end }) => end > reached)
      const touching = open.filter(({ line }) => this.apart(line, here) <= gap)
      // A kink shows most at the last joint, and a curve in the middle.
      const bendTo = ({ side, line }: Stretch): number => {
        const chord = new Line3(joints[0], line.end)
        return side === seed ? 0 : Math.max(this.apart(chord, here), this.apart(chord, joints[joints.length >> 1]!))
      }
      const onward = touching.filter((stretch) => bendTo(stretch) <= tolerance)
      if (onward.length === 0) {
        this.isCurving = touching.some((stretch) => bendTo(stretch) <= GRADUAL * tolerance)
        return
      }
      // Up to where a side ends, or another starts beside it, the same faces meet.
      const shortest = onward.reduce((least, one) => (one.end < least.end ? one : least))
      let stop = shortest.line.end
      for (let at = next; at < stretches.length && stretches[at]!.start < shortest.end - gap; at++) {
        if (this.apart(shortest.line, stretches[at]!.line.start) > gap) continue
        stop = stretches[at]!.line.start
        break
      }
      const [middle, others] = [here.clone().lerp(stop, 0.5), touching.map(({ side }) => side)]
      if (!onward.some(({ side }) => isEdge(side, middle, others))) return
      here = stop
    }
  }

  private distanceTo(point: Vector3): number {
    return this.nearest.subVectors(point, this.origin).dot(this.way)
  }

  private apart(line: Line3, point: Vector3): number {
    return line.closestPointToPoint(point, true, this.nearest).distanceTo(point)
  }
}

function follow(
  seed: Side,
  point: Vector3,
  sides: readonly Side[],
  rules: EdgeRules,
): { ends: Ends; isCurving: boolean } {
  const way = seed.to.clone().sub(seed.from).normalize()
  const [forth, back] = [way, way.clone().negate()].map((one) => new Walk(seed, point, one, sides, rules))
  const ahead = [seed.from]
  forth!.extend(ahead)
  const joints = ahead.length > 1 ? ahead.slice(1).reverse() : [seed.to]
  const before = joints.length
  back!.extend(joints)
  const ends = [joints.length > before ? joints.at(-1)! : seed.from, joints[0]!] as const
  return { ends, isCurving: forth!.isCurving || back!.isCurving }
}

/** The ends of the straight edge that runs through a point of `seed`, as far as `sides` take it. */
export function straightEdge(seed: Side, point: Vector3, sides: readonly Side[], rules: EdgeRules): Ends {
  const { ends, isCurving } = follow(seed, point, sides, rules)
  return isCurving ? follow(seed, point, sides, { ...rules, tolerance: rules.tolerance * STRICT }).ends : ends
}
