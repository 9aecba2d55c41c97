import { Object3D, UnsignedByteType, Vector2 } from 'three'
import type {
  Camera,
  LineBasicMaterial,
  Material,
  MeshStandardMaterial,
  PerspectiveCamera,
  PointsMaterial,
  WebGLRenderer,
} from 'three'
import type { Drawable } from '../drawables.ts'
import type { PixelReach } from './Region.ts'
import { hasRenderHooks, isStockMaterial } from './stock.ts'

/** A bound that the app states. A material cannot speak for an object's own render hook. */
function stated(object: Drawable, material: Material, name: 'pickPadding' | 'pickPointSize'): number {
  const ownHook = object.onBeforeRender !== Object3D.prototype.onBeforeRender && !object.isBatchedMesh
  const value: unknown = object.userData[name] ?? (ownHook ? undefined : material.userData[name])
  return typeof value === 'number' && value >= 0 ? value : Infinity
}

export function isDrawnAsStock(object: Drawable, material: Material): boolean {
  return isStockMaterial(material) && !hasRenderHooks(object, material)
}

/** How far a material may move a vertex, in the object's own units. Infinite when that is unknown. */
export function paddingOf(object: Drawable, material: Material): number {
  if ('isSpriteMaterial' in material !== Boolean(object.isSprite)) return Infinity
  const own = isDrawnAsStock(object, material) ? 0 : stated(object, material, 'pickPadding')
  const { displacementMap, displacementScale, displacementBias } = material as MeshStandardMaterial
  if (!displacementMap) return own
  // Only bytes are sure to be from 0 to 1.
  if (displacementMap.type !== UnsignedByteType) return stated(object, material, 'pickPadding')
  return own + Math.max(Math.abs(displacementBias), Math.abs(displacementScale + displacementBias))
}

/** Grows `reach` to hold the points and lines that a material draws round the vertices. */
export function widenReach(
  reach: PixelReach,
  object: Drawable,
  material: Material,
  camera: Camera,
  renderer: WebGLRenderer,
): void {
  const ratio = renderer.getPixelRatio()
  let fixed = 0
  if (object.isPoints && !isDrawnAsStock(object, material)) {
    fixed = (stated(object, material, 'pickPointSize') * ratio) / 2
  } else if (object.isPoints) {
    const { size = 1, sizeAttenuation } = material as PointsMaterial
    const radius = (size * ratio) / 2
    if (sizeAttenuation && (camera as PerspectiveCamera).isPerspectiveCamera) {
      reach.attenuated = Math.max(reach.attenuated, (radius * renderer.getSize(new Vector2()).y) / 2)
    } else fixed = radius
  } else if (object.isLine) fixed = (material as LineBasicMaterial).linewidth ?? 1
  else if ((material as MeshStandardMaterial).wireframe) fixed = (material as MeshStandardMaterial).wireframeLinewidth
  reach.fixed = Math.max(reach.fixed, fixed)
}
