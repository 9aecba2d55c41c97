import type { Object3D } from 'three'
import type { PickableRecord, Registry } from '../core/store/registry.ts'
import type { Homes } from './OriginalPlaces.ts'
import { isWithin, placeOf, putAt } from './Place.ts'
import type { Place } from './Place.ts'

export interface HasHomes {
  readonly homes: Homes | undefined
}

/** The record of a model's part, by which another model can send it home. */
export interface PartRecord extends PickableRecord {
  model?: HasHomes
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
function guestsIn(group: Object3D, homes: Homes, { registry, renderedParentOf }: Surroundings): Object3D[] {
  const guests: Object3D[] = []
  const visit = (object: Object3D): void => {
    const record: PartRecord | 'through' | undefined = homes.has(object) ? undefined : registry.at(object)
    const isRendered = record && renderedParentOf(object) === object.parent
    if (record && record !== 'through' && !isRendered) return void guests.push(object)
    // What React renders in here may be another model, whose parts are no guests.
    if (!isRendered) for (const child of object.children) visit(child)
  }
  for (const child of group.children) visit(child)
  return guests
}

/** Takes back the re-parenting into, out of and inside a model, so that it leaves with its own objects and no others. */
export class Untangler {
  private readonly undone: Undone[] = []

  untangle(group: Object3D, homes: Homes, surroundings: Surroundings): void {
    const { registry, renderedParentOf } = surroundings
    const unsorted = new Map<Object3D, Homes>()
    const sendBack = (object: Object3D, to: Homes | undefined): void => {
      const was = placeOf(object)
      if (to?.takeBack(object)) unsorted.set(object.parent!, to)
      else if (to !== homes) {
        const rendered = renderedParentOf(object)
        const parent = rendered && !isWithin(rendered, object) ? rendered : sceneOf(group)
        parent.attach(object)
      }
      this.undone.push({ object, was, putIn: object.parent })
    }
    // Its own first, since they may carry guests, or be carried by them.
    for (const stray of homes.strays()) if (renderedParentOf(stray) !== stray.parent) sendBack(stray, homes)
    for (const guest of guestsIn(group, homes, surroundings))
      sendBack(guest, (registry.at(guest) as PartRecord).model?.homes)
    for (const [parent, owner] of unsorted) owner.sort(parent)
  }

  /**
   * Makes the same moves again, for a model that a Suspense had only hidden. It waits for the other models that come
   * back in the same commit. Returns the function that cancels it.
   */
  redoSoon(group: Object3D, homes: Homes, { registry }: Surroundings): () => void {
    let isWanted = this.undone.length > 0
    queueMicrotask(() => {
      if (!isWanted) return
      for (const { object, was, putIn } of this.undone.splice(0).reverse()) {
        const isFree = object.parent === putIn && (homes.has(object) || registry.at(object))
        if (isFree && sceneOf(was.parent) === sceneOf(group)) putAt(object, was)
      }
    })
    return () => void (isWanted = false)
  }
}
