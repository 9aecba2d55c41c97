import { Matrix4, Vector3 } from 'three'
import type { InstancedMesh, Object3D } from 'three'
import type { HitCamera } from '../input/HitSource.ts'
import { intersectRects, isEmptyRect } from '../rect.ts'
import { CameraSnapshot } from '../scene/CameraSnapshot.ts'
import { updateBranch } from '../scene/culling/SceneCuller.ts'
import type { ShownPass } from '../scene/shown/ShownScene.ts'
import type { Hit } from '../store/hit.ts'
import { isShownIn } from '../scene/traverse.ts'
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

/** `heldPoint` tells where the point that is dragged is now. */
function cameraOfPass(
  { resources, rewind }: PickSources,
  pressed: ShownPass,
  point: Vector3,
  heldPoint: () => Vector3,
): HitCamera {
  let pass = pressed
  const first = new CameraSnapshot(pass.camera)
  const dragCamera = new DragCamera(pass.camera, point)
  return {
    forward: first.forward(),
    rayAt: (x, y) => first.worldRay(toNormalized(pressed.viewport, ...toDevice(resources.frame(), x, y))),
    dragTo(x, y) {
      const frame = resources.frame()
      pass = successorOf(pass, resources.renders.passes(frame, rewind))
      if (!pass.shown) updateBranch(pass.arrayCamera ?? pass.camera, pass.scene)
      const pointer = toNormalized(pass.viewport, ...toDevice(frame, x, y))

      const ray = dragCamera.step(pass.camera, heldPoint()).worldRay(pointer)
      return { ray, isFollowing: dragCamera.isFollowing }
    },
  }
}

/** The camera that saw a hit, for the drag that begins there. */
export function hitCameraOf(sources: PickSources, { hit, pass }: ResolvedHit): HitCamera {
  const grabbed = hit.point.clone().applyMatrix4(placeOf(hit).invert())
  return cameraOfPass(sources, pass, hit.point, () => grabbed.clone().applyMatrix4(placeOf(hit)))
}

/** The camera that shows an object's scene at a point of the view, for the drag of a handle that is not picked. */
export function cameraShowing(sources: PickSources, object: Object3D, x: number, y: number): HitCamera | undefined {
  const { resources, rewind } = sources
  const frame = resources.frame()
  const [left, bottom] = toDevice(frame, x, y)
  const pass = resources.renders
    .passes(frame, rewind)
    .findLast(
      ({ scene, scissor }) =>
        isShownIn(object, scene) && !isEmptyRect(intersectRects(scissor, { x: left, y: bottom, width: 1, height: 1 })),
    )
  const origin = (): Vector3 => object.getWorldPosition(new Vector3())
  return pass && cameraOfPass(sources, pass, origin(), origin)
}
