import { AdditiveBlending, BatchedMesh, KeepStencilOp, Material, Object3D } from 'three'
import type { BufferGeometry, Frustum, Sphere, Sprite } from 'three'

/** A mesh, line, point cloud or sprite. Kinds are told by three's flags, which hold across copies of three. */
export interface Drawable extends Object3D {
  geometry: BufferGeometry
  material: Material | Material[]
  isMesh?: boolean
  isLine?: boolean
  isPoints?: boolean
  isSprite?: boolean
  isInstancedMesh?: boolean
  isBatchedMesh?: boolean
  isSkinnedMesh?: boolean
  isLineSegments2?: boolean
}

export function isDrawable(object: Object3D): object is Drawable {
  const flags = object as Drawable
  return flags.isMesh === true || flags.isLine === true || flags.isPoints === true || flags.isSprite === true
}

export function materialsOf(object: Drawable): readonly Material[] {
  return Array.isArray(object.material) ? object.material : [object.material]
}

/** Whether drawing it may change how other things show: by the stencil, or by a hook that clears depth. */
export function affectsOthers(object: Drawable): boolean {
  const { onBeforeRender, onAfterRender } = Object3D.prototype
  const hooked =
    (object.onBeforeRender !== onBeforeRender && !object.isBatchedMesh) || object.onAfterRender !== onAfterRender
  return hooked || usesStencil(object)
}

export function usesStencil({ material }: Drawable): boolean {
  return Array.isArray(material) ? material.some((one) => one?.stencilWrite) : material.stencilWrite
}

/** `stencilWrite` also switches on a test that writes nothing. */
export function changesStencil(material: Material | undefined): boolean {
  if (!material?.stencilWrite || material.stencilWriteMask === 0) return false
  return [material.stencilFail, material.stencilZFail, material.stencilZPass].some((op) => op !== KeepStencilOp)
}

/** Whether the app runs code of its own round each draw, which may change where the object is drawn. */
export function hasRenderHooks(object: Object3D, material: Material): boolean {
  return (
    (object.onBeforeRender !== Object3D.prototype.onBeforeRender &&
      object.onBeforeRender !== BatchedMesh.prototype.onBeforeRender) ||
    object.onAfterRender !== Object3D.prototype.onAfterRender ||
    hasMaterialHook(material)
  )
}

export function hasMaterialHook(material: Material): boolean {
  return material.onBeforeRender !== Material.prototype.onBeforeRender
}

/** The sphere that three culls it by. It is never computed here: three would keep it, and cull the next frame by it. */
export function cachedSphereOf(object: Drawable): Sphere | null {
  const own = (object as { boundingSphere?: Sphere | null }).boundingSphere
  return object.isSprite ? null : own === undefined ? object.geometry.boundingSphere : own
}

/** What three culls by a stale bounding sphere is not on the screen either. */
export function isCulledByThree(object: Drawable, frustum: Frustum): boolean {
  if (!object.frustumCulled) return false
  if (object.isSprite) return !frustum.intersectsSprite(object as Sprite)
  return Boolean(cachedSphereOf(object)) && !frustum.intersectsObject(object)
}

/** Whether the lights may have a say in what its shaders cover. */
export function readsLights(material: (Material & { lights?: boolean }) | undefined): boolean {
  if (!material) return false
  const isCustom = material.onBeforeCompile !== Material.prototype.onBeforeCompile
  return !!material.lights || material.blending === AdditiveBlending || 'isShadowMaterial' in material || isCustom
}
