import { useEffect, useRef } from 'react'
import type { FocusEvent, RefObject } from 'react'
import { isField } from './actionEvents.ts'
import type { RowState } from './collectionOf.ts'

const rowAround = (target: EventTarget | null): HTMLElement | null => (target as Element).closest('.pickable-row')

/**
 * Focus for the controls in rows. Tab from a field visits the rest of its row and then leaves the tree, and a control
 * that gets the focus in any other way keeps it. Returns the tree's `onFocusCapture`.
 */
export function useActionFocus(
  ref: RefObject<HTMLElement | null>,
  { selectionManager }: RowState,
): (event: FocusEvent) => void {
  const tabbing = useRef(false)
  useEffect(() => {
    const tree = ref.current!
    const page = tree.ownerDocument
    let skipped: HTMLElement[] = []
    let timer: ReturnType<typeof setTimeout> | undefined
    const endTab = (): void => {
      clearTimeout(timer)
      tabbing.current = false
      for (const row of skipped.splice(0)) row.inert = false
    }
    const onKeyDown = ({ key, target }: KeyboardEvent): void => {
      endTab()
      if (key !== 'Tab') return
      tabbing.current = true
      timer = setTimeout(endTab)
      if (!tree.contains(target as Node) || !isField(target as Element)) return
      // The browser finds the next stop, because only it knows of those inside a date field or a shadow root.
      skipped = [...tree.querySelectorAll<HTMLElement>('.pickable-row')].filter((row) => row !== rowAround(target))
      for (const row of skipped) row.inert = true
    }
    page.addEventListener('keydown', onKeyDown, true)
    page.addEventListener('keyup', endTab, true)
    return () => {
      page.removeEventListener('keydown', onKeyDown, true)
      page.removeEventListener('keyup', endTab, true)
      endTab()
    }
  }, [ref])

  // React Aria takes any focus that no pointer caused for Tab passing by, and would send it to the last focused row.
  return ({ target }) => {
    const key = rowAround(target)?.dataset['key']
    if (key !== undefined && !tabbing.current) selectionManager.setFocusedKey(key)
  }
}
