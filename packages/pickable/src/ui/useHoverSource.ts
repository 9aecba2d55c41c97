import { useEffect, useRef } from 'react'
import type { DOMAttributes } from 'react'
import type { PickingStore } from '../core.ts'

function leave(store: PickingStore, id: string, over: { current: boolean }): void {
  const { hovered, setHovered } = store.getState()
  // The scene may have taken the hover over already.
  if (over.current && hovered?.id === id) setHovered(null)
  over.current = false
}

/** Props that make a Pickable, or one of its items, the hovered one while a mouse or pen is over an element. */
export function useHoverSource(store: PickingStore, id: string, index?: number): DOMAttributes<HTMLElement> {
  const over = useRef(false)
  // An element that is removed under the pointer gets no leave event.
  useEffect(() => () => leave(store, id, over), [store, id])
  return {
    onPointerEnter({ pointerType }) {
      over.current = pointerType !== 'touch'
      if (over.current) store.getState().setHovered(index === undefined ? { id } : { id, index })
    },
    onPointerLeave: () => leave(store, id, over),
  }
}
