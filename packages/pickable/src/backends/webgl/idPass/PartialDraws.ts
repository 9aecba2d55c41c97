import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  Mesh,
  StaticDrawUsage,
} from 'three'
import type { GeometryGroup, InstancedMesh, InterleavedBufferAttribute, MeshBasicMaterial } from 'three'
import { bufferOf, isReadable } from '../../../core/attributes.ts'
import type { Attribute } from '../../../core/attributes.ts'
import type { ListedObject } from '../../../core/backend/RenderList.ts'
import { materialsOf } from '../../../core/drawables.ts'
import type { Drawable } from '../../../core/drawables.ts'
import { cornersOf, itemKindOf, stepOf } from '../../../core/items.ts'
import { OCCLUDER } from '../../../core/pickIds.ts'
import type { PickIds } from '../../../core/pickIds.ts'
import type { BatchInternals } from '../../../core/scene/culling/batches.ts'
import { standIn } from '../../../core/standIn.ts'
import { elementsOf, indicesAndIdsOf, isPerInstance, onlyItems, primitivesIn, rangesOf } from '../../shared/subsets.ts'
import type { DrawnGeometry } from './RotatedIndices.ts'

/** What to hand to three in place of an object, so that only its subset is drawn. */
export interface PartialDraw extends DrawnGeometry {
  ids: PickIds
  /** For a subset of instances: the true index and the id of each. */
  indicesAndIds?: Uint32Array
  /** Point 0 was added to the index, and is not to be drawn. */
  skipsZero?: boolean
}

type Format = Partial<BufferAttribute> & { isFloat16BufferAttribute?: boolean }

const LEAST_LENGTH = 1024
/** Buffers that are kept from pass to pass, however few the last one used. */
const KEPT = 8

/**
 * Points whose index would be wrong if they were drawn through an index buffer. With any attribute that is not
 * static, ANGLE on Direct3D 11 adds the draw's smallest index to `gl_VertexID`.
 */
function areStreamedPoints(object: Drawable): boolean {
  if (itemKindOf(object) !== 'point') return false
  return Object.values(object.geometry.attributes).some((one) => bufferOf(one).usage !== StaticDrawUsage)
}

/** three would make a second texture of the morph targets for a stand-in geometry. */
function hasMorphs(geometry: BufferGeometry): boolean {
  return Object.keys(geometry.morphAttributes).length > 0
}

/** Draws subsets through buffers of its own, in their first order. The app's buffers are never changed. */
export class PartialDraws {
  /** Each holds one buffer. three uploads and frees buffers only as part of a geometry that it has rendered. */
  private readonly carriers: Mesh[] = []
  private used = 0

  /** These must be in the render scope for the subsets to be drawn. */
  get inUse(): Drawable[] {
    return this.carriers.slice(0, this.used)
  }

  /** With `rotates`, an index that is made for the subset has each primitive's first vertex last. */
  of({ object, ids: given, subset }: ListedObject, group: GeometryGroup | null, rotates: boolean): PartialDraw {
    // With no id the shader would drop the vertices, and so leave the stencil unwritten.
    const ids = given || OCCLUDER
    const { geometry } = object
    const whole = { object, geometry, groups: [group], ids }
    if (isReadable(geometry.index) && areStreamedPoints(object))
      return { ...whole, ...this.fromZero(object, group, subset) }
    if (!subset) return whole
    if (object.isInstancedMesh) return { ...whole, ...this.instances(object as InstancedMesh, ids, subset) }
    if (!object.isBatchedMesh) return { ...whole, ...this.primitives(object, group, subset, rotates) }
    return { ...whole, object: standIn(object, { _instanceInfo: onlyItems(object as BatchInternals, subset) }) }
  }

  /** Call when the subsets have been drawn. */
  release(): void {
    this.free(Math.max(KEPT, this.used))
    this.used = 0
  }

  dispose(): void {
    this.free(0)
  }

  private free(from: number): void {
    for (const { geometry } of this.carriers.splice(from)) geometry.dispose()
  }

  /** Each instance takes along its matrix, its colour and its other attributes. */
  private instances(mesh: InstancedMesh, ids: PickIds, items: Uint32Array): Partial<PartialDraw> {
    const { geometry, instanceMatrix, instanceColor } = mesh
    const own = Object.entries(geometry.attributes).filter(([, one]) => isPerInstance(one))
    const canGather = (one: Attribute): boolean =>
      isReadable(one) && (bufferOf(one) as InstancedBufferAttribute).meshPerAttribute === 1
    if (!own.every(([, one]) => canGather(one) && !hasMorphs(geometry))) return {}
    if (instanceColor && !canGather(instanceColor)) return {}
    const gather = (from: Attribute): BufferAttribute => {
      const { array, itemSize, offset = 0, data } = from as InterleavedBufferAttribute
      const into = this.borrow(items.length * itemSize, from)
      items.forEach((item, at) => {
        const start = item * (data?.stride ?? itemSize) + offset
        into.array.set(array.subarray(start, start + itemSize), at * itemSize)
      })
      return into
    }
    const attributes = { ...geometry.attributes }
    for (const [name, one] of own) attributes[name] = gather(one)
    return {
      object: standIn(mesh, {
        instanceMatrix: gather(instanceMatrix),
        instanceColor: instanceColor && gather(instanceColor),
        count: items.length,
      }),
      geometry: own.length > 0 ? standIn(geometry, { attributes }) : geometry,
      indicesAndIds: indicesAndIdsOf(items, ids),
    }
  }

  private primitives(
    object: Drawable,
    group: GeometryGroup | null,
    subset: Uint32Array,
    rotates: boolean,
  ): Partial<PartialDraw> {
    const { geometry } = object
    const [corners, step] = [cornersOf(object), stepOf(object)]
    const items = primitivesIn(object, group, subset)
    if (items.length === 0) return { groups: [] }
    // three keeps the edges of a wireframe with the geometry, as it does the morph targets.
    const isWireframe = materialsOf(object).some((material) => (material as MeshBasicMaterial | undefined)?.wireframe)
    if (isWireframe || hasMorphs(geometry) || areStreamedPoints(object)) return { groups: rangesOf(object, items) }
    const vertices = new Uint32Array(items.length * corners).map((_, at) => {
      const element = items[Math.floor(at / corners)]! * step + ((at + Number(rotates)) % corners)
      return geometry.index ? geometry.index.array[element]! : element
    })
    return {
      ...this.through(geometry, vertices),
      object: step < corners ? standIn(object, { isLineSegments: true }) : object,
    }
  }

  /** Indexed points cannot be drawn as ranges, so their smallest index is made 0. */
  private fromZero({ geometry }: Drawable, group: GeometryGroup | null, subset?: Uint32Array): Partial<PartialDraw> {
    const all = geometry.index!.array
    const [start, end] = elementsOf(geometry, group)
    const drawn = subset?.filter((at) => at >= start && at < end).map((at) => all[at]!) ?? all.subarray(start, end)
    const skipsZero = !drawn.includes(0)
    if (hasMorphs(geometry) || !(subset || skipsZero)) return {}
    const vertices = new Uint32Array(drawn.length + Number(skipsZero))
    vertices.set(drawn)
    return { ...this.through(geometry, vertices), skipsZero }
  }

  private through(geometry: BufferGeometry, vertices: Uint32Array): Partial<PartialDraw> {
    const index = this.borrow(vertices.length)
    index.array.set(vertices)
    return { geometry: standIn(geometry, { index, drawRange: { start: 0, count: vertices.length } }), groups: [null] }
  }

  /** An index, or else an instanced attribute that is `like` one of the app's. */
  private borrow(length: number, like?: Attribute): BufferAttribute {
    const carrier = (this.carriers[this.used++] ??= new Mesh())
    const {
      array = new Uint32Array(),
      itemSize = 1,
      normalized,
      gpuType,
      isFloat16BufferAttribute,
    } = (like ?? {}) as Format
    const name = [array.constructor.name, itemSize, normalized, gpuType, isFloat16BufferAttribute].join()
    let held = (carrier.geometry.index ?? carrier.geometry.attributes.items) as BufferAttribute | undefined
    if (held?.name !== name || held.array.length < length) {
      const size = Math.max(LEAST_LENGTH, 2 ** Math.ceil(Math.log2(length)))
      const made = new (array.constructor as Uint32ArrayConstructor)(size)
      held = new (like ? InstancedBufferAttribute : BufferAttribute)(made, itemSize, normalized)
      Object.assign(held, { name, gpuType, isFloat16BufferAttribute, usage: DynamicDrawUsage })
      carrier.geometry.dispose()
      carrier.geometry = like ? new BufferGeometry().setAttribute('items', held) : new BufferGeometry().setIndex(held)
    }
    held.clearUpdateRanges()
    held.addUpdateRange(0, length)
    held.needsUpdate = true
    return held
  }
}
