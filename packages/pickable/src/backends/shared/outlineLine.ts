import { Color, Vector3 } from 'three'
import type { ColorRepresentation } from 'three'
import type { OutlineMask } from '../../core/backend/Compositor.ts'
import { growRect, intersectRects } from '../../core/rect.ts'
import type { Rect } from '../../core/rect.ts'

// The measures of an outline's line, which are the same on every backend.

export interface LineSpans {
  /** In device pixels. */
  width: number
  /** How many pixels away a silhouette, and a seam, can still colour one. */
  span: number
  seamSpan: number
  /** The pixels that the line can touch. */
  window: Rect
}

export function lineSpansOf({ window, hasSeams, list }: OutlineMask, width: number): LineSpans {
  // A distance is kept in one byte.
  const span = Math.min(255, Math.ceil(width + 1.5) - 1)
  const seamSpan = hasSeams ? Math.ceil(Math.max(width / 2, 1) + 0.5) - 1 : 0
  return { width, span, seamSpan, window: intersectRects(growRect(window, span), list.scissor) }
}

/** The colour's channels as the screen shows them. */
export function screenColor(color: ColorRepresentation): Vector3 {
  const hex = new Color(color).getHex()
  return new Vector3(hex >> 16, (hex >> 8) & 255, hex & 255).divideScalar(255)
}
