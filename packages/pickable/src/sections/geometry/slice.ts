import type { Shape } from '../../core/picking/drawn/Shape.ts'
import { rowIn } from './PlaneFrame.ts'
import type { PlaneFrame } from './PlaneFrame.ts'
import { inRuns, STEP } from './Vertices.ts'
import type { Vertices } from './Vertices.ts'

/** As a part of its coordinates: a vertex this near to a plane is in it, and was only rounded. */
const ROUNDING = 1e-6

const [KEPT, IN_PLANE, REMOVED, MISSING] = [1, 2, 4, 8]

/** Where the triangles of one copy of a shape cross a plane. */
export interface Slice {
  /** For each triangle that does: x and y of its start, then of its end. All turn the same way round their solid. */
  ends: number[]
  /** The first element of each of those. */
  elements: number[]
  /** Of the triangles that reach from the plane into what is removed. A solid with none only touches the plane. */
  opened: number[]
  /** How far rounding may have moved a point. */
  tolerance: number
}

/** Visits the triangles whose corners are not all on one side, with the sides that they are on. */
function forEachMixed(
  sides: Uint8Array,
  index: ArrayLike<number> | undefined,
  first: number,
  start: number,
  end: number,
  visit: (element: number, mixed: number) => void,
): void {
  for (let element = start; element < end; element += 3) {
    const mixed = index
      ? sides[index[element]! - first]! | sides[index[element + 1]! - first]! | sides[index[element + 2]! - first]!
      : sides[element - first]! | sides[element + 1 - first]! | sides[element + 2 - first]!
    if (mixed & (mixed - 1) && mixed < MISSING) visit(element, mixed)
  }
}

export function* slice(shape: Shape, { first, count, positions }: Vertices, frame: PlaneFrame): Generator<void, Slice> {
  const { toWorld } = shape
  const [a, b, c, d] = rowIn(frame.plane.normal, frame.plane.constant, toWorld)
  const [across, up] = [rowIn(frame.across, 0, toWorld), rowIn(frame.up, 0, toWorld)]
  const rounding = ROUNDING * toWorld.getMaxScaleOnAxis()
  const sides = new Uint8Array(count)
  const classify = (start: number, end: number): void => {
    for (let vertex = start; vertex < end; vertex++) {
      const x = positions[vertex * 3]!
      const y = positions[vertex * 3 + 1]!
      const z = positions[vertex * 3 + 2]!
      const distance = a * x + b * y + c * z + d
      const slack = rounding * (Math.abs(x) + Math.abs(y) + Math.abs(z))
      sides[vertex] = distance > slack ? KEPT : distance < -slack ? REMOVED : slack >= 0 ? IN_PLANE : MISSING
    }
  }
  for (let start = 0; start < count; start += 4 * STEP) {
    classify(start, Math.min(count, start + 4 * STEP))
    if (count > STEP) yield
  }

  const found: Slice = { ends: [], elements: [], opened: [], tolerance: 0 }
  const distanceOf = (at: number): number => a * positions[at]! + b * positions[at + 1]! + c * positions[at + 2]! + d
  // Always from the kept end, so that both triangles of an edge give the very same point.
  const writeCrossing = (kept: number, other: number, at: number): void => {
    const [from, to] = [kept * 3, other * 3]
    const share = sides[other] === IN_PLANE ? 1 : distanceOf(from) / (distanceOf(from) - distanceOf(to))
    const x = positions[from]! * (1 - share) + positions[to]! * share
    const y = positions[from + 1]! * (1 - share) + positions[to + 1]! * share
    const z = positions[from + 2]! * (1 - share) + positions[to + 2]! * share
    found.ends[at] = across[0] * x + across[1] * y + across[2] * z + across[3]
    found.ends[at + 1] = up[0] * x + up[1] * y + up[2] * z + up[3]
    found.tolerance = Math.max(found.tolerance, rounding * Math.max(Math.abs(x), Math.abs(y), Math.abs(z)))
  }
  const addTriangle = (element: number, mixed: number): void => {
    // An index beyond the vertices draws nothing.
    if ([0, 1, 2].some((corner) => !sides[shape.vertexOf(element + corner) - first])) return
    if (mixed & REMOVED) found.opened.push(element)
    if (!(mixed & KEPT)) return
    const at = found.ends.push(0, 0, 0, 0) - 4
    found.elements.push(element)
    for (let corner = 0; corner < 3; corner++) {
      const from = shape.vertexOf(element + corner) - first
      const to = shape.vertexOf(element + ((corner + 1) % 3)) - first
      if (sides[from] === KEPT && sides[to] !== KEPT) writeCrossing(from, to, at)
      else if (sides[from] !== KEPT && sides[to] === KEPT) writeCrossing(to, from, at + 2)
    }
  }
  const index = shape.geometry.index?.array
  yield* inRuns(shape, (start, end) => forEachMixed(sides, index, first, start, end, addTriangle))
  return found
}
