import type { Ray } from 'three'
import { CameraSnapshot } from '../scene/CameraSnapshot.ts'
import { updateBranch } from '../scene/culling/SceneCuller.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import { toDevice, toNormalized } from '../ViewFrame.ts'
import { assertNumbers } from './spot.ts'

/** The ray of whichever camera shows the view's main scene at a position. */
export function rayAt(resources: ViewResources, cssX: number, cssY: number): Ray {
  assertNumbers("A position's x and y", cssX, cssY)
  const frame = resources.frame()
  const [x, y] = toDevice(frame, cssX, cssY)
  const main = resources.view.layers()[0]!
  const passes = resources.renders.passes(frame).filter(({ scene }) => scene === main.scene)
  const under = passes.findLast(
    ({ scissor }) =>
      x >= scissor.x && x < scissor.x + scissor.width && y > scissor.y && y <= scissor.y + scissor.height,
  )
  const { camera, viewport, arrayCamera } = under ??
    passes[0] ?? { ...main, viewport: frame.viewport, arrayCamera: undefined }
  updateBranch(arrayCamera ?? camera, main.scene)
  return new CameraSnapshot(camera).worldRay(toNormalized(viewport, x, y))
}
