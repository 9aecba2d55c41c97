import { Vector3 } from 'three'
import type { Finding } from '../picking/findings.ts'
import { lensOf, worldRay } from '../picking/surface.ts'
import type { ViewPicker } from '../picking/ViewPicker.ts'
import { frameOf, fromClient, toDevice, toNormalized } from '../view.ts'
import type { HitSource, PointerHit } from './HitSource.ts'

const pointerHitOf = ({ hit, owner, slot }: Finding): PointerHit => ({ ...slot, hit, owner })
const orNull = (found: Finding | null): PointerHit | null => found && pointerHitOf(found)

/** The only place where input meets the picker and the renderer. */
export function hitSourceOf(picker: ViewPicker): HitSource {
  const { view } = picker
  const canvas = view.renderer.domElement
  return {
    canvas,
    find: async (x, y, options) => orNull(await picker.find(x, y, options)),
    findSync: (x, y, options) => orNull(picker.findSync(x, y, options)),
    findAll: async (x, y, options) => picker.findAll(x, y, options).map(pointerHitOf),
    findInside: (outline, options) => picker.tallyInside(outline, options),
    size: () => frameOf(view).css,
    fillsCanvas: () => !view.rect?.(),
    fromClient: ({ clientX, clientY }) => fromClient(view, clientX, clientY),
    cameraOf({ layer }) {
      const { camera } = view.layers()[layer]!
      return {
        forward: camera.getWorldDirection(new Vector3()),
        rayAt(x, y) {
          const frame = frameOf(view)
          return worldRay(lensOf(camera), toNormalized(frame, ...toDevice(frame, x, y)))
        },
      }
    },
    onRestored(listener) {
      canvas.addEventListener('webglcontextrestored', listener)
      return () => canvas.removeEventListener('webglcontextrestored', listener)
    },
  }
}
