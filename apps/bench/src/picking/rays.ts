import { MathUtils, Raycaster, Vector2 } from 'three'
import type { Intersection } from 'three'
import { HEIGHT, WIDTH } from '../gpu.ts'
import { keyOf, MISS } from './Method.ts'
import type { Method, Setting } from './Method.ts'
import { POINT_SIZE } from './scatter.ts'

/** The hits of a ray, nearest first. */
export type Cast = (raycaster: Raycaster) => Intersection[]

export function rayPicker(
  { scene, camera }: Setting<unknown>,
  cast: Cast = (raycaster) => raycaster.intersectObject(scene),
): Method {
  const raycaster = Object.assign(new Raycaster(), { firstHitOnly: true })
  // The disc with the area of a drawn point's square: as near as a ray can come to it.
  raycaster.params.Points.threshold = (POINT_SIZE * Math.tan(MathUtils.degToRad(camera.fov / 2))) / Math.sqrt(Math.PI)
  const pointer = new Vector2()
  return {
    pick(x, y) {
      raycaster.setFromCamera(pointer.set((2 * x + 1) / WIDTH - 1, 1 - (2 * y + 1) / HEIGHT), camera)
      const [hit] = cast(raycaster)
      return hit ? keyOf(hit.object) + (hit.instanceId ?? hit.batchId ?? hit.index ?? 0) : MISS
    },
  }
}
