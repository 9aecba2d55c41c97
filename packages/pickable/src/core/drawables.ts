import { Object3D } from 'three'
import type { BatchedMesh, BufferGeometry, InstancedBufferGeometry, InstancedMesh, Material } from 'three'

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

/** What `Hit.index` counts in an object. */
export type ItemKind = 'instance' | 'batch' | 'point'

export function itemKindOf(object: Drawable): ItemKind | null {
  if (object.isBatchedMesh) return 'batch'
  if (object.isInstancedMesh) return 'instance'
  if ((object.geometry as InstancedBufferGeometry).isInstancedBufferGeometry) {
    // Fat lines and text are instanced by segment and by glyph, but people see one thing.
    return object.isLineSegments2 || object.geometry.hasAttribute('aTroikaGlyphIndex') ? null : 'instance'
  }
  return object.isPoints ? 'point' : null
}

/** One more than the highest index that the object can give. */
export function itemCountOf(object: Drawable): number {
  const kind = itemKindOf(object)
  if (kind === null) return 0
  if (kind === 'batch') return (object as BatchedMesh).maxInstanceCount
  if (kind === 'point') return object.geometry.attributes.position?.count ?? 0
  if (object.isInstancedMesh) return (object as InstancedMesh).count
  let count = (object.geometry as InstancedBufferGeometry).instanceCount
  if (Number.isFinite(count)) return count
  count = 0
  for (const attribute of Object.values(object.geometry.attributes)) {
    const source = ('data' in attribute ? attribute.data : attribute) as { count: number; meshPerAttribute?: number }
    count = Math.max(count, source.count * (source.meshPerAttribute ?? 0))
  }
  return count
}

/** The objects of drei's `<Instance>`s that an `<Instances>` mesh draws, by instance index. */
export function placeholdersOf(object: Drawable): readonly { current: Object3D | null }[] | null {
  const listed: unknown = object.isInstancedMesh ? object.userData.instances : null
  return Array.isArray(listed) && listed[0]?.current?.isObject3D ? listed : null
}

/** The mesh that draws an `<Instance>`, if the object is one. */
export function meshBehindPlaceholder(object: Object3D): InstancedMesh | null {
  const mesh = (object as { instance?: { current?: InstancedMesh } }).instance?.current
  return mesh?.isInstancedMesh ? mesh : null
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
