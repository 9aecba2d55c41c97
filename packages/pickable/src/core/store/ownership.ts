import type { Material, Object3D, ShaderMaterial } from 'three'
import type { Drawable } from '../drawables.ts'
import type { Owner, Registry } from './registry.ts'

interface ControlsFlags {
  isTransformControls?: boolean
  isTransformControlsRoot?: boolean
}

/** The root of three's or drei's TransformControls. */
export function isTransformControls(object: Object3D): boolean {
  const flags = object as ControlsFlags
  return flags.isTransformControls === true || flags.isTransformControlsRoot === true
}

const DRAG_HANDLERS = ['onPointerDown', 'onPointerMove', 'onPointerUp', 'onPointerOut']

function listensForDrags(object: Object3D | null | undefined): boolean {
  const handlers = (object as { __r3f?: { handlers: object } } | undefined)?.__r3f?.handlers
  return handlers !== undefined && DRAG_HANDLERS.every((name) => name in handlers)
}

/** drei's PivotControls carries no flag. Decals share its polygon offset, but do not also listen for drags. */
export function isPivotHandle(object: Object3D): boolean {
  const material = (object as Drawable).material as Material | undefined
  return (
    material?.polygonOffsetFactor === -10 && [object.parent, ...(object.parent?.children ?? [])].some(listensForDrags)
  )
}

/** Handles sit wherever they are declared, but are never part of the Pickable round them. */
export function isHandle(object: Object3D): boolean {
  for (let node = object.parent; node; node = node.parent) if (isTransformControls(node)) return true
  return isPivotHandle(object)
}

/** The lines of drei's Grid reach full alpha, yet nobody means them to block a click. */
function isGrid(object: Object3D): boolean {
  const uniforms = ((object as Drawable).material as ShaderMaterial | undefined)?.uniforms
  return uniforms !== undefined && 'cellSize' in uniforms && 'sectionSize' in uniforms
}

/** Whom a drawn object belongs to. A disabled or duplicate Pickable counts as nobody. */
export function ownerOfDrawn(registry: Registry, object: Object3D): Owner {
  const owner = registry.nearest(object)
  if (owner === 'through') return owner
  if (owner && !owner.options.disabled && registry.ownsId(owner) && !isHandle(object)) return owner
  return isGrid(object) ? 'through' : null
}
