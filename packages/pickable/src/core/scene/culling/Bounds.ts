import { Box3, Matrix4, Vector3 } from 'three'
import type { Camera, InstancedMesh, Material, Mesh, PerspectiveCamera, SkinnedMesh, Sprite } from 'three'
import type { VertexShaders } from '../../backend/Backend.ts'
import { hasRenderHooks, materialsOf } from '../../drawables.ts'
import type { Drawable } from '../../drawables.ts'
import { itemMatricesOf } from './batches.ts'
import type { AnyRenderer } from '../../view.ts'
import { isReadable, versionOf } from './boxes.ts'
import type { Attribute } from './boxes.ts'
import { GeometryBoxes } from './GeometryBoxes.ts'
import { Memo } from './Memo.ts'
import { paddingOf, widenMargin } from './margins.ts'
import type { PixelMargin } from './WindowFrustum.ts'
import { boneBoxesOf, posedBox, skinOf, skinStamp } from './skins.ts'
import type { BoneBoxes } from './skins.ts'

/** Everything that an object draws is within `margin` of `box` under `matrix`. */
export interface Extent {
  box: Box3
  matrix: Matrix4
  margin: PixelMargin
  /** The box round one instance or batch item. */
  each: Box3
  /** How far morph targets take a vertex from its place at rest. */
  morph: number
  /** How far the material takes it after that, and after skinning. */
  padding: number
}

/** Conservative bounds of what objects draw, with their skins, morphs, instances and point sizes. */
export class Bounds {
  /** When false, nothing has a bound and everything is drawn. */
  culls: boolean = true
  readonly boxes: GeometryBoxes = new GeometryBoxes()
  private readonly renderer: AnyRenderer
  private readonly shaders: VertexShaders
  private readonly bones = new Memo<BoneBoxes>()
  private readonly morphs = new Memo<number>()

  constructor(renderer: AnyRenderer, shaders: VertexShaders) {
    this.renderer = renderer
    this.shaders = shaders
  }

  /** `null` when no bound is safe. */
  extentOf(object: Drawable, camera: Camera, overrideMaterial: Material | null): Extent | null {
    const { position } = object.geometry.attributes
    if (!this.culls || !isReadable(position)) return null
    const margin = { fixed: 0, attenuated: 0 }
    let padding = 0
    // An object may opt out of the scene's override.
    for (const material of overrideMaterial ? [overrideMaterial, ...materialsOf(object)] : materialsOf(object)) {
      if (!material) continue
      const builtIn = this.isBuiltIn(object, material)
      padding = Math.max(padding, paddingOf(object, material, builtIn))
      widenMargin(margin, object, material, builtIn, camera, this.renderer)
    }
    const morph = this.morphOf(object, position)
    if (!(padding + morph + margin.fixed < Infinity)) return null

    let each = this.boxes.boxOf(position)
    if (object.isSkinnedMesh) {
      const skin = skinOf(object as SkinnedMesh)
      const bones = skin && this.bones.get(skin.skinWeight, skinStamp(skin), () => boneBoxesOf(skin))
      const posed = bones && posedBox(object as SkinnedMesh, bones, morph)
      if (!posed) return null
      padding += posed[1]
      each = posed[0].expandByScalar(padding)
    } else if (padding + morph > 0) each = each.clone().expandByScalar(padding + morph)

    const extent = { box: each, matrix: object.matrixWorld, margin, each, morph, padding }
    if (object.isSprite) return { ...extent, ...billboard(object as Sprite, each, camera) }
    if (!object.isInstancedMesh && !object.isBatchedMesh) return extent
    const matrices = itemMatricesOf(object)
    return matrices && { ...extent, box: this.boxes.spreadOf(matrices, each) }
  }

  /** Whether three's own code places the vertices, with no shader or render hook of the app's to move them. */
  isBuiltIn(object: Drawable, material: Material): boolean {
    return !hasRenderHooks(object, material) && !this.shaders.movesVertices(object, material)
  }

  private morphOf(object: Drawable, position: Attribute): number {
    const { morphAttributes, morphTargetsRelative } = object.geometry
    if (!morphAttributes.position) return 0
    const influences = (object as Mesh).morphTargetInfluences
    if (!influences || (object as InstancedMesh).morphTexture) return Infinity
    return morphAttributes.position.reduce((sum, target, at) => {
      if (!influences[at]) return sum
      if (!isReadable(target)) return Infinity
      const base = morphTargetsRelative ? null : position
      const stamp = [versionOf(target), base, base && versionOf(base)]
      return sum + Math.abs(influences[at]) * this.morphs.get(target, stamp, () => longestMove(target, base))
    }, 0)
  }
}

function longestMove(target: Attribute, base: Attribute | null): number {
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
