import { Vector3 } from 'three'
import type { Material, MeshStandardMaterial } from 'three'
import { isReadable } from '../../attributes.ts'
import { idOfItem } from '../../pickIds.ts'
import { clippingOf } from '../../scene/clipping.ts'
import type { ViewResources } from '../../scene/ViewResources.ts'
import { GeometryShape } from '../drawn/GeometryShape.ts'
import type { Screen } from '../drawn/Screen.ts'
import type { DrawnShape, Shape } from '../drawn/Shape.ts'
import { Creases } from './creases.ts'
import { Clipper } from './sides.ts'
import type { Primitive, Side } from './sides.ts'
import { straightEdge } from './straightEdge.ts'
import type { Ends } from './straightEdge.ts'

/** As a part of the largest number: rounding to single precision, or to six decimals, moves a vertex by less. */
const ROUNDING = 2e-6

/** One item of a target that shows round the pointer: one copy, or one feature in it. */
export interface Item {
  id: number
  /** What the ID buffer must have for a pixel to be of this item. */
  index?: number
  copy: number
  drawn: DrawnShape
  screen: Screen
  /** Whether the primitive that starts at an element is part of it. Left out, all are. */
  has?(element: number): boolean
}

/**
 * The primitives of a shape's selected copy, less those that are wholly beyond one of four bounds, and triangles with
 * no area. `beyond` gives a bit for each bound that a point of the world is beyond.
 */
export function primitivesWithin(
  shape: Shape,
  beyond: (point: Vector3) => number,
  subset?: Uint32Array | 'all',
): Primitive[] {
  const primitives: Primitive[] = []
  const corners = Array.from({ length: shape.corners }, () => new Vector3())
  shape.forEachPrimitive((element, { material }) => {
    let bounds = 15
    for (let at = 0; at < corners.length; at++) {
      if (!shape.vertexAt(shape.vertexOf(element + at), corners[at]!)) return
      bounds &= beyond(corners[at]!.applyMatrix4(shape.toWorld))
    }
    if (bounds) return
    const kept = corners.map((one) => one.clone())
    if (corners[2] && corners[1]!.sub(corners[0]!).cross(corners[2].sub(corners[0]!)).lengthSq() === 0) return
    primitives.push({ element, material: material as MeshStandardMaterial, corners: kept })
  }, subset)
  return primitives
}

/** The size of the numbers that an item's vertices were rounded at, in world units. */
function magnitudeOf(shape: Shape, reach: number, { culler }: ViewResources): number {
  const { attributes } = shape.geometry
  const position = shape.object.isLineSegments2 ? attributes.instanceStart : attributes.position
  const box = isReadable(position) ? culler.bounds.boxes.boxOf(position) : undefined
  const local = box && !box.isEmpty() ? Math.max(box.min.length(), box.max.length()) : 0
  if (shape instanceof GeometryShape) return local * shape.toWorld.getMaxScaleOnAxis()
  // A shader's vertices are measured from the eye.
  return Math.max(reach, local * shape.matrixWorld.getMaxScaleOnAxis())
}

/** The primitives of one item that come near the pointer, and the corners and edges that clipping leaves of them. */
export class Patch {
  readonly item: Item
  readonly tolerance: number
  readonly gap: number
  /** Those that face the camera. */
  private readonly shown: Set<Primitive>
  private readonly near: readonly Primitive[]
  private readonly creases: Creases
  private readonly resources: ViewResources
  private readonly clippers = new Map<Material, Clipper>()
  private nearSides: Side[] | undefined

  /** The item's copy must be the one that is selected. `near` is not empty. */
  constructor(item: Item, near: readonly Primitive[], resources: ViewResources) {
    const { screen, drawn } = item
    const { shape } = drawn
    this.item = item
    this.near = near
    this.resources = resources
    const reach = Math.max(...near[0]!.corners.map((one) => one.clone().applyMatrix4(screen.worldToEye).length()))
    const pixel = Math.max(...near[0]!.corners.map((one) => screen.pixelSizeAt(screen.homogeneous(one).z)))
    // Far from the origin, rounding could excuse a bend that can be seen.
    this.tolerance = Math.min(ROUNDING * magnitudeOf(shape, reach, resources), pixel / 2)
    this.gap = Math.max(this.tolerance, ROUNDING * reach)
    this.creases = new Creases(shape, near, this.gap)
    const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()]
    const faces = ({ corners, material }: Primitive): boolean => {
      screen.homogeneous(corners[0]!, a).cross(screen.homogeneous(corners[1]!, b))
      return shape.showsSide(material, a.dot(screen.homogeneous(corners[2]!, c)))
    }
    this.shown = new Set(shape.corners === 3 ? near.filter(faces) : near)
  }

  /** Visits what may be a corner. A point of a cut comes with its side, and is one only if `endsAt` says so. */
  forEachCorner(visit: (point: Vector3, primitive: Primitive, cut?: Side) => void): void {
    for (const primitive of this.shown) {
      const clipper = this.clipperOf(primitive)
      for (const point of primitive.corners) if (clipper.keeps(point)) visit(point, primitive)
    }
    if (![...this.clippers.values()].some(({ cuts }) => cuts)) return
    for (const side of this.shownSides()) {
      const { primitive, corner } = side
      const isCut = corner === undefined
      if (!isCut && primitive.corners.length === 3 && !primitive.material.wireframe) continue
      for (const point of [side.from, side.to])
        if (!primitive.corners.includes(point)) visit(point, primitive, isCut ? side : undefined)
    }
  }

  /** Whether a cut ends or turns at one end of a side of it. It goes straight on across the seams of a flat face. */
  endsAt(cut: Side, point: Vector3): boolean {
    return this.edgeThrough(cut, cut.from.clone().lerp(cut.to, 0.5)).some((end) => end.distanceTo(point) <= this.gap)
  }

  shownSides(): Side[] {
    return this.sides().filter(({ primitive }) => this.shown.has(primitive))
  }

  sidesOf(primitive: Primitive): Side[] {
    return this.clipperOf(primitive).sidesOf(primitive)
  }

  readonly isEdge = ({ primitive, corner }: Side, point: Vector3, others?: readonly Side[]): boolean => {
    if (corner === undefined || primitive.corners.length < 3) return true
    const faces = others?.map((other) => other.primitive)
    return this.creases.has(primitive, corner, point, faces)
  }

  /** As far as the given sides go, or else those near the pointer. */
  edgeThrough(side: Side, point: Vector3, sides: readonly Side[] = this.sides()): Ends {
    return straightEdge(side, point, sides, { tolerance: this.tolerance, gap: this.gap, isEdge: this.isEdge })
  }

  private sides(): Side[] {
    return (this.nearSides ??= this.near.flatMap((primitive) => this.sidesOf(primitive)))
  }

  private clipperOf({ material }: Primitive): Clipper {
    let clipper = this.clippers.get(material)
    if (!clipper) {
      const { id, index = 0, drawn } = this.item
      const { object } = drawn.shape
      const listed = drawn.list.objects.find((one) => one.object === object && idOfItem(one.ids, index) === id)
      const clipping = clippingOf(this.resources, object, material, (listed ?? drawn.listed).cut)
      this.clippers.set(material, (clipper = new Clipper(clipping, this.tolerance)))
    }
    return clipper
  }
}
