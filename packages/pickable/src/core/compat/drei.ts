import type { Material, Object3D, ShaderMaterial } from 'three'
import type { Drawable } from '../drawables.ts'
import type { PackageAdapter } from './PackageAdapter.ts'

const DRAG_HANDLERS = ['onPointerDown', 'onPointerMove', 'onPointerUp', 'onPointerOut']

function listensForDrags(object: Object3D | null | undefined): boolean {
  const handlers = (object as { __r3f?: { handlers: object } } | undefined)?.__r3f?.handlers
  return handlers !== undefined && DRAG_HANDLERS.every((name) => name in handlers)
}

/** PivotControls carries no flag. Decals share its polygon offset, but do not also listen for drags. */
function isPivotHandle(object: Object3D): boolean {
  const material = (object as Drawable).material as Material | undefined
  return (
    material?.polygonOffsetFactor === -10 && [object.parent, ...(object.parent?.children ?? [])].some(listensForDrags)
  )
}

/** `@react-three/drei`: Instances, portals, MeshTransmissionMaterial, Grid, PivotControls and ScrollControls. */
export const drei: PackageAdapter = {
  placeholdersOf(object) {
    const listed: unknown = object.isInstancedMesh && object.userData.instances
    return Array.isArray(listed) && listed[0]?.current?.isObject3D ? listed : undefined
  },
  meshBehind(object) {
    const mesh = (object as { instance?: { current?: Drawable } }).instance?.current
    return mesh?.isInstancedMesh ? mesh : undefined
  },
  isTransmissive: (material) => (material as ShaderMaterial).uniforms?.['_transmission']?.value > 0,
  neverBlocks(object) {
    const uniforms = ((object as Drawable).material as ShaderMaterial | undefined)?.uniforms
    return uniforms !== undefined && 'cellSize' in uniforms && 'sectionSize' in uniforms
  },
  isHandle: isPivotHandle,
  // PivotControls listens on invisible shapes beside the ones that it draws.
  isHandleTarget: (object) => object.parent?.children.some(isPivotHandle) ?? false,
  // ScrollControls connects fiber to its scroller, but the Canvas's next render may connect it back.
  passesPointer: (element) => (element.firstChild as HTMLElement | null)?.style?.position === 'sticky',
}
