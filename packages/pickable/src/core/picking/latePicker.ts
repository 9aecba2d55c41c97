import { polygonOf } from './area.ts'
import { findAll } from './findAll.ts'
import { findInside } from './findInside.ts'
import type { Picker } from './Picker.ts'
import type { ViewPicker } from './ViewPicker.ts'

/** A picker that finds its layer at each call, so it can be held before the layer mounts and after it changes. */
export function latePicker(resolve: () => ViewPicker): Picker {
  return {
    pick: async (x, y, options) => (await resolve().find(x, y, options))?.hit ?? null,
    pickSync: (x, y, options) => resolve().findSync(x, y, options)?.hit ?? null,
    pickAll: async (x, y, options) => (await findAll(resolve(), x, y, options)).map(({ hit }) => hit),
    pickRect: async (rect, options) => (await findInside(resolve(), polygonOf(rect), options)).toSelection(),
    pickLasso: async (points, options) => (await findInside(resolve(), points, options)).toSelection(),
  }
}
