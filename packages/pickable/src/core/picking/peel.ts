import type { IdBuffer } from '../backend/Backend.ts'
import { isEmptyRect } from '../rect.ts'
import type { Rect } from '../rect.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import type { Omission, PickList } from './PickList.ts'
import type { ViewPicker } from './ViewPicker.ts'

/**
 * Draws pass after pass, each without what the ones before it found, while `take` asks for more. Blocking lets them
 * all see the scene as it is at the call. A backend that cannot block sees it as it is at each pass.
 */
export async function peel(
  picker: ViewPicker,
  frame: ViewFrame,
  window: Rect,
  omits: Omission,
  take: (buffer: IdBuffer, list: PickList) => boolean,
): Promise<void> {
  if (isEmptyRect(window)) return
  const blocks = !!picker.resources.backend.readSync
  let list = picker.list(frame, window)
  while (take(blocks ? picker.readSync(list.request(omits)) : await picker.read(list.request(omits)), list)) {
    if (!blocks) list = picker.list(picker.frame(), window)
  }
}
