import { Vector2 } from 'three'
import type {
  InstancedMesh,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  PointsMaterial,
  SkinnedMesh,
  Vector3,
} from 'three'
import { isReadable } from '../../attributes.ts'
import type { Attribute } from '../../attributes.ts'
import type { ListedObject, ScenePass } from '../../backend/RenderList.ts'
import { materialsOf } from '../../drawables.ts'
import { itemMatricesOf } from '../../scene/culling/batches.ts'
import { skinOf } from '../../scene/culling/skins.ts'
import type { ViewResources } from '../../scene/ViewResources.ts'
import { posedTwinOf } from '../../store/KeptPose.ts'
import { copyCountOf, hasCopies, Shape } from './Shape.ts'

/** Whether the CPU can tell exactly where the object's vertices are drawn. */
export function isPlacedByThree(
  { object, indexSource }: ListedObject,
  { scene }: ScenePass,
  { culler, backend }: ViewResources,
): boolean {
  const { attributes, morphAttributes, index } = object.geometry
  const materials = materialsOf(object).filter(Boolean)
  // Only the shader knows which copy has which of a package's own numbers.
  if (scene.overrideMaterial || object.isSprite || (indexSource && 'variable' in indexSource)) return false
  if (object.isLineSegments2) {
    const ends = [attributes.instanceStart, attributes.instanceEnd]
    return ends.every(isReadable) && materials.every((material) => !backend.movesVertices(object, material))
  }
  const morphs = morphAttributes.position ?? []
  const isPlain = (material: MeshStandardMaterial): boolean =>
    !material.displacementMap &&
    !('isSpriteMaterial' in material && !object.isPoints) &&
    culler.bounds.isBuiltIn(object, material) &&
    !(object.isPoints && backend.resizesPoints?.(object, material))
  if (![attributes.position, ...morphs].every(isReadable) || (index && !isReadable(index))) return false
  if (!(materials as MeshStandardMaterial[]).every(isPlain) || (morphs.length > 0 && !object.isMesh)) return false
  if (object.isInstancedMesh || object.isBatchedMesh)
    return !object.isSkinnedMesh && !(object as InstancedMesh).morphTexture && !!itemMatricesOf(object)
  return copyCountOf(object) === 1 && (!object.isSkinnedMesh || !!skinOf(object as SkinnedMesh))
}

/** A shape from the geometry's own numbers, for what three places. It keeps the matrices and the pose of its making. */
export class GeometryShape extends Shape {
  /** Its positions, if they are packed triples of floats that need no posing. */
  readonly floats: Float32Array | null
  /** The mesh in the pose of this shape's making, if it has a skin or morphs. */
  readonly posed: Mesh | null
  private readonly position: Attribute
  private readonly placements: ArrayLike<number> | Map<number, ArrayLike<number>> | null = null
  private readonly width: number
  private readonly shrinks: boolean

  constructor(listed: ListedObject, { camera, viewport }: ScenePass, { view, backend }: ViewResources) {
    super(listed)
    const { object, subset } = listed
    const { attributes, morphAttributes } = this.geometry
    this.position = attributes.position!
    const { array, itemSize, count } = this.position
    this.toWorld.copy(this.matrixWorld)
    this.posed = object.isSkinnedMesh || morphAttributes.position ? posedTwinOf(object as SkinnedMesh) : null
    const isPacked = array instanceof Float32Array && itemSize === 3 && array.length === count * 3
    this.floats = isPacked && !this.posed && !object.isLineSegments2 ? array : null
    if (hasCopies(object) && (object.isInstancedMesh || object.isBatchedMesh)) {
      const matrices = itemMatricesOf(object)!.array as Float32Array
      this.placements = subset
        ? new Map(Array.from(subset, (copy) => [copy, matrices.slice(copy * 16, copy * 16 + 16)]))
        : matrices.slice()
    }

    const {
      size = 1,
      sizeAttenuation,
      linewidth,
      worldUnits,
    } = materialsOf(object)[0] as PointsMaterial & Record<string, never>
    const ratio = view.renderer.getPixelRatio()
    // Only a backend that can be asked about the size of points draws them larger than a pixel.
    const isSized = !!object.isPoints && !!backend.resizesPoints
    this.shrinks = isSized && sizeAttenuation && (camera as PerspectiveCamera).isPerspectiveCamera
    this.width = isSized ? size * ratio * (this.shrinks ? view.renderer.getSize(new Vector2()).y / 2 : 1) : 1
    if (!object.isLineSegments2) return
    // A fat line's geometry is one quad, and each instance of it is a segment.
    const segments = Math.min(this.copyCount, attributes.instanceStart!.count)
    this.ranges = this.ranges.map((range) => ({ ...range, start: 0, end: segments * 2 }))
    this.corners = this.step = 2
    this.copyCount = 1
    this.index = null
    this.subset = undefined
    this.shrinks = !!worldUnits
    this.width =
      linewidth! * (worldUnits ? (Math.abs(camera.projectionMatrix.elements[5]) * viewport.height) / 2 : ratio)
  }

  select(copy: number): boolean {
    const { placements, toWorld } = this
    if (!placements) return true
    if (this.object.isBatchedMesh && !this.selectBatchItem(copy)) return false
    if (!(placements instanceof Map)) toWorld.fromArray(placements, copy * 16)
    else if (placements.has(copy)) toWorld.fromArray(placements.get(copy)!)
    else return false
    // A scale of nothing is the usual way to hide an instance.
    if (toWorld.getMaxScaleOnAxis() === 0) return false
    toWorld.premultiply(this.matrixWorld)
    return true
  }

  vertexAt(vertex: number, into: Vector3): boolean {
    const { floats, posed, position } = this
    if (floats) into.fromArray(floats, vertex * 3)
    else if (posed) posed.getVertexPosition(vertex, into)
    else if (this.object.isLineSegments2)
      into.fromBufferAttribute(this.geometry.attributes[vertex & 1 ? 'instanceEnd' : 'instanceStart']!, vertex >> 1)
    else into.set(position.getX(vertex), position.getY(vertex), position.itemSize > 2 ? position.getZ(vertex) : 0)
    return Number.isFinite(into.x + into.y + into.z)
  }

  widthAt(_: number, clipW: number): number {
    return this.shrinks ? this.width / clipW : this.width
  }
}
