import type { HitSource } from '../input/HitSource.ts'
import { areaOf } from '../rect.ts'
import { fromClient } from '../ViewFrame.ts'
import { Cycle } from './Cycle.ts'
import { cameraShowing, hitCameraOf } from './hitCameraOf.ts'
import { HoverTile } from './HoverTile.ts'
import type { ViewPicker } from './ViewPicker.ts'

/** The only place where input meets the picker and the renderer. */
export function hitSourceOf(picker: ViewPicker): HitSource {
  const { resources } = picker
  const { view, backend } = resources
  const canvas = view.renderer.domElement
  const cycle = new Cycle(picker)
  return {
    canvas,
    hover: new HoverTile(picker),
    find: (x, y, options) => picker.find(x, y, { ...options, asShown: true }),
    findSync: backend.readSync && ((x, y, options) => picker.findSync(x, y, { ...options, asShown: true })),
    findNext: (x, y, options, active) => cycle.next(x, y, options, active),
    findAlong: (ray, options) => picker.findAlong(ray, options),
    findInside: (points, options) => picker.findInside(points, { ...options, asShown: true }),
    isCompiling: () => backend.isCompiling(),
    size: () => resources.frame().css,
    isCollapsed: () => [canvas.getBoundingClientRect(), resources.frame().css].some((rect) => !(areaOf(rect) > 0)),
    fillsCanvas: () => !view.rect?.(),
    fromClient: ({ clientX, clientY }) => fromClient(resources.frame(), canvas, clientX, clientY),
    cameraOf: (found) => hitCameraOf(picker, found),
    cameraShowing: (object, x, y) => cameraShowing(picker, object, x, y),
    onRestored: (listener) => backend.onContextChange(() => backend.isLost() || listener()),
  }
}
