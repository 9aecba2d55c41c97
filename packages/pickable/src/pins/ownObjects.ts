import type { Object3D } from 'three'
import { isCap } from '../core/caps.ts'
import { askPackages } from '../core/compat/packages.ts'
import { isDrawable } from '../core/drawables.ts'
import type { PickableRecord, Registry } from '../core/store/registry.ts'

export const isPin = (object: Object3D): boolean => 'isPin' in object

/**
 * What an anchor can name in a Pickable, in the order of the scene: what it draws, and the objects that stand for drei's
 * instances. Pins, gizmos and what is in another Pickable or a PickThrough are left out, so they shift no numbers.
 */
export function ownObjects(registry: Registry, { object: group }: PickableRecord, name?: string): Object3D[] {
  const found: Object3D[] = []
  const visit = (object: Object3D): void => {
    if (object !== group && (registry.at(object) || isPin(object))) return
    const counts = isDrawable(object)
      ? !askPackages('isHandle', object) && !isCap(object)
      : askPackages('meshBehind', object)
    if (counts && (name === undefined || object.name === name)) found.push(object)
    object.children.forEach(visit)
  }
  visit(group)
  return found
}
