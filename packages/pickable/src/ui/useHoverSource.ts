import { useEffect, useRef } from 'react'
import type { DOMAttributes } from 'react'
import type { Hovered, PickingStore } from '../core.ts'

interface HoverSource {
  /** For while a mouse or pen is over an element. */
  pointerProps: DOMAttributes<HTMLElement>
  /** For while the keyboard's focus is in it. */
  focusProps: DOMAttributes<HTMLElement>
}

function leave(store: PickingStore, published: { current: Hovered | null }): void {
  const { hovered, setHovered } = store.getState()
  // The scene or another row may have taken the hover over already.
  if (hovered === published.current) setHovered(null)
  published.current = null
}

/** Props that make a Pickable, or some of its items, the hovered one. */
export function useHoverSource(store: PickingStore, target: Hovered): HoverSource {
  const published = useRef<Hovered>(null)
  // An element that is removed under the pointer gets no leave event.
  useEffect(() => () => leave(store, published), [store, target.id])
  const enter = (): void => {
    store.getState().setHovered(target)
    published.current = store.getState().hovered
  }
  return {
    pointerProps: {
      onPointerEnter: ({ pointerType }) => pointerType !== 'touch' && enter(),
      onPointerLeave: () => leave(store, published),
    },
    focusProps: {
      // The focus that a tap leaves behind is no hover.
      onFocusCapture: (event) => event.target.matches(':focus-visible') && enter(),
      onBlurCapture: () => leave(store, published),
    },
  }
}
