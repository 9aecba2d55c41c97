import type { Ray } from 'three'

/** Handles that a pointer in space can work, such as a gizmo's. They come before all that is drawn. Rays are in world space. */
export interface RayHandles {
  readonly isHeld: boolean
  /** Lights the handle on the ray. False if there is none. */
  hover(ray: Ray | null): boolean
  /** False if no handle is on the ray. */
  grab(ray: Ray): boolean
  drag(ray: Ray): void
  release(cancelled: boolean): void
}
