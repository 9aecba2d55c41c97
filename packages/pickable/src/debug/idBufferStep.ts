import { Vector3 } from 'three'
import type { EffectStep } from '../core/highlight/EffectScheduler.ts'
import type { ViewPicker } from '../core/picking/ViewPicker.ts'
import type { ViewResources } from '../core/scene/ViewResources.ts'

export interface IdBufferOptions {
  /**
   * What to show: ids, depths or normals. `'id'` gives each Pickable and each index its own colour, and shows what only
   * blocks picks in grey.
   * @default 'id'
   */
  show?: 'id' | 'depth' | 'normal'
  /** The opacity of the debugging image. Below 1, the rendered scene shows through. @default 1 */
  opacity?: number
  /**
   * For `show="depth"`, the distances from the camera that are drawn as white and as black. By default, the range
   * surrounds the camera's distance from the origin.
   */
  depthRange?: readonly [near: number, far: number]
}

/** Shows the whole ID pass in place of the frame. */
export function idBufferStep(
  { view, backend }: ViewResources,
  findPicker: () => ViewPicker | undefined,
): EffectStep & { options: IdBufferOptions } {
  const painter = backend.createIdBufferPainter()
  let stopListening = (): void => {}
  return {
    name: 'IdBufferView',
    options: {},
    start() {
      stopListening = backend.onContextChange(() => backend.isLost() && painter.dispose())
    },
    prepare({ frame, passes: [pass] }) {
      const picker = findPicker()
      if (!picker) throw new Error('<IdBufferView> shows the pass of a <PickingLayer>: add one to the same view.')
      if (!pass || pass.scene !== view.layers().at(-1)?.scene) return null
      return (target) => {
        const list = picker.list(frame, frame.visible)
        const distance = pass.camera.getWorldPosition(new Vector3()).length() || 1
        const { show = 'id', opacity = 1, depthRange = [distance * 0.4, distance * 1.8] } = this.options
        const colorSeeds = list.table.targets.map(({ path }) => path.at(-1)!.numericId)
        painter.paint(list.request(), { show, opacity, depthRange, colorSeeds }, frame, target)
      }
    },
    stop() {
      stopListening()
      painter.dispose()
    },
  }
}
