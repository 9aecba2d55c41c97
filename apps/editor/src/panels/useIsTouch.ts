import { useSyncExternalStore } from 'react'

const TOUCH = matchMedia('(pointer: coarse)')

function subscribe(listener: () => void): () => void {
  TOUCH.addEventListener('change', listener)
  return () => TOUCH.removeEventListener('change', listener)
}

/** Whether the main pointer is a finger. There are then no clicks, keys or tooltips to speak of. */
export function useIsTouch(): boolean {
  return useSyncExternalStore(subscribe, () => TOUCH.matches)
}
