import type { Object3D } from 'three'
import { askPackages } from '../compat/packages.ts'
import type { Owner, Registry } from './registry.ts'

/** Whom a drawn object belongs to. A disabled or duplicate Pickable counts as nobody. */
export function ownerOfDrawn(registry: Registry, object: Object3D): Owner {
  const owner = registry.nearest(object)
  if (owner === 'through') return owner
  if (owner && !owner.options.disabled && registry.ownsId(owner) && !askPackages('isHandle', object)) return owner
  return owner?.letsPicksThrough || askPackages('neverBlocks', object) ? 'through' : null
}
