import type { Object3D, Ray, Vector3 } from 'three'

/** What a pick found: the Pickable, the object in it, and the point on that object. */
export interface Hit {
  id: string
  /** The ids of the enclosing Pickables: outermost first, this one last. */
  path: readonly string[]
  data: unknown
  /** The app's own mesh, points, line or sprite. */
  object: Object3D
  /** The instance, batch item or point. */
  index?: number
  /** In world space. */
  point: Vector3
  distance: number
  /** Geometric, in world space, on the camera's side. It points at the camera for points and lines. */
  normal: Vector3
  /** From the camera to the point, in world space, as it was at the pick. */
  ray: Ray
}

/** A click, double click or context click on a Pickable. It bubbles from the innermost one outwards. */
export interface PickEvent {
  hit: Hit
  nativeEvent: MouseEvent
  stopPropagation(): void
  /** Leaves the selection as it is. */
  preventDefault(): void
}
