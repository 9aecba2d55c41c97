import { Plane, Vector3 } from 'three'
import { PLANE_COUNT } from '../../scene/culling/planes.ts'
import type { ViewResources } from '../../scene/ViewResources.ts'
import { Capture } from '../drawn/Capture.ts'
import { GeometryShape } from '../drawn/GeometryShape.ts'
import { canStillBeDrawn } from '../drawn/readShapes.ts'
import { hasCopies } from '../drawn/Shape.ts'
import type { Shape } from '../drawn/Shape.ts'
import type { Steps } from '../steps.ts'
import { primitivesWithin } from './Patch.ts'
import type { Patch } from './Patch.ts'
import type { Primitive, Side } from './sides.ts'
import type { Ends } from './straightEdge.ts'

/** For an item with no bound: how many times longer an edge may be than its part near the pointer. */
const LONGEST = 1e4

const apart = (a: Side, b: Side): number => a.from.distanceTo(b.from) + a.to.distanceTo(b.to)

/** The four walls of an endless square tube round a line. They face inwards. */
function tubeRound([from, to]: Ends, radius: number): Plane[] {
  const along = to.clone().sub(from).normalize()
  const across = (Math.abs(along.x) < 0.7 ? new Vector3(1, 0, 0) : new Vector3(0, 1, 0)).cross(along).normalize()
  return [across, along.cross(across)]
    .flatMap((normal) => [normal, normal.clone().negate()])
    .map((normal) => new Plane(normal, radius - normal.dot(from)))
}

/** The primitives that may touch a tube, if culling can tell them for less than it takes to read them all. */
function subsetIn(tube: readonly Plane[], { item }: Patch, { culler }: ViewResources): Uint32Array | undefined {
  const { shape, listed } = item.drawn
  if (!listed.extent || shape.object.geometry !== shape.geometry) return undefined
  const planes = new Float64Array(PLANE_COUNT * 4)
  planes.set(tube.flatMap(({ normal, constant }) => [...normal, constant]))
  const posed = shape instanceof GeometryShape ? shape.posed : null
  const extent = { ...listed.extent, matrix: shape.matrixWorld }
  return culler.primitives.primitivesIn(posed ?? shape.object, extent, planes) ?? undefined
}

/** The item's primitives that may touch a tube, also those that culling has left out of the pick. */
function* primitivesIn(tube: readonly Plane[], patch: Patch, resources: ViewResources): Steps<Primitive[]> {
  const { drawn, copy, has } = patch.item
  const { list, listed } = drawn
  let shape: Shape | undefined = drawn.shape
  let subset: Uint32Array | undefined
  let walls = tube
  if (listed.subset && !hasCopies(listed.object) && !shape.object.isLineSegments2) {
    const part = { ...listed, subset: subsetIn(tube, patch, resources) }
    if (shape instanceof GeometryShape) subset = part.subset
    else if (shape.object.geometry === shape.geometry && canStillBeDrawn(drawn)) {
      const capture = new Capture([{ list, listed: part }])
      shape = capture.shapesFrom(yield capture.requests).get(part)
      // The shader may have moved the edge out of the tube since the first pass.
      walls = []
    } else return []
  }
  if (!shape?.select(copy)) return []
  const beyond = (point: Vector3): number => {
    let bits = 0
    for (let at = 0; at < walls.length; at++) if (walls[at]!.distanceToPoint(point) < 0) bits |= 1 << at
    return bits
  }
  const primitives = primitivesWithin(shape, beyond, subset ?? 'all')
  return has ? primitives.filter(({ element }) => has(element)) : primitives
}

/** How far an item reaches from end to end, at most. */
function sizeOf({ item }: Patch): number {
  const { listed, shape } = item.drawn
  const { box, padding } = listed.extent ?? {}
  const size = box ? box.min.distanceTo(box.max) + 2 * padding! : Infinity
  return size * shape.matrixWorld.getMaxScaleOnAxis()
}

/**
 * The ends of the whole straight edge through a point of a side. `isNear` tells a point whose primitives are all in
 * the patch: only an edge that leaves those takes a search of the rest.
 */
export function* wholeEdge(
  patch: Patch,
  side: Side,
  point: Vector3,
  isNear: (point: Vector3) => boolean,
  resources: ViewResources,
): Steps<Ends> {
  const known = patch.edgeThrough(side, point)
  if (known.every(isNear)) return known
  // The shorter the part that is known, the less sure its direction.
  const length = known[0].distanceTo(known[1])
  const size = Math.min(sizeOf(patch), length * LONGEST)
  const radius = 2 * patch.gap + (2 * patch.tolerance * size) / length
  const primitives = yield* primitivesIn(tubeRound(known, radius), patch, resources)
  const sides = primitives.flatMap((primitive) => patch.sidesOf(primitive))
  // The same side again, where it is now.
  const isSame = ({ primitive, corner }: Side): boolean =>
    primitive.element === side.primitive.element && corner === side.corner
  const [seed] = sides.filter(isSame).sort((a, b) => apart(a, side) - apart(b, side))
  if (!seed) return known
  const share = point.distanceTo(side.from) / side.to.distanceTo(side.from)
  return patch.edgeThrough(seed, seed.from.clone().lerp(seed.to, share), sides)
}
