import type { Material, Object3D, Ray, Vector2, Vector3 } from 'three'
import type { Item } from './Item.ts'
import type { PickData } from './pickData.ts'

/** The triangle of a mesh that a hit is on. */
export interface HitSurface {
  /** The triangle's index, numbered as three's Raycaster numbers it. */
  faceIndex: number
  /** The weights of the three corners at the hit's point. */
  barycoord: Vector3
  /** Missing when the geometry has no `uv`. */
  uv?: Vector2
  material: Material
  materialIndex: number
  /** The triangle's corners in world space, after any skinning, morphing or vertex shader. */
  corners: readonly [Vector3, Vector3, Vector3]
}

/** What a hit's point has snapped to. `ends` are those of the whole straight edge, in world space. */
export type HitSnap =
  | { kind: 'vertex' }
  | { kind: 'midpoint'; ends: readonly [Vector3, Vector3] }
  | { kind: 'edge'; ends: readonly [Vector3, Vector3] }

/** What a pick found: the Pickable, the object in it, and the point on that object. */
export interface Hit {
  id: string
  /** The ids of the enclosing Pickables: outermost first, this one last. */
  path: readonly string[]
  data: PickData
  /** The app's own mesh, points, line or sprite. */
  object: Object3D
  /** Which item was hit: an instance, `BatchedMesh` item or point, or the face or feature given by `indexBy`. */
  index?: number
  /** What the Pickable's `getItem` gave for `index`. */
  item?: Item
  /** The point that was hit, in world space. */
  point: Vector3
  distance: number
  /** The triangle's normal in world space, on the camera's side. For points and lines, it points at the camera. */
  normal: Vector3
  /** The ray from the camera to the point at the time of the pick, in world space. */
  ray: Ray
  /** `true` on the face that a `<Section>` has cut. The id and index are the solid's, and there is no `surface`. */
  cap?: true
  /** The triangle and uv that were hit. Only set on a mesh, when the pick asked for `surface`. */
  surface?: HitSurface
  /** What `point` snapped to. Only set when the pick asked for `snap` and something to snap to is near. */
  snap?: HitSnap
}

/** A press, click, double click or context click on a Pickable. It bubbles from the innermost one outwards. */
export interface PickEvent {
  hit: Hit
  nativeEvent: MouseEvent
  stopPropagation(): void
  /** Leaves the selection as it is. In `onPickDown` it prevents the drag instead. */
  preventDefault(): void
}

/** One step of a drag on a Pickable. */
export interface PickDragEvent {
  /** The hit where the Pickable was grabbed. It stays the same throughout the drag. */
  hit: Hit
  /** What is under the pointer now, ignoring what is dragged. */
  under: Hit | null
  /** The ray from the camera through the pointer, in world space. A camera's moves to follow the drag are left out. */
  ray: Ray
  nativeEvent: PointerEvent
}

/** The last step of a drag on a Pickable. */
export interface PickDragEndEvent extends PickDragEvent {
  /**
   * True if Escape, a second finger, a lost pointer, a lock, an unmount or a failed pick ended the drag. If so, put
   * back what you moved.
   */
  cancelled: boolean
}
