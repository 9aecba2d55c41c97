import type { Object3D } from 'three'

/** Finds the ways down a scene to a few of its objects, without looking at their siblings on each frame. */
export class Branches {
  /** Where each object was last seen among its parent's children. */
  private readonly places = new WeakMap<Object3D, number>()

  /** For the scene, the objects and all between: the children that lead to one of the objects, in the scene's order. */
  leadingTo(objects: readonly Object3D[], scene: Object3D): Map<Object3D, Object3D[]> {
    const { places } = this
    const branches = new Map<Object3D, Object3D[]>([[scene, []]])
    const add = (node: Object3D): Object3D[] => {
      const { parent } = node
      if (!branches.has(node)) {
        branches.set(node, [])
        if (parent) {
          const { children } = parent
          if (children[places.get(node)!] !== node) children.forEach((child, at) => places.set(child, at))
          // An object may name a parent that does not list it, and is then not drawn.
          if (children[places.get(node)!] === node) add(parent).push(node)
        }
      }
      return branches.get(node)!
    }
    objects.forEach(add)
    for (const children of branches.values()) children.sort((a, b) => places.get(a)! - places.get(b)!)
    return branches
  }
}
