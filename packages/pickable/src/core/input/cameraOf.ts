import type { Ray, Vector3 } from 'three'
import type { ResolvedHit } from '../picking/ResolvedHit.ts'
import { CameraSnapshot } from '../scene/CameraSnapshot.ts'
import { toDevice, toNormalized } from '../ViewFrame.ts'
import type { HitSource } from './HitSource.ts'

export interface HitCamera {
  /** The way it looks. */
  forward: Vector3
  /** Its ray through any point of the view, as it is at the call. */
  rayAt(x: number, y: number): Ray
}

/** The camera that saw this hit. Only drags need it, so it is no member of the hit source, which every app ships. */
export function cameraOf(source: HitSource, { pass: { camera, viewport } }: ResolvedHit): HitCamera {
  return {
    forward: new CameraSnapshot(camera).forward(),
    rayAt: (x, y) => new CameraSnapshot(camera).worldRay(toNormalized(viewport, ...toDevice(source.frame(), x, y))),
  }
}
