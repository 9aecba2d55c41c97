import type { BatchedMesh, Object3D } from 'three'
import type { LookSource, ObjectLooks } from '../core/backend/LookPainter.ts'
import { askPackages } from '../core/compat/packages.ts'
import { isDrawable } from '../core/drawables.ts'
import type { Drawable } from '../core/drawables.ts'
import { itemCountOf } from '../core/items.ts'
import { idOfItem } from '../core/pickIds.ts'
import type { Registry } from '../core/store/registry.ts'
import { hasItem } from './findMovables.ts'
import type { Movable } from './Movable.ts'

/** What the `<Appearance>`s hide. It keeps its answers, so it serves one look at the scene. */
export class HiddenParts {
  private readonly registry: Registry
  private readonly looks: LookSource
  private readonly byMesh = new WeakMap<Drawable, ObjectLooks | undefined>()
  private readonly slots = new WeakMap<object, Map<unknown, number>>()

  constructor(registry: Registry, looks: LookSource) {
    this.registry = registry
    this.looks = looks
  }

  /** Whether it has something to draw, and all of that is hidden. */
  hidesAllOf(movable: Movable): boolean {
    return movable.slot === undefined
      ? this.hidesAllUnder(movable.object)
      : this.hidesItem(movable.object, movable.slot)
  }

  /** How much of what this object draws is hidden, its children apart. `undefined` where it draws nothing. */
  shareOf(object: Object3D): 'none' | 'some' | 'all' | undefined {
    const mesh = askPackages('meshBehind', object)
    if (mesh) return this.hidesItem(mesh, this.slotOf(object, mesh)) ? 'all' : 'none'
    if (!isDrawable(object) || askPackages('isHandle', object) || askPackages('placeholdersOf', object))
      return undefined
    const found = this.looksOf(object)
    if (!found?.hasHidden) return 'none'
    return found.hasSolid || found.hasGhosts ? 'some' : 'all'
  }

  private hidesItem(mesh: Drawable, index: number): boolean {
    const found = this.looksOf(mesh)
    return !!found?.hasHidden && found.palette[idOfItem(found.ids, index)]!.hidden
  }

  /** Whether the hidden parts of a mesh are instances or batch items, and not faces, points or features. */
  isByItem(mesh: Drawable): boolean {
    return !!(mesh.isInstancedMesh || mesh.isBatchedMesh) && this.looks.itemSourceOf(mesh) === 'items'
  }

  *shownItemsOf(mesh: Drawable): Generator<number> {
    const count = itemCountOf(mesh)
    for (let index = 0; index < count; index++) {
      if (this.hidesItem(mesh, index) || !hasItem(mesh, index)) continue
      if (!mesh.isBatchedMesh || (mesh as BatchedMesh).getVisibleAt(index)) yield index
    }
  }

  private hidesAllUnder(root: Object3D): boolean {
    let isHidden = false
    const showsSome = (object: Object3D, isThrough: boolean): boolean => {
      const share = isThrough ? undefined : this.shareOf(object)
      if (share === 'all' || (share === 'some' && this.hidesEveryItem(object as Drawable))) isHidden = true
      else if (share) return true
      return object.children.some((child) => {
        const owner = this.registry.at(child)
        return child.visible && showsSome(child, owner ? owner === 'through' : isThrough)
      })
    }
    return !showsSome(root, false) && isHidden
  }

  /** A list of indices may name all that there are. */
  private hidesEveryItem(mesh: Drawable): boolean {
    return this.isByItem(mesh) && this.shownItemsOf(mesh).next().done === true
  }

  private looksOf(mesh: Drawable): ObjectLooks | undefined {
    if (!this.byMesh.has(mesh)) this.byMesh.set(mesh, this.looks.looksOf(mesh))
    return this.byMesh.get(mesh)
  }

  private slotOf(placeholder: Object3D, mesh: Drawable): number {
    const all = askPackages('placeholdersOf', mesh) ?? []
    if (!this.slots.has(all)) this.slots.set(all, new Map(all.map(({ current }, slot) => [current, slot])))
    // drei lists a placeholder one render after it has mounted.
    return this.slots.get(all)!.get(placeholder) ?? all.length
  }
}
