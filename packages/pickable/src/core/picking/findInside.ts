import type { IdBuffer } from '../backend/Backend.ts'
import type { RegionHits } from '../input/HitSource.ts'
import { isEmptyRect } from '../rect.ts'
import { areaInside } from './regions/area.ts'
import type { Area } from './regions/area.ts'
import { HitSet } from './HitSet.ts'
import type { LassoPoints, RegionOptions } from './Picker.ts'
import type { PickList } from './PickList.ts'
import { awaitsExtension, idsIn, runSteps } from './steps.ts'
import type { ViewPicker } from './ViewPicker.ts'

/** Adds everything selectable that shows inside the area. */
export function addArea(hits: HitSet, buffer: IdBuffer, list: PickList, area: Area): HitSet {
  let lastId = 0
  let lastIndex = 0
  for (const [start, end] of area.runs) {
    for (let pixel = start; pixel < end; pixel++) {
      const id = buffer.idAt(pixel)
      const index = buffer.indexAt(pixel)
      if (id === lastId && index === lastIndex) continue
      lastId = id
      lastIndex = index
      const selects = list.targetOf(id)?.selects
      if (selects) hits.add(selects.record, selects.indexed ? index : undefined)
    }
  }
  return hits
}

/** The selectable things inside a polygon. Whatever takes more than one look at the pixels is left to the extension. */
export async function findInside(picker: ViewPicker, points: LassoPoints, options: RegionOptions): Promise<RegionHits> {
  if (!options.includeHidden && (options.match ?? 'touching') === 'touching') {
    const frame = picker.frame()
    const area = areaInside(frame, points)
    if (isEmptyRect(area.window)) return new HitSet()
    const list = picker.list(frame, area.window)
    if (!awaitsExtension(picker)) return addArea(new HitSet(), await runSteps(picker, idsIn(list)), list, area)
  }
  return (picker.registry.extension ?? (await picker.extension())).findInside(picker, points, options)
}
