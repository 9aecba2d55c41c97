import type { Object3D } from 'three'
import { isWithin, placeOf, putAt } from './Place.ts'
import type { Place } from './Place.ts'

/** Where each object of a model stood when the model was first shown. */
export class OriginalPlaces {
  private readonly root: Object3D
  private readonly originalPlaces = new Map<Object3D, { place: Place; order: number }>()
  /** One that has left and come back stands last among its siblings. */
  private readonly everMoved = new Set<Object3D>()

  constructor(root: Object3D, withRoot: boolean) {
    this.root = root
    root.traverse((object) => {
      if (withRoot || object !== root)
        this.originalPlaces.set(object, { place: placeOf(object), order: this.originalPlaces.size })
    })
  }

  has(object: Object3D): boolean {
    return object === this.root || this.originalPlaces.has(object)
  }

  forEachObject(visit: (object: Object3D) => void): void {
    if (!this.originalPlaces.has(this.root)) visit(this.root)
    for (const object of this.originalPlaces.keys()) visit(object)
  }

  homeOf(object: Object3D): Place | undefined {
    return this.originalPlaces.get(object)?.place
  }

  /** Call when one of the objects has been added to a parent. */
  noteAdded(object: Object3D): void {
    if (this.originalPlaces.has(object)) this.everMoved.add(object)
  }

  /** Whether it has another parent now. One that has none was deleted. */
  isMoved(object: Object3D): boolean {
    return this.everMoved.has(object) && object.parent !== null && object.parent !== this.homeOf(object)!.parent
  }

  /** Each before those that were inside it. */
  moved(): Object3D[] {
    return this.sort([...this.everMoved].filter((object) => this.isMoved(object)))
  }

  /** The parents whose children may be out of order. */
  disordered(): Set<Object3D> {
    return new Set(Array.from(this.everMoved, (object) => this.homeOf(object)!.parent))
  }

  /** What must be taken back, in turn, for this object to be: any former ancestors that are now inside it, then itself. */
  *takeBackOrder(object: Object3D): Generator<Object3D> {
    const ancestors: Object3D[] = []
    for (let home = this.homeOf(object); home; home = this.homeOf(home.parent)) ancestors.unshift(home.parent)
    for (const ancestor of ancestors) if (this.isMoved(ancestor) && isWithin(ancestor, object)) yield ancestor
    yield object
  }

  /** Follow the last of these with `restoreOrder`. */
  takeBack(object: Object3D): void {
    putAt(object, this.homeOf(object)!)
  }

  restoreOrder(): void {
    for (const { children } of this.disordered()) this.sort(children)
  }

  /** Nodes with one name, or none, are told apart by their order. */
  sort(objects: Object3D[]): Object3D[] {
    const orderOf = (object: Object3D): number => this.originalPlaces.get(object)?.order ?? this.originalPlaces.size
    objects.sort((one, other) => orderOf(one) - orderOf(other))
    return objects
  }
}
