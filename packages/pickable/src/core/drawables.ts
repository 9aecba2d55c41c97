import { BatchedMesh, KeepStencilOp, Material, Object3D } from 'three'
import type { BufferGeometry } from 'three'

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
