import type { IdBuffer } from '../backend/Backend.ts'
import { isEmptyRect } from '../rect.ts'
import type { Rect } from '../rect.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import { requestWithout } from './omission.ts'
import type { Omission } from './omission.ts'
import type { PickList } from './PickList.ts'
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
  for (;;) {
    const request = requestWithout(list, omits)
    if (!take(blocks ? picker.readSync(request) : await picker.read(request), list)) return
    if (!blocks) list = picker.list(picker.frame(), window)
  }
}
