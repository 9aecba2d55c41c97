import type { HitSource } from '../input/HitSource.ts'
import { fromClient } from '../ViewFrame.ts'
import type { ViewPicker } from './ViewPicker.ts'

/** The only place where input meets the picker and the renderer. */
export function hitSourceOf(picker: ViewPicker): HitSource {
  const { resources } = picker
  const { view, backend } = resources
  const canvas = view.renderer.domElement
  return {
    canvas,
    find: (x, y, options) => picker.find(x, y, options),
    findSync: backend.readSync && ((x, y, options) => picker.findSync(x, y, options)),
    isCompiling: () => backend.isCompiling(),
    size: () => resources.frame().css,
    fillsCanvas: () => !view.rect?.(),
    fromClient: ({ clientX, clientY }) => fromClient(resources.frame(), canvas, clientX, clientY),
    frame: () => resources.frame(),
    onRestored: (listener) => backend.onContextChange(() => backend.isLost() || listener()),
  }
}
