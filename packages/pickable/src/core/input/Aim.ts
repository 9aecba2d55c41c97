import type { Object3D, Ray, Vector3 } from 'three'
import type { ResolvedHit } from '../picking/ResolvedHit.ts'
import type { PickSelection } from '../store/selection.ts'

/** Where a pointer is at one step of a drag. */
export interface DragStep {
  ray: Ray
  /** What lies there, behind the things that are dragged. */
  findUnder(ignore: PickSelection): Promise<ResolvedHit | null>
}

/** How a pointer holds what it has pressed. */
export interface Grip {
  /** The way that the user looks at it. */
  forward: Vector3
  /** The pointer's ray at the press, if it had been so many pixels higher. */
  rayAbove(pixels: number): Ray
  stepTo(event: PointerEvent): DragStep
  isSamePlace(a: PointerEvent, b: PointerEvent): boolean
}

/** Where a pointer of any kind was pressed. The rules of presses and drags know no more of it than this. */
export interface Aim {
  find(): Promise<ResolvedHit | null>
  /** Missing where the answer cannot be had at once. */
  findSync?(): ResolvedHit | null
  grip(found: ResolvedHit): Grip
  /** For a handle of this object that is drawn but never picked. `radius` is how near it must be, in pixels. */
  gripNear?(object: Object3D): (Grip & { radius: number }) | undefined
}
