import { Vector3 } from 'three'
import type { Material } from 'three'
import type { Drawable } from '../core/drawables.ts'
import type { Segments } from './geometry/findLoops.ts'
import { findRegions } from './geometry/findRegions.ts'
import type { Region } from './geometry/findRegions.ts'
import { Flux } from './geometry/Flux.ts'
import { straddles } from './geometry/PlaneFrame.ts'
import type { PlaneFrame } from './geometry/PlaneFrame.ts'
import { slice } from './geometry/slice.ts'
import type { Piece } from './Piece.ts'

/** A region that closes a mesh, and where on the mesh its colour is to be taken from. */
export interface CutFace extends Region {
  mesh: Drawable
  material: Material
  copy: number
  vertex: number
  /** Missing where the mesh has no items. */
  item: number | undefined
}

/** The segments that close one item together, and the triangle that each is from. */
interface Outline extends Segments {
  sources: { piece: Piece; element: number }[]
  isOpened: boolean
}

/** The outlines of one copy of a solid, by feature. */
class Outlines extends Map<number, Outline> {
  of(feature: number): Outline {
    return (
      this.get(feature) ??
      this.set(feature, { ends: [], sources: [], tolerance: 0, isUnwound: false, isOpened: false }).get(feature)!
    )
  }
}

/** Adds where the piece crosses the plane: to `closed` for its closed surfaces, and to `open` for the others. */
function* addCrossings(piece: Piece, frame: PlaneFrame, closed: Outlines, open: Outlines): Generator<void> {
  const { shape } = piece
  const vertices = yield* piece.vertices()
  const { ends, elements, opened, tolerance } = yield* slice(shape, vertices, frame)
  if (elements.length + opened.length === 0) return
  const { isOpen, unwound } = yield* piece.shells()
  const outlineAt = (element: number): Outline => {
    const vertex = shape.vertexOf(element)
    return (isOpen[vertex - vertices.first] ? open : closed).of(piece.featureOf(vertex))
  }
  for (const element of opened) outlineAt(element).isOpened = true
  elements.forEach((element, at) => {
    const outline = outlineAt(element)
    outline.ends.push(ends[at * 4]!, ends[at * 4 + 1]!, ends[at * 4 + 2]!, ends[at * 4 + 3]!)
    outline.sources.push({ piece, element })
    outline.tolerance = Math.max(outline.tolerance, tolerance)
  })
  for (const [feature, outline] of closed) outline.isUnwound = unwound.has(feature)
}

/** Whether a feature's open surfaces close each other, as the primitives of one part in several materials do. */
export function* closeTogether(pieces: readonly Piece[], feature: number): Generator<void, boolean> {
  const all = new Flux()
  const toFirst = pieces[0]?.shape.matrixWorld.clone().invert()
  for (const piece of pieces) {
    const offset = new Vector3().setFromMatrixPosition(piece.shape.matrixWorld).applyMatrix4(toFirst!)
    all.add((yield* piece.shells()).open.get(feature) ?? new Flux(), offset)
  }
  return all.isClosed()
}

/** What is to be filled, each with its feature. */
function* outlinesOf(
  pieces: readonly Piece[],
  crossing: readonly Piece[],
  frame: PlaneFrame,
): Generator<void, [number, Outline][]> {
  const open = new Outlines()
  const closed: [number, Outline][] = []
  for (const piece of crossing) {
    const own = new Outlines()
    yield* addCrossings(piece, frame, own, open)
    for (const entry of own) closed.push(entry)
  }
  for (const feature of open.keys()) if (!(yield* closeTogether(pieces, feature))) open.delete(feature)
  // A closed surface of one piece may be a hollow in what they enclose together.
  const apart = closed.filter(([feature, { ends, sources, tolerance, isOpened }]) => {
    const joint = open.get(feature)
    if (joint)
      Object.assign(joint, {
        ends: joint.ends.concat(ends),
        sources: joint.sources.concat(sources),
        tolerance: Math.max(joint.tolerance, tolerance),
        isOpened: joint.isOpened || isOpened,
      })
    return !joint
  })
  return [...apart, ...open]
}

function* facesOf(outline: Outline, copy: number, feature: number): Generator<void, CutFace[]> {
  const { sources, tolerance, isOpened } = outline
  if (!isOpened || !(tolerance > 0) || !sources[0]!.piece.isCut(copy, feature)) return []
  return (yield* findRegions(outline)).map((region) => {
    const { piece, element } = sources[region.segment]!
    const { shape } = piece
    const { material } = shape.ranges.find(({ start, end }) => element >= start && element < end)!
    const item = piece.hasItems ? piece.itemOf(copy, feature) : undefined
    return { ...region, mesh: shape.object, material, copy, vertex: shape.vertexOf(element), item }
  })
}

/** The faces that close a solid where the plane opens it. Each copy and each feature is closed on its own. */
export function* cutFaces(pieces: readonly Piece[], frame: PlaneFrame): Generator<void, CutFace[]> {
  const faces: CutFace[] = []
  for (const copy of pieces[0]?.shape.copies() ?? []) {
    if (copy % 1024 === 1023) yield
    const drawn = pieces.filter(({ shape }) => shape.select(copy) && shape.ranges.length > 0)
    const crossing = drawn.filter((piece) => {
      const box = copy > 0 && piece.box()
      return !box || straddles(frame.plane, box, piece.shape.toWorld)
    })
    if (crossing.length === 0) continue
    for (const [feature, outline] of yield* outlinesOf(drawn, crossing, frame))
      for (const face of yield* facesOf(outline, copy, feature)) faces.push(face)
    yield
  }
  return faces
}
