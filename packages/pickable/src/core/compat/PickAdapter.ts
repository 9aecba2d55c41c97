import type { Object3D } from 'three'

/** Some consecutive items of a shared draw, and the object that they stand for. */
export interface DrawnPart {
  /** It belongs to the Pickable round this object, and a hit on it names this object. */
  object: Object3D
  start: number
  count: number
}

/** Teaches picking about a package in which one object draws many. Answer `undefined` for any other object. */
export interface PickAdapter {
  /** Whose the instances, batch items or points of this object are, as it was last drawn. */
  partsOf?(object: Object3D): readonly DrawnPart[] | undefined
  /**
   * For an object that reorders its items: the attribute that holds each one's own number. With a `WebGLRenderer` it
   * may also be an output of the vertex shader.
   */
  indexVariableOf?(object: Object3D): string | undefined
}
