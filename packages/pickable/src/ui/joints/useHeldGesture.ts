import { useEffect, useRef, useState } from 'react'
import type { DOMAttributes } from 'react'
import type { PoseGestures } from '../model/PoseGestures.ts'

const STEP_KEY = /^(Arrow|Page)/

interface HeldGesture {
  /** The value when the gesture began, while it lasts. */
  heldAt: number | null
  /** For the slider, which also reports each repeat of a key as a drag of its own. */
  onDrag(isDragging: boolean): void
  rowProps: DOMAttributes<HTMLElement>
}

/** Makes one gesture of a drag, or of a key that is held down in a joint's row. Escape cancels either. */
export function useHeldGesture(gestures: PoseGestures, key: string, value: number): HeldGesture {
  const [held, setHeld] = useState<{ at: number } | null>(null)
  const isKeyDown = useRef(false)
  const page = useRef<Window | null>(null)
  const hold = (isHeld: boolean): void => {
    setHeld((before) => (isHeld ? (before ?? { at: value }) : null))
    if (isHeld) gestures.hold(key)
    else gestures.release(key)
  }
  const liftKey = (): void => {
    if (!isKeyDown.current) return
    isKeyDown.current = false
    hold(false)
  }
  useEffect(() => () => gestures.release(key), [gestures, key])
  useEffect(() => {
    const view = page.current
    if (!held || !view) return
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return
      // The layer clears the selection only on an Escape that nobody has used.
      event.preventDefault()
      gestures.cancel(key)
    }
    view.addEventListener('keydown', onKey, true)
    return () => view.removeEventListener('keydown', onKey, true)
  }, [gestures, key, held])

  return {
    heldAt: held?.at ?? null,
    onDrag: (isDragging) => void (isKeyDown.current || hold(isDragging)),
    rowProps: {
      onPointerDownCapture({ currentTarget }) {
        page.current = currentTarget.ownerDocument.defaultView
        liftKey()
      },
      onKeyDownCapture(event) {
        if (!STEP_KEY.test(event.key) || held) return
        page.current = event.currentTarget.ownerDocument.defaultView
        isKeyDown.current = true
        hold(true)
      },
      // macOS sends no release of a key that is lifted while Cmd is down.
      onKeyUpCapture: (event) => void ((STEP_KEY.test(event.key) || event.key === 'Meta') && liftKey()),
      onBlurCapture: liftKey,
    },
  }
}
