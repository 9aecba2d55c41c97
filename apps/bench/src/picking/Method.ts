import type { Hit } from 'react-three-pickable'
import type { Object3D, PerspectiveCamera, Scene, WebGLRenderer } from 'three'

export const MISS = -1

export interface Setting<Renderer = WebGLRenderer> {
  renderer: Renderer
  scene: Scene
  camera: PerspectiveCamera
}

/** One way to pick. It may trust the world matrices of the last frame. */
export interface Method {
  /** Off the clock, after the frame. */
  prepare?(): void
  /** The key of the object at a pixel plus the index within it, or `MISS`. */
  pick(x: number, y: number): number | Promise<number>
  dispose?(): void
}

/** The peers know nothing of Pickables, so a drawn object carries its Pickable's number. */
export function keyOf(object: Object3D): number {
  return object.userData.key ?? 0
}

export function keyOfHit(hit: Hit | null): number {
  return hit ? keyOf(hit.object) + (hit.index ?? 0) : MISS
}
