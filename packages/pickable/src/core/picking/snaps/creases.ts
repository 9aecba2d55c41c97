import { Line3, MathUtils, Vector3 } from 'three'
import { isReadable } from '../../attributes.ts'
import type { Shape } from '../drawn/Shape.ts'
import type { Primitive } from './sides.ts'

/** Faces that turn by less than the first are flat, and by more than the second creased, however they are shaded. */
const FLAT = Math.cos(MathUtils.degToRad(1))
const SHARP = Math.cos(MathUtils.degToRad(30))

/** In the face's plane, at right angles to the edge, towards the third corner. */
function inwards({ corners }: Primitive, edge: number, along: Vector3): Vector3 {
  return corners[(edge + 2) % 3]!.clone().sub(corners[edge]!).projectOnPlane(along).normalize()
}

/** Tells the edges of one copy of a mesh that show as edges: creases and borders. */
export class Creases {
  private readonly shape: Shape
  private readonly faces: readonly Primitive[]
  /** How far apart two corners may be, and still be at one place. */
  private readonly tolerance: number
  private byMiddle: Map<number, Primitive[]> | undefined

  /** `faces` are all those that come near, whichever way they face. */
  constructor(shape: Shape, faces: readonly Primitive[], tolerance: number) {
    this.shape = shape
    this.faces = faces
    this.tolerance = tolerance
  }

  /** Whether the edge from corner `edge` to the next is one, at a point on it. `others` are the faces there, if known. */
  has(face: Primitive, edge: number, point: Vector3, others?: readonly Primitive[]): boolean {
    if (face.material.wireframe) return true
    if (others) return this.isCreased(face, edge, point, others) ?? true
    // Most edges are shared whole. Only a border, or one that ends in the side of another, takes a search.
    return (
      this.isCreased(face, edge, point, this.sharing(face, edge)) ??
      this.isCreased(face, edge, point, this.faces) ??
      true
    )
  }

  private keyOf({ corners }: Primitive, edge: number): number {
    const [from, to] = [corners[edge]!, corners[(edge + 1) % 3]!]
    return Math.round((from.x + to.x + 1.618 * (from.y + to.y) + 2.414 * (from.z + to.z)) / (4 * this.tolerance))
  }

  private sharing(face: Primitive, edge: number): Primitive[] {
    if (!this.byMiddle) {
      this.byMiddle = new Map()
      for (const one of this.faces) {
        for (let at = 0; at < 3; at++) {
          const key = this.keyOf(one, at)
          if (!this.byMiddle.get(key)?.push(one)) this.byMiddle.set(key, [one])
        }
      }
    }
    return this.byMiddle.get(this.keyOf(face, edge)) ?? []
  }

  /** `undefined` when none of the others lies along the edge. */
  private isCreased(face: Primitive, edge: number, point: Vector3, others: readonly Primitive[]): boolean | undefined {
    const along = face.corners[(edge + 1) % 3]!.clone().sub(face.corners[edge]!).normalize()
    const own = inwards(face, edge, along)
    const [line, nearest] = [new Line3(), new Vector3()]
    let answer: false | undefined
    for (const other of others) {
      for (let at = 0; at < 3 && other !== face; at++) {
        line.set(other.corners[at]!, other.corners[(at + 1) % 3]!)
        if (!(line.closestPointToPoint(point, true, nearest).distanceTo(point) <= this.tolerance)) continue
        if (!(Math.abs(line.delta(nearest).normalize().dot(along)) > FLAT)) continue
        const turn = -own.dot(inwards(other, at, along))
        // The same face again, as a second side.
        if (turn < -FLAT) continue
        if (turn < SHARP || (turn < FLAT && !this.shadesAlike(face, edge, other, at))) return true
        answer = false
      }
    }
    return answer
  }

  private shadesAlike(face: Primitive, edge: number, other: Primitive, otherEdge: number): boolean {
    const { shape } = this
    const { normal } = shape.geometry.attributes
    if (face.material.flatShading || !isReadable(normal)) return false
    const normalsOf = ({ element }: Primitive, first: number): Vector3[] =>
      [first, (first + 1) % 3].map((at) =>
        new Vector3().fromBufferAttribute(normal, shape.vertexOf(element + at)).normalize(),
      )
    const others = normalsOf(other, otherEdge)
    return normalsOf(face, edge).some((own) => others.some((one) => one.dot(own) > FLAT))
  }
}
