import type { Object3D, PerspectiveCamera, Raycaster, Scene, WebGLRenderer } from 'three'
import type { Intersection } from 'three'

export const MISS = -1

export interface Subject {
  root: Object3D
  /** One Pickable each. Their drawn objects carry `userData.key`. */
  pickables: readonly Object3D[]
  /** Its instances or points are told apart. */
  indexed?: boolean
  /** Puts the scene in its state for a sample, leaving world matrices stale. Absent when nothing moves. */
  move?(sample: number): void
  /** Builds the three-mesh-bvh structure that suits the scene. It may change the scene, so it runs last. */
  buildBvh(): (raycaster: Raycaster) => Intersection[]
}

/** All that measuring needs to know of a subject. */
export type Moving = Pick<Subject, 'move'>

export interface Setting<Renderer = WebGLRenderer, Shown = Subject> {
  renderer: Renderer
  scene: Scene
  camera: PerspectiveCamera
  subject: Shown
}

export interface Method {
  /** Off the clock, after the scene has moved. */
  prepare?(): void | Promise<void>
  /** The key of the object at a pixel plus the index within it, or `MISS`. */
  pick(x: number, y: number): number | Promise<number>
  dispose?(): void
}

export function keyOf(object: Object3D): number {
  return object.userData.key ?? 0
}
