import type { Camera, Vector3 } from 'three'

/** Where a camera is to go, without turning. */
export interface OrbitGoal {
  center: Vector3
  distance: number
  zoom: number
  animate: boolean
  /** Puts the camera itself there. */
  jump(): void
}

/** Controls that keep a camera looking at a point. */
export interface Orbit {
  distance: number
  distances: [least: number, most: number]
  zooms: [least: number, most: number]
  goTo(goal: OrbitGoal): void
}

type Limits = Partial<Record<'minDistance' | 'maxDistance' | 'minZoom' | 'maxZoom', number>>

/** OrbitControls, MapControls and TrackballControls, three's and drei's. */
interface TargetControls extends Limits {
  object?: Camera
  target?: Vector3
  enableDamping?: boolean
  update?(): void
}

/** `camera-controls`, which drei's CameraControls wraps. It overwrites the camera in each frame. */
interface CameraControls extends Limits {
  camera?: Camera
  distance: number
  moveTo?(x: number, y: number, z: number, animate: boolean): unknown
  setFocalOffset(x: number, y: number, z: number, animate: boolean): unknown
  dollyTo(distance: number, animate: boolean): unknown
  zoomTo(zoom: number, animate: boolean): unknown
  update(seconds: number): void
}

function glide(controls: CameraControls, { center, distance, zoom, animate }: OrbitGoal): void {
  controls.moveTo!(center.x, center.y, center.z, animate)
  controls.setFocalOffset(0, 0, 0, animate)
  controls.dollyTo(distance, animate)
  controls.zoomTo(zoom, animate)
  if (!animate) controls.update(0)
}

function retarget(controls: TargetControls, { center, jump }: OrbitGoal): void {
  if (controls.enableDamping) {
    // This spends what is left of the last drag, which would carry the view on past the goal.
    controls.enableDamping = false
    controls.update?.()
    controls.enableDamping = true
  }
  controls.target!.copy(center)
  jump()
  controls.update?.()
}

/** `null` for controls that orbit nothing, as in a first-person view, and for those of another camera. */
export function orbitOf(controls: object | null | undefined, camera: Camera): Orbit | null {
  if (!controls) return null
  const { minDistance = 0, maxDistance = Infinity, minZoom = 0, maxZoom = Infinity } = controls as Limits
  const orbit = (distance: number, goTo: Orbit['goTo']): Orbit => ({
    distance,
    distances: [minDistance, maxDistance],
    zooms: [minZoom, maxZoom],
    goTo,
  })
  const gliding = controls as CameraControls
  if (gliding.moveTo && gliding.camera === camera) return orbit(gliding.distance, (goal) => glide(gliding, goal))
  const { object, target } = controls as TargetControls
  if (object !== camera || !target?.isVector3) return null
  return orbit(camera.position.distanceTo(target), (goal) => retarget(controls, goal))
}
