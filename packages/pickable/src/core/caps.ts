import type { Object3D, Plane } from 'three'
import type { Drawable } from './drawables.ts'

/** A mesh that closes a solid where a `<Section>` has cut it open. To picks, outlines and looks it is that solid. */
export interface Cap extends Drawable {
  readonly isCap: true
  solid: Drawable
  /** The plane that it lies in, in world space. */
  plane: Plane
  /** Set where the solid has items: the attribute that says which one each triangle closes. */
  features: { attribute: string } | undefined
}

export const isCap = (object: Object3D): object is Cap => (object as Partial<Cap>).isCap === true

/** A group whose meshes are pieces of one surface, wherever each is placed. */
export interface SolidGroup extends Object3D {
  readonly holdsOneSolid: true
}
