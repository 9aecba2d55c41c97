import type { Camera, Scene } from 'three'
import type { Backend } from '../../backend/Backend.ts'
import type { Bounds } from '../culling/Bounds.ts'
import { isShownIn } from '../traverse.ts'
import { DrawRecord } from './DrawRecord.ts'
import type { ProxiedGroups } from './ShownScene.ts'

const MOST_SPARE = 8

/** Ends a recording, at the end of its render. `null` if some of that could not be recorded. */
export type EndRecording = (isOnScreen: boolean) => DrawRecord | null

/** Makes the records of a view's renders, and reuses their memory from frame to frame. */
export class FrameRecorder {
  private readonly backend: Backend
  private readonly bounds: Bounds
  private readonly proxied: () => ProxiedGroups
  private spare: DrawRecord[] = []

  constructor(backend: Backend, bounds: Bounds, proxied: () => ProxiedGroups) {
    this.backend = backend
    this.bounds = bounds
    this.proxied = proxied
  }

  /** Call from the scene's `onBeforeRender`. */
  begin(scene: Scene, camera: Camera): EndRecording | undefined {
    const record = this.spare.pop() ?? new DrawRecord()
    const add = record.begin(this.bounds, camera)
    let hasFailed = false
    const stop = this.backend.watchDraws(scene, camera, (object, geometry, material) => {
      try {
        add(object, geometry, material)
      } catch {
        // The app's render must go on. A pick meets the same failure, and reports it.
        hasFailed = true
      }
    })
    return (
      stop &&
      ((isOnScreen) => {
        if (!stop() || hasFailed) return null
        const { version, groups } = this.proxied()
        for (const group of groups()) if (isShownIn(group, scene)) record.places.add(group)
        record.proxyVersion = version
        record.end(camera, isOnScreen)
        return record
      })
    )
  }

  /** Takes back the records of a frame that another has replaced. */
  reuse(records: DrawRecord[]): void {
    this.spare = [...records, ...this.spare].slice(0, MOST_SPARE)
  }
}
