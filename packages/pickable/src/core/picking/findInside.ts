import type { IdBuffer } from '../backend/Backend.ts'
import { isEmptyRect } from '../rect.ts'
import { areaInside } from './area.ts'
import type { Area } from './area.ts'
import { HitSet } from './HitSet.ts'
import { peel } from './peel.ts'
import type { LassoPoints, RegionOptions } from './Picker.ts'
import type { Omission } from './omission.ts'
import type { PickList } from './PickList.ts'
import type { ViewPicker } from './ViewPicker.ts'

/** Adds everything selectable inside the area. True when any of it is new. */
function addArea(hits: HitSet, buffer: IdBuffer, list: PickList, area: Area): boolean {
  let grew = false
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
      if (selects && hits.add(selects.record, selects.indexed ? index : undefined)) grew = true
    }
  }
  return grew
}

/** The selectable things inside a polygon. */
export async function findInside(picker: ViewPicker, points: LassoPoints, options?: RegionOptions): Promise<HitSet> {
  const frame = picker.frame()
  const area = areaInside(frame, points)
  const hits = new HitSet()
  if (options?.includeHidden) {
    const omits: Omission = (target) =>
      target?.selects ? hits.omission(target.selects.record, target.selects.indexed) : 'all'
    await peel(picker, frame, area.window, omits, (buffer, list) => addArea(hits, buffer, list, area))
  } else if (!isEmptyRect(area.window)) {
    const list = picker.list(frame, area.window)
    addArea(hits, await picker.read(list.request()), list, area)
  }
  return hits
}
