import { GLBufferAttribute } from 'three'
import type { BufferAttribute, BufferGeometry, GeometryGroup, MeshBasicMaterial, WebGLRenderer } from 'three'
import { isReadable, versionOf } from '../../../core/attributes.ts'
import type { Attribute } from '../../../core/attributes.ts'
import { materialsOf } from '../../../core/drawables.ts'
import type { Drawable } from '../../../core/drawables.ts'
import { stepOf } from '../../../core/items.ts'
import type { BatchInternals } from '../../../core/scene/culling/batches.ts'
import { Memo } from '../../../core/scene/culling/Memo.ts'
import type { Stamp } from '../../../core/scene/culling/Memo.ts'
import { featureOfPrimitive } from '../../../core/scene/featureOfPrimitive.ts'
import { standIn } from '../../../core/standIn.ts'
import { PerMaterial } from '../../shared/PerMaterial.ts'
import { elementsOf, isPerInstance } from '../../shared/subsets.ts'

/** What three is handed for some draw calls. */
export interface DrawnGeometry {
  object: Drawable
  geometry: BufferGeometry
  /** One draw call each. */
  groups: (GeometryGroup | null)[]
}

interface Rotated {
  /** It lasts, because three keeps a texture of the morph targets for each geometry. */
  geometry: BufferGeometry
  buffer: WebGLBuffer
}

const WHOLE = { start: 0, count: Infinity }

const cornerCountOf = (object: Drawable): number => (object.isMesh ? 3 : 2)
const isStrip = (object: Drawable): boolean => stepOf(object) === 1
const elementCountOf = ({ index, attributes }: BufferGeometry): number => (index ?? attributes.position)?.count ?? 0

/** Everything that decides which vertices make up each primitive. */
function stampOf(object: Drawable): Stamp {
  const { geometry } = object
  const step = stepOf(object)
  const batched = (object as BatchInternals)._geometryInfo?.map(({ start }) => start).join()
  return [
    geometry.index,
    geometry.index?.version,
    elementCountOf(geometry),
    step,
    geometry.drawRange.start % step,
    batched,
  ]
}

/** Visits the first element of each primitive, until `visit` returns true. */
function somePrimitive(object: Drawable, visit: (element: number) => boolean | void): boolean {
  const { geometry } = object
  const step = stepOf(object)
  const spans = (object as BatchInternals)._geometryInfo ?? [{ ...WHOLE, start: geometry.drawRange.start % step }]
  return spans.some(({ start, count }) => {
    const last = Math.min(start + count, elementCountOf(geometry)) - cornerCountOf(object)
    for (let element = start; element <= last; element += step) if (visit(element)) return true
    return false
  })
}

/** The geometry's index with each primitive's first vertex last. A triangle still faces the same way. */
function rotatedIndexOf(object: Drawable): Uint32Array {
  const { index } = object.geometry
  const given = Uint32Array.from({ length: elementCountOf(object.geometry) }, (_, at) => index?.getX(at) ?? at)
  if (isStrip(object)) return given.reverse()
  const corners = cornerCountOf(object)
  const rotated = given.slice()
  somePrimitive(object, (element) => {
    for (let at = 0; at < corners; at++) rotated[element + at] = given[element + ((at + 1) % corners)]!
  })
  return rotated
}

/**
 * Features go by a primitive's first vertex: see `featureOfPrimitive`. Without `WEBGL_provoking_vertex`, a flat varying
 * comes from the last. A geometry in which that matters is then drawn through an index with the first vertex last.
 */
export class RotatedIndices {
  private readonly gl: WebGL2RenderingContext
  private readonly mixed = new Memo<boolean>()
  private readonly uploaded = new Memo<void>()
  private readonly byGeometry = new PerMaterial<Rotated, BufferGeometry>(
    (geometry) => ({ geometry: standIn(geometry, {}), buffer: this.gl.createBuffer() }),
    ({ buffer }) => this.gl.deleteBuffer(buffer),
  )

  constructor(renderer: WebGLRenderer) {
    this.gl = renderer.getContext() as WebGL2RenderingContext
  }

  /** Whether the vertices of any primitive have different features. True when that cannot be read. */
  isMixed(object: Drawable, source: unknown): boolean {
    const { attribute } = (source ?? {}) as { attribute?: string }
    if (attribute === undefined || !(object.isMesh || object.isLine)) return false
    const { index, attributes } = object.geometry
    const numbers: Attribute | undefined = attributes[attribute]
    if (!numbers || isPerInstance(numbers)) return false
    if (!isReadable(numbers) || (index && !isReadable(index))) return true
    const vertexOf = (element: number): number => index?.getX(element) ?? element
    const featureAt = (element: number): number => featureOfPrimitive(numbers, element, vertexOf)
    const toLast = cornerCountOf(object) - 1
    return this.mixed.get(numbers, [versionOf(numbers), ...stampOf(object)], () =>
      somePrimitive(object, (at) => featureAt(at) !== featureAt(at + 1) || featureAt(at) !== featureAt(at + toLast)),
    )
  }

  /** The same draws through the rotated index. Call it once a batch has listed what it draws. */
  of({ object, geometry, groups }: DrawnGeometry): DrawnGeometry {
    // three draws a wireframe's edges through an index of its own.
    const isWireframe = materialsOf(object).some((material) => (material as MeshBasicMaterial | undefined)?.wireframe)
    if (isWireframe || (geometry.index && !isReadable(geometry.index))) return { object, geometry, groups }
    const rotated = this.byGeometry.of(geometry)
    this.uploaded.get(rotated, stampOf(object), () => this.upload(rotated, rotatedIndexOf(object)))
    const drawn = { object, geometry: rotated.geometry, groups }
    rotated.geometry.drawRange = isStrip(object) ? WHOLE : geometry.drawRange
    if (object.isBatchedMesh) {
      // These count in bytes of the index.
      const scale = Uint32Array.BYTES_PER_ELEMENT / (geometry.index?.array.BYTES_PER_ELEMENT ?? 1)
      const starts = (object as BatchInternals)._multiDrawStarts?.map((start) => start * scale)
      drawn.object = standIn(object, { _multiDrawStarts: starts })
    } else if (isStrip(object)) {
      const length = elementCountOf(geometry)
      drawn.groups = groups.map((group) => {
        const [start, end] = elementsOf(geometry, group)
        return { ...group, start: Math.max(0, length - end), count: Math.min(end, length) - start }
      })
    }
    return drawn
  }

  dispose(): void {
    this.byGeometry.dispose()
  }

  /** three frees an index only with a geometry that it has rendered, so this buffer is not left to it. */
  private upload({ geometry, buffer }: Rotated, vertices: Uint32Array): void {
    const { gl } = this
    // The binding belongs to whichever vertex array three has left bound.
    const bound = gl.getParameter(gl.ELEMENT_ARRAY_BUFFER_BINDING)
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffer)
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, vertices, gl.STATIC_DRAW)
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, bound)
    const index = new GLBufferAttribute(buffer, gl.UNSIGNED_INT, 1, 4, vertices.length)
    geometry.index = index as unknown as BufferAttribute
  }
}
