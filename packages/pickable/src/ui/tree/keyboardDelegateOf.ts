import type { RefObject } from 'react'
import type { AriaGridListOptions, Key } from 'react-aria'
import type { TreeRows } from '../model/TreeRows.ts'

type KeyboardDelegate = NonNullable<AriaGridListOptions<unknown>['keyboardDelegate']>

/** Where each key moves the focus. It counts rows, where React Aria's own looks at elements that may not be rendered. */
export function keyboardDelegateOf(rows: TreeRows, scroller: RefObject<HTMLElement | null>): KeyboardDelegate {
  const keyAt = (index: number): Key | null => rows.at(index)?.key ?? null
  const indexOf = (key: Key): number => rows.get(String(key))?.index ?? Number.NaN
  const page = (): number => {
    const { clientHeight = 0, scrollHeight = 0 } = scroller.current ?? {}
    const shown = scrollHeight > 0 ? Math.floor((clientHeight / scrollHeight) * rows.count) : rows.count
    return Math.max(1, shown - 1)
  }
  return {
    getKeyAbove: (key) => keyAt(indexOf(key) - 1),
    getKeyBelow: (key) => keyAt(indexOf(key) + 1),
    getKeyPageAbove: (key) => keyAt(Math.max(0, indexOf(key) - page())),
    getKeyPageBelow: (key) => keyAt(Math.min(rows.count - 1, indexOf(key) + page())),
    getFirstKey: () => keyAt(0),
    getLastKey: () => keyAt(rows.count - 1),
  }
}
