import { Box3, Vector3 } from 'three'
import type {
  InstancedMesh,
  Material,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  SkinnedMesh,
  Sprite,
} from 'three'
import { isReadable, versionOf } from '../../attributes.ts'
import type { Attribute } from '../../attributes.ts'
import type { ShaderFacts } from '../../backend/Backend.ts'
import { askPackages } from '../../compat/packages.ts'
import { hasMaterialHook, hasRenderHooks, materialsOf } from '../../drawables.ts'
import type { Drawable } from '../../drawables.ts'
import type { AnyRenderer } from '../../view.ts'
import { GeometryBoxes } from './GeometryBoxes.ts'
import type { Parts } from './GeometryBoxes.ts'
import { paddingOf, widenMargin } from './margins.ts'
import { Memo } from './Memo.ts'
import { boneBoxesOf, posedBox, skinOf, skinStamp } from './skins.ts'
import type { BoneBoxes } from './skins.ts'
import type { PixelMargin, WindowFrustum } from './WindowFrustum.ts'

/** Everything that an object draws is within `margin` of `box` under `matrix`. */
export interface Extent {
  box: Box3
  matrix: Matrix4
  margin: PixelMargin
  /** Its instances or batch items. */
  placements?: Parts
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
  readonly renderer: AnyRenderer
  readonly shaders: ShaderFacts
  private readonly bones = new Memo<BoneBoxes>()
  private readonly morphs = new Memo<number>()

  constructor(renderer: AnyRenderer, shaders: ShaderFacts) {
    this.renderer = renderer
    this.shaders = shaders
  }

  /** `null` when no bound is safe. `stretch` is the most that the world matrix lengthens anything, if that is stale. */
  extentOf(
    object: Drawable,
    frustum: WindowFrustum,
    overrideMaterial: Material | null,
    stretch?: number,
  ): Extent | null {
    const { geometry, matrixWorld: matrix } = object
    let box = this.culls && this.boxes.restBoxOf(geometry)
    if (!box) return null
    const margin = { fixed: 0, attenuated: 0 }
    const extent: Extent = { box, matrix, margin, morph: this.morphOf(object), padding: 0 }
    if (!overrideMaterial && this.setPackageShape(extent, object, frustum)) return extent
    // An object may opt out of the scene's override.
    for (const material of overrideMaterial ? [overrideMaterial, ...materialsOf(object)] : materialsOf(object)) {
      if (!material) continue
      const builtIn = this.isBuiltIn(object, material)
      extent.padding = Math.max(extent.padding, paddingOf(object, material, builtIn))
      const sizesAsThree = builtIn && !(object.isPoints && this.shaders.resizesPoints?.(object, material))
      widenMargin(margin, object, material, sizesAsThree, frustum.camera, this.renderer)
    }
    const reach = extent.padding + extent.morph
    if (!(reach + margin.fixed < Infinity)) return null

    if (object.isInstancedMesh || object.isBatchedMesh) {
      const placements = !object.isSkinnedMesh && this.boxes.placementsOf(object, box, reach)
      return placements ? { ...extent, placements, box: placements.box } : null
    }
    if (object.isSkinnedMesh) {
      const skin = skinOf(object as SkinnedMesh)
      const bones = skin && this.bones.get(geometry, skinStamp(skin), () => boneBoxesOf(skin))
      const posed = bones && posedBox(object as SkinnedMesh, bones, extent.morph)
      if (!posed) return null
      box = posed[0].expandByScalar((extent.padding += posed[1]))
    } else if (reach > 0) box = box.clone().expandByScalar(reach)
    if (object.isSprite) {
      // It turns freely about its origin, so it is a point with a margin.
      const { center, material } = object as Sprite
      const corner = Math.max(box.min.length(), box.max.length()) + Math.hypot(center.x - 0.5, center.y - 0.5)
      const keepsSize = !material.sizeAttenuation && (frustum.camera as PerspectiveCamera).isPerspectiveCamera
      margin[keepsSize ? 'fixed' : 'attenuated'] =
        corner * (stretch ?? matrix.getMaxScaleOnAxis()) * frustum.pixelsPerUnit
      box = new Box3(new Vector3(), new Vector3())
    }
    extent.box = box
    return extent
  }

  /** Whether the vertices land where three's own code puts them, with no shader or render hook to move them. */
  isBuiltIn(object: Drawable, material: Material): boolean {
    return !hasRenderHooks(object, material) && !object.isLineSegments2 && !this.shaders.movesVertices(object, material)
  }

  /** Whether a mesh with this one material keeps inside the box of its geometry. */
  isPlain(mesh: Drawable, material: Material): boolean {
    const { isMaterial, displacementMap, wireframe } = material as MeshStandardMaterial
    return (
      isMaterial &&
      !displacementMap &&
      !wireframe &&
      !('isSpriteMaterial' in material) &&
      this.isBuiltIn(mesh, material)
    )
  }

  /** False unless a known package places the vertices, and the app has not had a hand in that. */
  private setPackageShape(extent: Extent, object: Drawable, { pixelsPerUnit }: WindowFrustum): boolean {
    const shape = askPackages('shapeOf', object)
    if (!shape || Object.hasOwn(object, 'onBeforeRender') || Object.hasOwn(object, 'onAfterRender')) return false
    const { material, box = new Box3(), vertices = [], pixels = 0, units = 0 } = shape
    const isMoved = hasMaterialHook(material) || (material as MeshStandardMaterial).displacementMap
    if (isMoved || !vertices.every(isReadable) || this.shaders.movesVertices(object, material)) return false
    for (const attribute of vertices) box.union(this.boxes.boxOf(attribute))
    extent.box = box
    extent.margin = { fixed: pixels * this.renderer.getPixelRatio(), attenuated: units * pixelsPerUnit }
    // Its parts are not where its geometry has them.
    extent.padding = Infinity
    return true
  }

  private morphOf(object: Drawable): number {
    const { attributes, morphAttributes, morphTargetsRelative } = object.geometry
    if (!morphAttributes.position) return 0
    const influences = (object as Mesh).morphTargetInfluences
    if (!influences || (object as InstancedMesh).morphTexture) return Infinity
    return morphAttributes.position.reduce((sum, target, at) => {
      if (!influences[at]) return sum
      const base = morphTargetsRelative ? null : attributes.position!
      if (!isReadable(target) || (base && !isReadable(base))) return Infinity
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
