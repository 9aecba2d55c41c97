import { MathUtils, Raycaster, Vector2 } from 'three'
import type { Intersection } from 'three'
import { HEIGHT, WIDTH } from '../gpu.ts'
import { keyOf, MISS } from './Method.ts'
import type { Method, Moving, Setting } from './Method.ts'
import { POINT_SIZE } from './pointCloud.ts'

function rayMethod(
  { scene, camera, subject }: Setting<unknown, Moving>,
  cast: (raycaster: Raycaster) => Intersection[],
): Method {
  const raycaster = Object.assign(new Raycaster(), { firstHitOnly: true })
  // The disc with the area of a drawn point's square: as near as a ray can come to it.
  raycaster.params.Points.threshold = (POINT_SIZE * Math.tan(MathUtils.degToRad(camera.fov / 2))) / Math.sqrt(Math.PI)
  const pointer = new Vector2()
  return {
    pick(x, y) {
      if (subject.move) scene.updateMatrixWorld()
      raycaster.setFromCamera(pointer.set((2 * x + 1) / WIDTH - 1, 1 - (2 * y + 1) / HEIGHT), camera)
      const [hit] = cast(raycaster)
      return hit ? keyOf(hit.object) + (hit.instanceId ?? hit.batchId ?? hit.index ?? 0) : MISS
    },
  }
}

export function raycasterPicker(setting: Setting<unknown, Moving>): Method {
  return rayMethod(setting, (raycaster) => raycaster.intersectObject(setting.scene))
}

/** As in an app whose last frame has already paid for the world matrices. */
export function lastFrameRaycasterPicker(setting: Setting): Method {
  const { pick } = raycasterPicker({ ...setting, subject: { ...setting.subject, move: undefined } })
  return { pick, prepare: () => setting.scene.updateMatrixWorld() }
}

export function bvhPicker(setting: Setting): Method {
  return rayMethod(setting, setting.subject.buildBvh())
}
