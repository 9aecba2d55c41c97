import { Triangle, Vector3 } from 'three'
import type { Shape } from '../../core/picking/drawn/Shape.ts'
import { Border } from './Border.ts'
import { Flux } from './Flux.ts'
import { inRuns, STEP } from './Vertices.ts'
import type { Vertices } from './Vertices.ts'

/** As a part of a surface's area: gaps that are smaller are only seams. */
const MOST_GAPS = 1e-3

/** Which of a mesh's connected surfaces are closed. An open one has no inside, and so gets no cap of its own. */
export interface Shells {
  hasClosed: boolean
  /** 1 for each vertex of an open surface, from the first on. */
  isOpen: Uint8Array
  /** The features with a closed surface whose faces are not all wound the same way. */
  unwound: Set<number>
  /** The open surfaces of each feature together, since they may close each other, or those of another mesh. */
  open: Map<number, Flux>
}

function mix(first: number, second: number): number {
  const mixed = Math.imul(first ^ (first >>> 15), 0x85ebca6b) + second
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) ^ (mixed >>> 16)
}

/** For each vertex, the first that is at the same place and of the same feature. Files repeat their vertices. */
function* weld(
  { first, count, positions }: Vertices,
  featureOf: (vertex: number) => number,
): Generator<void, Int32Array> {
  const welded = new Int32Array(count)
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * count + 2))).fill(-1)
  const floats = new Float32Array(3)
  const bits = new Int32Array(floats.buffer)
  for (let vertex = 0; vertex < count; vertex++) {
    // Adding 0 makes -0 the same as 0.
    for (let axis = 0; axis < 3; axis++) floats[axis] = positions[vertex * 3 + axis]! + 0
    const feature = featureOf(first + vertex)
    let slot = mix(mix(mix(bits[0]!, bits[1]!), bits[2]!), feature) & (slots.length - 1)
    for (let other = slots[slot]!; other >= 0; other = slots[(slot = (slot + 1) & (slots.length - 1))]!) {
      const isSame =
        Object.is(Math.fround(positions[other * 3]!) + 0, floats[0]) &&
        Object.is(Math.fround(positions[other * 3 + 1]!) + 0, floats[1]) &&
        Object.is(Math.fround(positions[other * 3 + 2]!) + 0, floats[2])
      if (isSame && featureOf(first + other) === feature) break
    }
    if (slots[slot]! < 0) slots[slot] = vertex
    welded[vertex] = slots[slot]!
    if (vertex % STEP === STEP - 1) yield
  }
  return welded
}

/** A surface is closed if its border encloses nothing, however its faces are wound, or else if its `Flux` says so. */
export function* findShells(
  shape: Shape,
  vertices: Vertices,
  featureOf: (vertex: number) => number,
): Generator<void, Shells> {
  const { first, count, positions } = vertices
  const welded = yield* weld(vertices, featureOf)
  const vertexAt = (element: number): number => welded[shape.vertexOf(element) - first] ?? 0
  const parents = welded.slice()
  const rootOf = (vertex: number): number => {
    while (parents[vertex] !== vertex) vertex = parents[vertex] = parents[parents[vertex]!]!
    return vertex
  }
  // An edge that is met twice takes itself out of its surface's sum again.
  const unpaired = new Int32Array(count)
  // Likewise, but only if it is met from both ends.
  const unopposed = new Int32Array(count)
  const join = (a: number, b: number): void => {
    const [root, other] = [rootOf(a), rootOf(b)]
    if (root !== other) {
      parents[other] = root
      unpaired[root]! ^= unpaired[other]!
      unopposed[root]! += unopposed[other]!
    }
    if (a === b) return
    const edge = mix(mix(Math.min(a, b), 1), mix(Math.max(a, b), 2))
    unpaired[root]! ^= edge
    unopposed[root]! += a < b ? edge : -edge
  }
  yield* inRuns(shape, (start, end) => {
    for (let element = start; element < end; element += 3) {
      for (let corner = 0; corner < 3; corner++)
        join(vertexAt(element + corner), vertexAt(element + ((corner + 1) % 3)))
    }
  })

  const fluxes = new Map<number, Flux>()
  const border = new Border(vertices)
  const [triangle, normal, side, centre] = [new Triangle(), new Vector3(), new Vector3(), new Vector3()]
  const unwound = new Set<number>()
  let hasClosed = false
  yield* inRuns(shape, (start, end) => {
    for (let element = start; element < end; element += 3) {
      const root = rootOf(vertexAt(element))
      if (unpaired[root] === 0) {
        hasClosed = true
        if (unopposed[root] !== 0) unwound.add(featureOf(first + root))
        continue
      }
      for (let corner = 0; corner < 3; corner++)
        border.addEdge(vertexAt(element + corner), vertexAt(element + ((corner + 1) % 3)))
      triangle.a.fromArray(positions, vertexAt(element) * 3)
      triangle.b.fromArray(positions, vertexAt(element + 1) * 3)
      triangle.c.fromArray(positions, vertexAt(element + 2) * 3)
      normal.subVectors(triangle.b, triangle.a).cross(side.subVectors(triangle.c, triangle.a))
      if (!fluxes.has(root)) fluxes.set(root, new Flux())
      if (Number.isFinite(normal.x + normal.y + normal.z))
        fluxes.get(root)!.addTriangle(normal, triangle.getMidpoint(centre))
    }
  })

  const gaps = new Map<number, number>()
  for (const [vertex, area] of border.gaps())
    yield void gaps.set(rootOf(vertex), (gaps.get(rootOf(vertex)) ?? 0) + area)
  const open = new Map<number, Flux>()
  for (const [root, flux] of fluxes) {
    const feature = featureOf(first + root)
    const isWound = flux.isClosed()
    const isSeamed = !isWound && gaps.get(root)! < MOST_GAPS * flux.area
    if (isSeamed) unwound.add(feature)
    if (!isWound && !isSeamed) open.set(feature, (open.get(feature) ?? new Flux()).add(flux))
    else hasClosed = fluxes.delete(root)
  }
  const isOpen = new Uint8Array(count)
  for (let vertex = 0; open.size > 0 && vertex < count; vertex++) {
    isOpen[vertex] = Number(fluxes.has(rootOf(vertex)))
    if (vertex % STEP === STEP - 1) yield
  }
  return { hasClosed, isOpen, unwound, open }
}
