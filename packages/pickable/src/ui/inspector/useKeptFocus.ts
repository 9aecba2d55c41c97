import { useEffect } from 'react'
import type { RefObject } from 'react'

/**
 * Keeps the focus in the inspector when the control that has it goes, as a link to the parent does on reaching the
 * root. The browser would drop it on the body, from where a keyboard starts again at the top of the page.
 */
export function useKeptFocus(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const panel = ref.current!
    const page = panel.ownerDocument
    let focused: Element | null = null
    const onFocusIn = ({ target }: FocusEvent): void => {
      focused = target as Element
    }
    const check = (): void => {
      if (!focused || focused === page.activeElement) return
      const wasDropped = !focused.isConnected && page.activeElement === page.body
      focused = null
      if (wasDropped) panel.querySelector<HTMLElement>(':scope > [tabindex]')?.focus()
    }
    // Chrome reports this just before it removes the element, and others do not report it at all.
    const onFocusOut = (): void => queueMicrotask(check)
    const observer = new MutationObserver(check)
    observer.observe(panel, { childList: true, subtree: true })
    panel.addEventListener('focusin', onFocusIn)
    panel.addEventListener('focusout', onFocusOut)
    return () => {
      observer.disconnect()
      panel.removeEventListener('focusin', onFocusIn)
      panel.removeEventListener('focusout', onFocusOut)
    }
  }, [ref])
}
