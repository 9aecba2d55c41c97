import { Matrix4 } from 'three'
import type { InstancedMesh } from 'three'
import type { HitCamera } from '../input/HitSource.ts'
import { CameraSnapshot } from '../scene/CameraSnapshot.ts'
import { updateBranch } from '../scene/culling/SceneCuller.ts'
import type { ShownPass } from '../scene/shown/ShownScene.ts'
import type { Hit } from '../store/hit.ts'
import { toDevice, toNormalized } from '../ViewFrame.ts'
import { DragCamera } from './DragCamera.ts'
import type { PickSources } from './PickList.ts'
import type { ResolvedHit } from './ResolvedHit.ts'

/** The pass that has taken this one's place. The app may have changed its camera, or resized it. */
function successorOf(before: ShownPass, passes: readonly ShownPass[]): ShownPass {
  const ofScene = passes.filter(({ scene }) => scene === before.scene)
  const inPlace = ofScene.filter(({ viewport }) =>
    (['x', 'y', 'width', 'height'] as const).every((side) => viewport[side] === before.viewport[side]),
  )
  const candidates = inPlace.length > 0 ? inPlace : ofScene
  return candidates.find(({ camera }) => camera.uuid === before.camera.uuid) ?? candidates[0] ?? before
}

/** The world matrix, as it is now, of the object or item that was hit. */
function placeOf({ object, index }: Hit): Matrix4 {
  const place = new Matrix4()
  try {
    if (index !== undefined) (object as Partial<InstancedMesh>).getMatrixAt?.(index, place)
  } catch {
    // A batch throws for an item that has been deleted.
  }
  object.updateWorldMatrix(true, false)
  return place.premultiply(object.matrixWorld)
}

/** The camera that saw a hit, for the drag that begins there. */
export function hitCameraOf({ resources, rewind }: PickSources, found: ResolvedHit): HitCamera {
  let pass: ShownPass = found.pass
  const first = new CameraSnapshot(pass.camera)
  const dragCamera = new DragCamera(pass.camera, found.hit.point)
  const grabbed = found.hit.point.clone().applyMatrix4(placeOf(found.hit).invert())
  return {
    forward: first.forward(),
    rayAt: (x, y) => first.worldRay(toNormalized(found.pass.viewport, ...toDevice(resources.frame(), x, y))),
    dragTo(x, y) {
      const frame = resources.frame()
      pass = successorOf(pass, resources.renders.passes(frame, rewind))
      if (!pass.shown) updateBranch(pass.arrayCamera ?? pass.camera, pass.scene)
      const pointer = toNormalized(pass.viewport, ...toDevice(frame, x, y))
      const held = grabbed.clone().applyMatrix4(placeOf(found.hit))
      const ray = dragCamera.step(pass.camera, held).worldRay(pointer)
      return { ray, isFollowing: dragCamera.isFollowing }
    },
  }
}
