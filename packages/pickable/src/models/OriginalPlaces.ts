import type { Object3D } from 'three'
import { placeOf, putAt } from './Place.ts'
import type { Place } from './Place.ts'

/** Where each object of a model stood when the model was shown. */
export class OriginalPlaces {
  private readonly root: Object3D
  private readonly originalPlaces = new Map<Object3D, { place: Place; order: number }>()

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

  /** Those that have another parent now, each before those that were inside it. One that has none was deleted. */
  moved(): Object3D[] {
    const moved: Object3D[] = []
    this.originalPlaces.forEach(({ place }, object) => {
      if (object.parent && object.parent !== place.parent) moved.push(object)
    })
    return moved
  }

  /** Returns whether it could. Follow the last of these with `sort`. */
  takeBack(object: Object3D): boolean {
    const home = this.originalPlaces.get(object)
    return home !== undefined && putAt(object, home.place)
  }

  /** Nodes with one name, or none, are told apart by their order. */
  sort({ children }: Object3D): void {
    const orderOf = (child: Object3D): number => this.originalPlaces.get(child)?.order ?? this.originalPlaces.size
    children.sort((one, other) => orderOf(one) - orderOf(other))
  }
}
