import { polygonOf } from './regions/area.ts'
import { VIEW_SIZE } from './pickDrop.ts'
import type { SizedPicker } from './pickDrop.ts'
import type { Picker } from './Picker.ts'
import { rayAt } from './rayAt.ts'
import { assertNumbers } from './spot.ts'
import type { ViewPicker } from './ViewPicker.ts'
import type { PickingStore } from '../store/store.ts'
import { fromClient } from '../ViewFrame.ts'
import { extend } from '../../backends/extension.ts'

/**
 * A picker that finds its layer at each call, so it can be held before the layer mounts and after it changes. It brings
 * the extension along, because `pickSync` could not wait for that to load.
 */
export function latePicker(store: PickingStore, resolve: () => ViewPicker): Picker {
  const picker: SizedPicker = {
    pick: async (x, y, options) => (await extend(store).find(resolve(), x, y, options))?.hit ?? null,
    pickSync: (x, y, options) => extend(store).findSync(resolve(), x, y, options)?.hit ?? null,
    pickAll: async (x, y, options) => (await extend(store).findAll(resolve(), x, y, options)).map(({ hit }) => hit),
    pickRect: async (rect, options) =>
      (await extend(store).findInside(resolve(), polygonOf(rect), options)).toSelection(),
    pickLasso: async (points, options) => (await extend(store).findInside(resolve(), points, options)).toSelection(),
    pickRay: async (ray, options) => (await extend(store).findAlong(resolve(), ray, options))?.hit ?? null,
    [VIEW_SIZE]: () => resolve().frame().css,
    rayAt: (x, y) => rayAt(resolve().resources, x, y),
    coordinatesOf(event) {
      const { resources } = resolve()
      assertNumbers("An event's clientX and clientY", event?.clientX, event?.clientY)
      return fromClient(resources.frame(), resources.view.renderer.domElement, event.clientX, event.clientY)
    },
  }
  return picker
}
