import type { Camera, Group, Light, LOD, Object3D } from 'three'
import { isDrawable } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'

/**
 * Visits what three would draw under `root`, by its rules for visibility, layers and LODs, and returns the lights.
 * Of an object that is in `narrowed`, only the children listed there are visited.
 */
export function forEachDrawn(
  root: Object3D,
  camera: Camera,
  visit: (object: Drawable, groupOrder: number) => void,
  narrowed?: ReadonlyMap<Object3D, readonly Object3D[]>,
  onVisible?: (object: Object3D) => void,
): Light[] {
  const lights: Light[] = []
  const mask = camera.layers.mask
  const walk = (object: Object3D, inheritedOrder: number): void => {
    if (!object.visible) return
    onVisible?.(object)
    let groupOrder = inheritedOrder
    if ((object.layers.mask & mask) !== 0) {
      if ((object as Group).isGroup) groupOrder = object.renderOrder
      else if (isDrawable(object)) visit(object, groupOrder)
      else if ((object as Light).isLight) lights.push(object as Light)
      else if ((object as LOD).isLOD && (object as LOD).autoUpdate) (object as LOD).update(camera)
    }
    const children = narrowed?.get(object) ?? object.children
    for (let at = 0; at < children.length; at++) walk(children[at]!, groupOrder)
  }
  walk(root, 0)
  return lights
}

export function isIn(object: Object3D, scene: Object3D): boolean {
  for (let node: Object3D | null = object; node; node = node.parent) if (node === scene) return true
  return false
}

/** Whether the object is in the scene with every ancestor visible. */
export function isShownIn(object: Object3D, scene: Object3D): boolean {
  for (let node: Object3D | null = object; node?.visible; node = node.parent) if (node === scene) return true
  return false
}
