import type { Material, Object3D, Ray, Vector2, Vector3 } from 'three'
import type { PickData } from './pickData.ts'

/** The triangle of a mesh that a hit is on. */
export interface HitSurface {
  /** Numbered as three's Raycaster numbers it. */
  faceIndex: number
  /** The weights of the three corners at the hit's point. */
  barycoord: Vector3
  /** Missing when the geometry has no `uv`. */
  uv?: Vector2
  material: Material
  materialIndex: number
  /** In world space, as drawn. */
  corners: readonly [Vector3, Vector3, Vector3]
}

/** What a hit's point has been moved to. An edge's ends are in world space. */
export type HitSnap = { kind: 'vertex' } | { kind: 'edge'; ends: readonly [Vector3, Vector3] }

/** What a pick found: the Pickable, the object in it, and the point on that object. */
export interface Hit {
  id: string
  /** The ids of the enclosing Pickables: outermost first, this one last. */
  path: readonly string[]
  data: PickData
  /** The app's own mesh, points, line or sprite. */
  object: Object3D
  /** The instance, batch item or point, or what the Pickable's `indexBy` names. */
  index?: number
  /** In world space. */
  point: Vector3
  distance: number
  /** Geometric, in world space, on the camera's side. It points at the camera for points and lines. */
  normal: Vector3
  /** From the camera to the point, in world space, as it was at the pick. */
  ray: Ray
  /** On a mesh, when the pick asked for `surface`. */
  surface?: HitSurface
  /** When the pick asked for `snap`, and a vertex or an edge is near. */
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
  /** Where it was grabbed. */
  hit: Hit
  /** What is under the pointer now, ignoring what is dragged. */
  under: Hit | null
  /** From the camera through the pointer, in world space. */
  ray: Ray
  nativeEvent: PointerEvent
}

/** The last step of a drag on a Pickable. */
export interface PickDragEndEvent extends PickDragEvent {
  /** Escape, a second finger, a lost pointer, a lock, an unmount or a failed read. Put back what the drag has moved. */
  cancelled: boolean
}
