import type { Object3D } from 'three'
import type { PickableRecord, Registry } from '../core/store/registry.ts'
import type { OriginalPlaces } from './OriginalPlaces.ts'
import { isWithin, placeOf, putAt } from './Place.ts'
import type { Place } from './Place.ts'

export interface HasOriginalPlaces {
  readonly originalPlaces: OriginalPlaces | undefined
}

/** The record of a model's part, by which another model can send it home. */
export interface PartRecord extends PickableRecord {
  model?: HasOriginalPlaces
}

export interface Surroundings {
  registry: Registry
  /** The parent that React gave an object, if React renders it. */
  renderedParentOf(object: Object3D): Object3D | undefined
}

/** A re-parenting that has been taken back. */
interface Undone {
  object: Object3D
  was: Place
  putIn: Object3D | null
}

const sceneOf = (object: Object3D): Object3D => (object.parent ? sceneOf(object.parent) : object)

/** The outermost Pickables that have been moved into a model from elsewhere. */
function movedInto(
  group: Object3D,
  originalPlaces: OriginalPlaces,
  { registry, renderedParentOf }: Surroundings,
): Object3D[] {
  const outsiders: Object3D[] = []
  const visit = (object: Object3D): void => {
    const record: PartRecord | 'through' | undefined = originalPlaces.has(object) ? undefined : registry.at(object)
    const isRendered = record && renderedParentOf(object) === object.parent
    if (record && record !== 'through' && !isRendered) {
      outsiders.push(object)
      return
    }
    // What React renders in here may be another model, whose parts are no outsiders.
    if (!isRendered) for (const child of object.children) visit(child)
  }
  for (const child of group.children) visit(child)
  return outsiders
}

/** Takes back the re-parenting into, out of and inside a model, so that it leaves with its own objects and no others. */
export class ReparentingUndo {
  private readonly undone: Undone[] = []

  undo(group: Object3D, originalPlaces: OriginalPlaces, surroundings: Surroundings): void {
    const { registry, renderedParentOf } = surroundings
    const unsorted = new Map<Object3D, OriginalPlaces>()
    const sendBack = (object: Object3D, to: OriginalPlaces | undefined): void => {
      const was = placeOf(object)
      if (to?.takeBack(object)) unsorted.set(object.parent!, to)
      else if (to !== originalPlaces) {
        const rendered = renderedParentOf(object)
        const parent = rendered && !isWithin(rendered, object) ? rendered : sceneOf(group)
        parent.attach(object)
      }
      this.undone.push({ object, was, putIn: object.parent })
    }
    // Its own first, since they may carry outsiders, or be carried by them.
    for (const object of originalPlaces.moved())
      if (renderedParentOf(object) !== object.parent) sendBack(object, originalPlaces)
    for (const outsider of movedInto(group, originalPlaces, surroundings))
      sendBack(outsider, (registry.at(outsider) as PartRecord).model?.originalPlaces)
    for (const [parent, owner] of unsorted) owner.sort(parent)
  }

  /**
   * Makes the same moves again, for a model that a Suspense had only hidden. It waits for the other models that come
   * back in the same commit. Returns the function that cancels it.
   */
  redoSoon(group: Object3D, originalPlaces: OriginalPlaces, { registry }: Surroundings): () => void {
    let isWanted = this.undone.length > 0
    queueMicrotask(() => {
      if (!isWanted) return
      for (const { object, was, putIn } of this.undone.splice(0).reverse()) {
        const isFree = object.parent === putIn && (originalPlaces.has(object) || registry.at(object))
        if (isFree && sceneOf(was.parent) === sceneOf(group)) putAt(object, was)
      }
    })
    return () => {
      isWanted = false
    }
  }
}
