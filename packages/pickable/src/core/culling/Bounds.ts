import { Box3, Matrix4, Vector2, Vector3 } from 'three'
import type {
  BufferAttribute,
  Camera,
  InstancedMesh,
  InterleavedBufferAttribute,
  LineBasicMaterial,
  Material,
  MeshStandardMaterial,
  PerspectiveCamera,
  PointsMaterial,
  Sprite,
  WebGLRenderer,
} from 'three'
import { materialsOf } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'
import type { PixelReach } from './Region.ts'
import { chunksPlaceVerticesAsStock, hasRenderHooks, isStockMaterial } from './stock.ts'

type Attribute = BufferAttribute | InterleavedBufferAttribute

/** Everything that an object draws is within `reach` of `box` under `matrix`. */
export interface Extent {
  box: Box3
  matrix: Matrix4
  reach: PixelReach
}

function versionOf(attribute: Attribute): number {
  return 'data' in attribute ? attribute.data.version : attribute.version
}

/** Conservative bounds, kept apart from three's cached ones, which go stale. */
export class Bounds {
  private readonly renderer: WebGLRenderer
  private readonly boxes = new WeakMap<Attribute, { version: number; box: Box3 }>()
  private readonly spreads = new WeakMap<Attribute, { version: number; count: number; of: Box3; box: Box3 }>()
  private readonly extent: Extent = { box: new Box3(), matrix: new Matrix4(), reach: { fixed: 0, attenuated: 0 } }
  private readonly spriteMatrix = new Matrix4()
  private readonly stockChunks = chunksPlaceVerticesAsStock()

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
  }

  /** `null` when no bound is safe. The result is overwritten by the next call. */
  extentOf(object: Drawable, camera: Camera, overrideMaterial: Material | null): Extent | null {
    const { extent } = this
    const { position } = object.geometry.attributes
    if (!position || 'isGLBufferAttribute' in position || !this.stockChunks) return null
    if (object.isSkinnedMesh || object.isBatchedMesh || object.geometry.morphAttributes.position) return null
    extent.reach.fixed = extent.reach.attenuated = 0
    for (const material of overrideMaterial ? [overrideMaterial] : materialsOf(object)) {
      if (!material) continue
      if (!isStockMaterial(material) || hasRenderHooks(object, material)) return null
      if ((material as MeshStandardMaterial).displacementMap) return null
      if ('isSpriteMaterial' in material !== Boolean(object.isSprite)) return null
      this.widenReach(object, material, camera)
    }
    extent.box = this.boxOf(position)
    extent.matrix = object.isSprite ? this.billboard(object as Sprite, extent.box, camera) : object.matrixWorld
    if (object.isSprite) extent.box = new Box3(new Vector3(-1, -1, -1), new Vector3(1, 1, 1))
    if (object.isInstancedMesh) extent.box = this.spreadOf(object as InstancedMesh, extent.box)
    return extent
  }

  boxOf(position: Attribute): Box3 {
    const known = this.boxes.get(position)
    if (known?.version === versionOf(position)) return known.box
    const box = new Box3().setFromBufferAttribute(position as BufferAttribute)
    // The GPU works in single precision.
    if (!box.isEmpty()) box.expandByScalar(1e-6 * Math.max(box.min.length(), box.max.length()))
    this.boxes.set(position, { version: versionOf(position), box })
    return box
  }

  spreadOf(mesh: InstancedMesh, each: Box3): Box3 {
    const { instanceMatrix, count } = mesh
    const known = this.spreads.get(instanceMatrix)
    if (known?.version === instanceMatrix.version && known.count === count && known.of === each) return known.box
    const box = new Box3()
    const one = new Box3()
    const matrix = new Matrix4()
    for (let index = 0; index < count; index++) {
      mesh.getMatrixAt(index, matrix)
      box.union(one.copy(each).applyMatrix4(matrix))
    }
    this.spreads.set(instanceMatrix, { version: instanceMatrix.version, count, of: each, box })
    return box
  }

  private widenReach(object: Drawable, material: Material, camera: Camera): void {
    const { reach } = this.extent
    const ratio = this.renderer.getPixelRatio()
    if (object.isPoints) {
      const { size = 1, sizeAttenuation } = material as PointsMaterial
      const radius = (size * ratio) / 2
      if (sizeAttenuation && (camera as PerspectiveCamera).isPerspectiveCamera) {
        reach.attenuated = Math.max(reach.attenuated, (radius * this.renderer.getSize(new Vector2()).y) / 2)
      } else reach.fixed = Math.max(reach.fixed, radius)
    } else if (object.isLine) {
      reach.fixed = Math.max(reach.fixed, (material as LineBasicMaterial).linewidth ?? 1)
    } else if ((material as MeshStandardMaterial).wireframe) {
      reach.fixed = Math.max(reach.fixed, (material as MeshStandardMaterial).wireframeLinewidth)
    }
  }

  /** A sprite turns freely about its origin: this scales the unit cube to hold it however it turns. */
  private billboard(sprite: Sprite, box: Box3, camera: Camera): Matrix4 {
    const corner =
      Math.max(box.min.length(), box.max.length()) + Math.hypot(sprite.center.x - 0.5, sprite.center.y - 0.5)
    let radius = corner * sprite.matrixWorld.getMaxScaleOnAxis()
    if (!sprite.material.sizeAttenuation && (camera as PerspectiveCamera).isPerspectiveCamera) {
      radius *= Math.abs(
        new Vector3().setFromMatrixPosition(sprite.matrixWorld).applyMatrix4(camera.matrixWorldInverse).z,
      )
    }
    return this.spriteMatrix.makeScale(radius, radius, radius).copyPosition(sprite.matrixWorld)
  }
}
