import { useLayoutEffect, useRef } from 'react'
import type { DOMAttributes } from 'react'
import type { Hovered, PickingStore } from '../core.ts'

interface HoverSource {
  /** For while a mouse or pen is over an element. */
  pointerProps: DOMAttributes<HTMLElement>
  /** For while the keyboard's focus is in it. */
  focusProps: DOMAttributes<HTMLElement>
}

/** One claim on the store's hover. Leaving ends it, unless the scene or another row has taken it over already. */
function useClaim(store: PickingStore, target: Hovered): { take(): void; leave(): void } {
  const published = useRef<Hovered>(null)
  // An element that is removed under the pointer gets no leave event.
  useLayoutEffect(() => () => leave(store, published), [store, target.id])
  return {
    take() {
      const { hovered, setHovered } = store.getState()
      if (hovered && hovered === published.current) return
      setHovered(target)
      published.current = store.getState().hovered
    },
    leave: () => leave(store, published),
  }
}

function leave(store: PickingStore, published: { current: Hovered | null }): void {
  const { hovered, setHovered } = store.getState()
  if (hovered === published.current) setHovered(null)
  published.current = null
}

/** Props that make a Pickable, or some of its items, the hovered one. */
export function useHoverSource(store: PickingStore, target: Hovered): HoverSource {
  const pointer = useClaim(store, target)
  const focus = useClaim(store, target)
  return {
    pointerProps: {
      // A row also enters by scrolling under a resting mouse, which must not take the hover from the keyboard.
      onPointerEnter: ({ pointerType }) => pointerType !== 'touch' && !store.getState().hovered && pointer.take(),
      onPointerMove: ({ pointerType }) => pointerType !== 'touch' && pointer.take(),
      onPointerLeave: pointer.leave,
    },
    focusProps: {
      // The focus that a tap leaves behind is no hover.
      onFocusCapture: (event) => event.target.matches(':focus-visible') && focus.take(),
      onBlurCapture: focus.leave,
    },
  }
}
