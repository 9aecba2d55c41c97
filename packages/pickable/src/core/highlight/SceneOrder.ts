import type { Object3D } from 'three'

/** Ranks objects as they stand in the scene, which is the order of the JSX, whenever each was mounted. */
export class SceneOrder {
  /** Where the ranked objects and their ancestors stood. */
  private readonly places = new Map<Object3D, { parent: Object3D; at: number }>()

  rank(objects: Iterable<Object3D>): Map<Object3D, number> {
    const among = new Map<Object3D, number>()
    const addressOf = (node: Object3D): number[] => {
      const { parent } = node
      if (!parent) return [node.id]
      if (!among.has(node)) parent.children.forEach((child, at) => among.set(child, at))
      const at = among.get(node) ?? -1
      this.places.set(node, { parent, at })
      return [...addressOf(parent), at]
    }
    this.places.clear()
    const sorted = Array.from(objects, (object) => ({ object, address: addressOf(object) })).sort((a, b) =>
      a.address.reduce((order, place, at) => order || place - (b.address[at] ?? -1), 0),
    )
    return new Map(sorted.map(({ object }, rank) => [object, rank]))
  }

  /** fiber tells no one when it moves an element that has not rendered again. Cheap enough for every frame. */
  hasMoved(): boolean {
    for (const [node, { parent, at }] of this.places) if (parent.children[at] !== node) return true
    return false
  }
}
