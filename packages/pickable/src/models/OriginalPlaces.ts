import type { Object3D } from 'three'
import { placeOf, putAt } from './Place.ts'
import type { Place } from './Place.ts'

/** Where each object of a model stood when the model was shown. */
export class Homes {
  private readonly root: Object3D
  private readonly homes = new Map<Object3D, { place: Place; order: number }>()

  constructor(root: Object3D, withRoot: boolean) {
    this.root = root
    root.traverse((object) => {
      if (withRoot || object !== root) this.homes.set(object, { place: placeOf(object), order: this.homes.size })
    })
  }

  has(object: Object3D): boolean {
    return object === this.root || this.homes.has(object)
  }

  /** Those that have another parent now, each before those that were inside it. One that has none was deleted. */
  strays(): Object3D[] {
    const strays: Object3D[] = []
    this.homes.forEach(({ place }, object) => {
      if (object.parent && object.parent !== place.parent) strays.push(object)
    })
    return strays
  }

  /** Returns whether it could. Follow the last of these with `sort`. */
  takeBack(object: Object3D): boolean {
    const home = this.homes.get(object)
    return home !== undefined && putAt(object, home.place)
  }

  /** Nodes with one name, or none, are told apart by their order. */
  sort({ children }: Object3D): void {
    const orderOf = (child: Object3D): number => this.homes.get(child)?.order ?? this.homes.size
    children.sort((one, other) => orderOf(one) - orderOf(other))
  }
}
