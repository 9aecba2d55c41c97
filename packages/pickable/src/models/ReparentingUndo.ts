import type { Object3D } from 'three'
import { refreshSkinsMovedBy } from '../core/skinBounds.ts'
import { topOf } from '../core/topOf.ts'
import { editsOf } from './ModelEdits.ts'
import type { ModelEdits } from './ModelEdits.ts'
import type { OriginalPlaces } from './OriginalPlaces.ts'
import { isWithin, placeOf, putAt } from './Place.ts'
import type { Place } from './Place.ts'

/** A re-parenting that has been taken back. */
interface Undone {
  object: Object3D
  was: Place
  putIn: Object3D | null
}

/** The outermost Pickables, and objects of other models, that have been moved into a model from elsewhere. */
function movedInto(group: Object3D, { places, surroundings }: ModelEdits): Object3D[] {
  const { registry, renderedParentOf } = surroundings
  const outsiders: Object3D[] = []
  const visit = (object: Object3D): void => {
    const isOwn = places.has(object)
    const record = isOwn ? undefined : registry.at(object)
    const owner = isOwn ? undefined : editsOf(object)?.places
    if (!record && !owner) return object.children.forEach(visit)
    // What React renders in here may be another model, whose parts are no outsiders.
    if (renderedParentOf(object) === object.parent) return
    if (record === 'through') object.children.forEach(visit)
    else if (!owner || owner.isMoved(object)) outsiders.push(object)
  }
  group.children.forEach(visit)
  return outsiders
}

/** Takes back the re-parenting into, out of and inside a model, so that it leaves with its own objects and no others. */
export class ReparentingUndo {
  private readonly undone: Undone[] = []

  undo(group: Object3D, edits: ModelEdits): void {
    const { renderedParentOf } = edits.surroundings
    const owners = new Set([edits.places])
    const move = (object: Object3D, write: () => void): void => {
      const was = placeOf(object)
      write()
      this.undone.push({ object, was, putIn: object.parent })
    }
    const sendHome = (object: Object3D, owner: OriginalPlaces): void => {
      owners.add(owner)
      for (const next of owner.takeBackOrder(object)) move(next, () => owner.takeBack(next))
    }
    // Its own first, since they may carry outsiders, or be carried by them.
    for (const object of edits.places.moved())
      if (renderedParentOf(object) !== object.parent) sendHome(object, edits.places)
    for (const outsider of movedInto(group, edits)) {
      const owner = editsOf(outsider)?.places
      const rendered = renderedParentOf(outsider)
      const parent = rendered && !isWithin(rendered, outsider) ? rendered : topOf(group)
      if (owner) sendHome(outsider, owner)
      else move(outsider, () => parent.attach(outsider))
    }
    for (const owner of owners) owner.restoreOrder()
    refreshSkinsMovedBy(this.undone.map(({ object }) => object))
  }

  /**
   * Makes the same moves again, for a model that a Suspense had only hidden. It waits for the other models that come
   * back in the same commit. Returns the function that cancels it.
   */
  redoSoon(group: Object3D, { surroundings }: ModelEdits): () => void {
    let isWanted = this.undone.length > 0
    queueMicrotask(() => {
      if (!isWanted) return
      const undone = this.undone.splice(0).reverse()
      for (const { object, was, putIn } of undone) {
        const isFree = object.parent === putIn && (editsOf(object) ?? surroundings.registry.at(object))
        if (isFree && topOf(was.parent) === topOf(group)) putAt(object, was)
      }
      refreshSkinsMovedBy(undone.map(({ object }) => object))
    })
    return () => {
      isWanted = false
    }
  }
}
