import { Box3, Matrix4, Vector3 } from 'three'
import type {
  Camera,
  InstancedMesh,
  Material,
  Mesh,
  PerspectiveCamera,
  SkinnedMesh,
  Sprite,
  WebGLRenderer,
} from 'three'
import { materialsOf } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'
import { itemMatricesOf } from './batches.ts'
import type { ItemMatrices } from './batches.ts'
import { boxRound, isReadable, Placements, Primitives, versionOf } from './items.ts'
import type { Attribute } from './items.ts'
import { Memo } from './Memo.ts'
import { paddingOf, widenReach } from './reach.ts'
import type { PixelReach } from './Region.ts'
import { boneBoxesOf, posedBox, skinOf, skinStamp } from './skins.ts'
import type { BoneBoxes } from './skins.ts'
import { chunksPlaceVerticesAsStock } from './stock.ts'

/** Everything that an object draws is within `reach` of `box` under `matrix`. */
export interface Extent {
  box: Box3
  matrix: Matrix4
  reach: PixelReach
  /** The box round one instance or batch item. */
  each: Box3
  /** How far morph targets take a vertex from its place at rest. */
  morph: number
  /** How far the material takes it after that, and after skinning. */
  padding: number
}

/** What the GPU's single precision may add to a coordinate in this box. */
export function roundingIn(box: Box3): number {
  return box.isEmpty() ? 0 : 1e-6 * Math.max(box.min.length(), box.max.length())
}

/** Conservative bounds, kept apart from three's cached ones, which go stale. */
export class Bounds {
  /** When false, nothing has a bound and everything is drawn. */
  culls: boolean = chunksPlaceVerticesAsStock()
  private readonly renderer: WebGLRenderer
  // Not a Memo: a pick asks this of every mesh, and a stamp for each would be most of its cost.
  private readonly boxes = new WeakMap<Attribute, { version: number; box: Box3; radius: number }>()
  private readonly spreads = new Memo<Box3>()
  private readonly bones = new Memo<BoneBoxes>()
  private readonly morphs = new Memo<number>()

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
  }

  /** `null` when no bound is safe. */
  extentOf(object: Drawable, camera: Camera, overrideMaterial: Material | null): Extent | null {
    const { position } = object.geometry.attributes
    if (!this.culls || !isReadable(position)) return null
    const reach = { fixed: 0, attenuated: 0 }
    let padding = 0
    // An object may opt out of the scene's override.
    for (const material of overrideMaterial ? [overrideMaterial, ...materialsOf(object)] : materialsOf(object)) {
      if (!material) continue
      padding = Math.max(padding, paddingOf(object, material))
      widenReach(reach, object, material, camera, this.renderer)
    }
    const morph = this.morphOf(object, position)
    if (!(padding + morph + reach.fixed < Infinity)) return null

    let each = this.boxOf(position)
    if (object.isSkinnedMesh) {
      const skin = skinOf(object as SkinnedMesh)
      const bones = skin && this.bones.get(skin.skinWeight, skinStamp(skin), () => boneBoxesOf(skin))
      const posed = bones && posedBox(object as SkinnedMesh, bones, morph)
      if (!posed) return null
      padding += posed[1]
      each = posed[0].expandByScalar(padding)
    } else if (padding + morph > 0) each = each.clone().expandByScalar(padding + morph)

    const extent = { box: each, matrix: object.matrixWorld, reach, each, morph, padding }
    if (object.isSprite) return { ...extent, ...billboard(object as Sprite, each, camera) }
    if (!object.isInstancedMesh && !object.isBatchedMesh) return extent
    const matrices = itemMatricesOf(object)
    return matrices && { ...extent, box: this.spreadOf(matrices, each) }
  }

  boxOf(position: Attribute): Box3 {
    return this.measure(position).box
  }

  /** The furthest that a vertex is from the origin, or a little more. */
  radiusOf(position: Attribute): number {
    return this.measure(position).radius
  }

  spreadOf({ holder, version, count, array }: ItemMatrices, each: Box3): Box3 {
    return this.spreads.get(holder, [version, count, ...each.min, ...each.max], () => {
      const box = boxRound(new Placements(array, count, each))
      return box.expandByScalar(roundingIn(box))
    })
  }

  private measure(position: Attribute): { box: Box3; radius: number } {
    const version = versionOf(position)
    let known = this.boxes.get(position)
    if (known?.version !== version) {
      const box = boxRound(new Primitives(position, null, 1))
      box.expandByScalar(roundingIn(box))
      const radius = box.max.clone().max(box.min.clone().negate()).length()
      this.boxes.set(position, (known = { version, box, radius }))
    }
    return known
  }

  private morphOf(object: Drawable, position: Attribute): number {
    const { morphAttributes, morphTargetsRelative } = object.geometry
    if (!morphAttributes.position) return 0
    const influences = (object as Mesh).morphTargetInfluences
    if (!influences || (object as InstancedMesh).morphTexture) return Infinity
    return morphAttributes.position.reduce((sum, target, at) => {
      if (!influences[at]) return sum
      const base = morphTargetsRelative ? null : position
      const stamp = [versionOf(target), base, base && versionOf(base)]
      return sum + Math.abs(influences[at]) * this.morphs.get(target, stamp, () => longestMove(target, base))
    }, 0)
  }
}

function longestMove(target: Attribute, base: Attribute | null): number {
  if (!isReadable(target)) return Infinity
  const [to, from] = [new Vector3(), new Vector3()]
  let longest = 0
  for (let vertex = 0; vertex < target.count; vertex++) {
    if (base) from.fromBufferAttribute(base, vertex)
    longest = Math.max(longest, to.fromBufferAttribute(target, vertex).distanceToSquared(from))
  }
  return Math.sqrt(longest)
}

/** A sprite turns freely about its origin: this is a cube that holds it however it turns. */
function billboard(sprite: Sprite, box: Box3, camera: Camera): Pick<Extent, 'box' | 'matrix'> {
  const corner = Math.max(box.min.length(), box.max.length()) + Math.hypot(sprite.center.x - 0.5, sprite.center.y - 0.5)
  let radius = corner * sprite.matrixWorld.getMaxScaleOnAxis()
  if (!sprite.material.sizeAttenuation && (camera as PerspectiveCamera).isPerspectiveCamera) {
    radius *= Math.abs(
      new Vector3().setFromMatrixPosition(sprite.matrixWorld).applyMatrix4(camera.matrixWorldInverse).z,
    )
  }
  return {
    box: new Box3(new Vector3(), new Vector3()).expandByScalar(radius),
    matrix: new Matrix4().copyPosition(sprite.matrixWorld),
  }
}
