import type { Box3 } from 'three'
import { bufferOf, isReadable, versionOf } from '../core/attributes.ts'
import type { Attribute } from '../core/attributes.ts'
import type { ItemSource } from '../core/backend/LookPainter.ts'
import { GeometryShape } from '../core/picking/drawn/GeometryShape.ts'
import { hasCopies, vertexCountOf } from '../core/picking/drawn/Shape.ts'
import type { Shape } from '../core/picking/drawn/Shape.ts'
import { idOfItem } from '../core/pickIds.ts'
import type { PickIds } from '../core/pickIds.ts'
import type { Memo } from '../core/scene/culling/Memo.ts'
import { findShells } from './geometry/findShells.ts'
import type { Shells } from './geometry/findShells.ts'
import { boxOf, verticesOf } from './geometry/Vertices.ts'
import type { Vertices } from './geometry/Vertices.ts'

/** By geometry, and then by the parts of it that are drawn. They do not depend on the pose or the plane. */
export type KnownShells = Memo<Map<string, Shells>>

/** The vertices as the geometry has them, before a skin or a shader has moved them. */
function atRest(position: Attribute, { first, count }: Vertices): Vertices {
  const positions = new Float32Array(count * 3)
  for (let at = 0; at < positions.length; at++)
    positions[at] = at % 3 < position.itemSize ? position.getComponent(first + Math.floor(at / 3), at % 3) : 0
  return { first, count, positions }
}

/** One mesh of a solid, in one pose. Its methods are about the copy that its shape has selected. */
export class Piece {
  readonly shape: Shape
  /** Whether a cap can tell which item it closes. */
  readonly hasItems: boolean
  private readonly numbers: Attribute | undefined
  private readonly perCopy: number | undefined
  private readonly cutItems: PickIds
  private readonly knownShells: KnownShells
  /** By where the selected copy starts in the geometry. */
  private readonly known = new Map<number, Vertices & { box?: Box3 }>()

  /** `cutItems` has 1 for the items that the Section cuts. */
  constructor(shape: Shape, source: ItemSource | undefined, cutItems: PickIds, knownShells: KnownShells) {
    const named =
      typeof source === 'object' && 'attribute' in source ? shape.geometry.attributes[source.attribute] : undefined
    const isByCopy = source === 'items' || (typeof source === 'object' && 'variable' in source)
    this.shape = shape
    this.numbers = isReadable(named) ? named : undefined
    this.perCopy = this.numbers && (bufferOf(this.numbers) as { meshPerAttribute?: number }).meshPerAttribute
    this.hasItems = !!this.numbers || (isByCopy && hasCopies(shape.object))
    this.cutItems = cutItems
    this.knownShells = knownShells
  }

  readonly featureOf = (vertex: number): number =>
    this.numbers && !this.perCopy ? Math.round(this.numbers.getX(vertex)) : 0

  itemOf(copy: number, feature: number): number {
    const { numbers, perCopy } = this
    return !numbers ? copy : perCopy ? Math.round(numbers.getX(Math.floor(copy / perCopy))) : feature
  }

  isCut(copy: number, feature: number): boolean {
    return this.hasItems ? idOfItem(this.cutItems, this.itemOf(copy, feature)) === 1 : this.cutItems === 1
  }

  /** Known once `vertices` has been asked of a copy that has the same ones. */
  box(): Box3 | undefined {
    const known = this.known.get(this.shape.ranges[0]!.start)
    return known && (known.box ??= boxOf(known))
  }

  *vertices(): Generator<void, Vertices> {
    const { shape, known } = this
    const { start } = shape.ranges[0]!
    const vertices = known.get(start) ?? (yield* verticesOf(shape, vertexCountOf(shape.geometry)))
    // A shader may give each copy another form.
    if (shape instanceof GeometryShape || !hasCopies(shape.object)) known.set(start, vertices)
    return vertices
  }

  *shells(): Generator<void, Shells> {
    const { shape, numbers } = this
    const { index, attributes } = shape.geometry
    const stamp = [index, attributes.position, this.perCopy ? undefined : numbers].flatMap((one) => [
      one,
      one && versionOf(one),
    ])
    const known = this.knownShells.get(shape.geometry, stamp, () => new Map())
    const key = shape.ranges.map(({ start, end }) => `${start} ${end}`).join()
    if (!known.has(key)) {
      const posed = yield* this.vertices()
      const isMoved = !(shape as GeometryShape).floats && isReadable(attributes.position)
      known.set(key, yield* findShells(shape, isMoved ? atRest(attributes.position!, posed) : posed, this.featureOf))
    }
    return known.get(key)!
  }
}
