import { readIds } from '../core/picking/drawn/readShapes.ts'
import type { Omission } from '../core/picking/omission.ts'
import { PickList } from '../core/picking/PickList.ts'
import type { PickSources } from '../core/picking/PickList.ts'
import type { Steps } from '../core/picking/steps.ts'
import { isEmptyRect } from '../core/rect.ts'
import type { PickableRecord } from '../core/store/registry.ts'
import type { ViewFrame } from '../core/ViewFrame.ts'
import type { Choice } from './Choice.ts'
import type { Point } from './navigation.ts'

/** A choice that shows in the view, and the centre of one of its own pixels, near the middle of them all. */
export interface Shown extends Choice, Point {}

/** The pixels of one choice. */
interface Patch extends Shown {
  area: number
  columnSum: number
  rowSum: number
  /** From their middle to the pixel that stands for them so far, squared. */
  offset: number
}

/** Everything selectable that shows in the last frame, from one ID pass over the whole view. */
export function* findShown(sources: PickSources, frame: ViewFrame, omits?: Omission): Steps<Shown[]> {
  const { visible, css, scaleX, scaleY } = frame
  if (isEmptyRect(visible)) return []
  const list = new PickList(sources, frame, visible, { asShown: true, omits })
  const buffer = yield* readIds(list)

  const patches: Patch[] = []
  const wholes = new Map<PickableRecord, Patch>()
  const items = new Map<PickableRecord, Map<number, Patch>>()
  function patchOf(record: PickableRecord, index: number | undefined): Patch {
    let patch = index === undefined ? wholes.get(record) : items.get(record)?.get(index)
    if (patch) return patch
    patch = { record, index, x: 0, y: 0, area: 0, columnSum: 0, rowSum: 0, offset: Infinity }
    patches.push(patch)
    if (index === undefined) wholes.set(record, patch)
    else items.set(record, (items.get(record) ?? new Map<number, Patch>()).set(index, patch))
    return patch
  }

  // A run is a stretch of one row that shows one thing.
  const runPatches: Patch[] = []
  const runMiddles: number[] = []
  const { width, height } = visible
  for (let row = 0; row < height; row++) {
    const first = row * width
    for (let start = 0, end = 1; start < width; start = end++) {
      const id = buffer.idAt(first + start)
      const selects = list.targetOf(id)?.selects
      const index = selects?.indexed ? buffer.indexAt(first + start) : undefined
      while (
        end < width &&
        buffer.idAt(first + end) === id &&
        (index === undefined || buffer.indexAt(first + end) === index)
      )
        end++
      if (!selects) continue
      const patch = patchOf(selects.record, index)
      patch.area += end - start
      patch.columnSum += ((end - start) * (start + end - 1)) / 2
      patch.rowSum += (end - start) * row
      runPatches.push(patch)
      runMiddles.push(first + ((start + end) >> 1))
    }
  }

  // The middle of a ring, or of a thing that is partly covered, need not be on it.
  for (let run = 0; run < runPatches.length; run++) {
    const patch = runPatches[run]!
    const column = runMiddles[run]! % width
    const row = (runMiddles[run]! - column) / width
    const offset = (column - patch.columnSum / patch.area) ** 2 + (row - patch.rowSum / patch.area) ** 2
    if (offset >= patch.offset) continue
    patch.offset = offset
    patch.x = (visible.x + column + 0.5) / scaleX - css.x
    patch.y = (frame.buffer.height - (visible.y + row + 0.5)) / scaleY - css.y
  }
  return patches.filter(({ record }) => sources.registry.ownsId(record))
}
