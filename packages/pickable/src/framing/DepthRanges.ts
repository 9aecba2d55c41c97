import type { FramingCamera } from './frameBox.ts'

type DepthRange = [near: number, far: number]

/** Remembers the app's own `near` and `far`, so that framing a bolt does not cost the building its depth precision. */
export class DepthRanges {
  private readonly changes = new WeakMap<FramingCamera, { own: DepthRange; widened: DepthRange }>()

  /** Runs `frame` with the range that the app last gave the camera. */
  withOwn(camera: FramingCamera, frame: () => void): void {
    const last = this.changes.get(camera)
    if (camera.near === last?.widened[0]) camera.near = last.own[0]
    if (camera.far === last?.widened[1]) camera.far = last.own[1]
    const own: DepthRange = [camera.near, camera.far]
    frame()
    this.changes.set(camera, { own, widened: [camera.near, camera.far] })
  }
}
