import type { Object3D } from 'three'

/** A scene that is built without React. */
export interface Subject {
  root: Object3D
  /** One Pickable each. Their drawn objects carry `userData.key`. */
  pickables: readonly Object3D[]
  /** Its instances or points are told apart. */
  indexed?: boolean
  /** Puts the scene in its state for a sample. Absent when nothing moves. */
  move?(sample: number): void
}
