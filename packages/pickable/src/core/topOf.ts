import type { Object3D } from 'three'

/** The scene that an object is in, or else its outermost ancestor. */
export const topOf = (object: Object3D): Object3D => (object.parent ? topOf(object.parent) : object)
