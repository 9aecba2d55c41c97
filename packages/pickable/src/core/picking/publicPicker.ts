import { fromClient } from '../ViewFrame.ts'
import { VIEW_SIZE } from './pickDrop.ts'
import type { SizedPicker } from './pickDrop.ts'
import type { Picker } from './Picker.ts'
import { rayAt } from './rayAt.ts'
import { polygonOf } from './regions/area.ts'
import { assertNumbers } from './spot.ts'
import type { ViewPicker } from './ViewPicker.ts'

/** The `Picker` that apps get. It finds its layer at each call, so it can be held before that mounts or changes. */
export function publicPicker(resolve: () => ViewPicker): Picker {
  const picker: SizedPicker = {
    pick: async (x, y, options) => (await resolve().find(x, y, options))?.hit ?? null,
    pickSync: (x, y, options) => resolve().findSync(x, y, options)?.hit ?? null,
    pickAll: async (x, y, options) => (await resolve().findAll(x, y, options)).map(({ hit }) => hit),
    pickRect: async (rect, options) => (await resolve().findInside(polygonOf(rect), options)).toSelection(),
    pickLasso: async (points, options) => (await resolve().findInside(points, options)).toSelection(),
    pickRay: async (ray, options) => (await resolve().findAlong(ray, options))?.hit ?? null,
    areVisible: async (points) => resolve().findVisible(points),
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
