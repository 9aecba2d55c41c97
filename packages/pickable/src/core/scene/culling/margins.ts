import { Object3D, UnsignedByteType, Vector2 } from 'three'
import type {
  Camera,
  LineBasicMaterial,
  Material,
  MeshStandardMaterial,
  PerspectiveCamera,
  PointsMaterial,
} from 'three'
import type { Drawable } from '../../drawables.ts'
import type { PixelMargin } from './WindowFrustum.ts'
import type { AnyRenderer } from '../../view.ts'

// `builtIn` says that three's own code places the vertices, or sizes the points.

/** A bound that the app states. A material cannot speak for an object's own render hook. */
function stated(object: Drawable, material: Material, name: 'pickPadding' | 'pickPointSize'): number {
  const ownHook = object.onBeforeRender !== Object3D.prototype.onBeforeRender && !object.isBatchedMesh
  const value: unknown = object.userData[name] ?? (ownHook ? undefined : material.userData[name])
  return typeof value === 'number' && value >= 0 ? value : Infinity
}

/** How far a material may move a vertex, in the object's own units. Infinite when that is unknown. */
export function paddingOf(object: Drawable, material: Material, builtIn: boolean): number {
  // A PointsNodeMaterial is a sprite's material too.
  if (!object.isPoints && 'isSpriteMaterial' in material !== Boolean(object.isSprite)) return Infinity
  const own = builtIn ? 0 : stated(object, material, 'pickPadding')
  const { displacementMap, displacementScale, displacementBias } = material as MeshStandardMaterial
  if (!displacementMap) return own
  // Only bytes are sure to be from 0 to 1.
  if (displacementMap.type !== UnsignedByteType) return stated(object, material, 'pickPadding')
  return own + Math.max(Math.abs(displacementBias), Math.abs(displacementScale + displacementBias))
}

/** Grows `margin` to hold the points and lines that a material draws round the vertices. */
export function widenMargin(
  margin: PixelMargin,
  object: Drawable,
  material: Material,
  builtIn: boolean,
  camera: Camera,
  renderer: AnyRenderer,
): void {
  const ratio = renderer.getPixelRatio()
  let fixed = 0
  if (object.isPoints && !builtIn) {
    fixed = (stated(object, material, 'pickPointSize') * ratio) / 2
  } else if (object.isPoints) {
    const { size = 1, sizeAttenuation } = material as PointsMaterial
    const radius = (size * ratio) / 2
    if (sizeAttenuation && (camera as PerspectiveCamera).isPerspectiveCamera) {
      margin.attenuated = Math.max(margin.attenuated, (radius * renderer.getSize(new Vector2()).y) / 2)
    } else fixed = radius
  } else if (object.isLine) fixed = (material as LineBasicMaterial).linewidth ?? 1
  else if ((material as MeshStandardMaterial).wireframe) fixed = (material as MeshStandardMaterial).wireframeLinewidth
  margin.fixed = Math.max(margin.fixed, fixed)
}
