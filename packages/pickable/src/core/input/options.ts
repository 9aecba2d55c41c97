import type { Hit, PickEvent } from '../store/hit.ts'

/** What reaches the layer, the last stop of a `PickEvent`. Its hit is `null` on a miss. */
export interface LayerPickEvent extends Omit<PickEvent, 'hit'> {
  hit: Hit | null
}

export interface PointerOptions {
  /** How far from the pointer a pick may land, in CSS pixels. @default 3, or 12 for touch */
  radius?: number
  /** Keeps `hovered` up to date, with at most one pick a frame. @default false */
  hover?: boolean
  /** The CSS cursor over anything selectable while `hover` is on; `false` leaves it alone. @default 'pointer' */
  cursor?: string | false
  /** `false` keeps at most one thing selected, and turns `dragSelect` off. @default true */
  multiple?: boolean
  /** Selects what is inside a dragged rectangle or lasso. Camera controls hold still meanwhile. @default false */
  dragSelect?: 'rect' | 'lasso' | false
  /** The key to hold for `dragSelect`, which leaves plain drags to the camera. Left out, every primary drag selects. */
  dragSelectKey?: 'shift' | 'alt' | 'ctrl' | 'meta'
  /** Makes `dragSelect` take what is hidden behind other things too. @default false */
  dragSelectHidden?: boolean
  /** What steps to the next of several overlapping things: Alt with a click, or clicking again. @default 'alt' */
  cycle?: 'alt' | 'repeat' | false
  /** Escape clears the selection. @default true */
  clearOnEscape?: boolean
  /** Every click, after the Pickables under it. */
  onPick?: (event: LayerPickEvent) => void
  /** Every double click, after the Pickables under it. */
  onDoublePick?: (event: LayerPickEvent) => void
  /** A right click, a long press, or Ctrl with a click on macOS. The browser's own menu is kept away. */
  onContextPick?: (event: LayerPickEvent) => void
  /** Each new hit of `hover`, and `null` when the pointer leaves. */
  onHover?: (hit: Hit | null) => void
  /** A pick that could not be made, a handler that threw, or code that did not load. Logged to the console when left out. */
  onError?: (error: unknown) => void
}

export function report(options: PointerOptions, error: unknown): void {
  if (options.onError) options.onError(error)
  else console.error(error)
}

export function loadFailure(option: string, cause: unknown): Error {
  return new Error(`The code for \`${option}\` could not be loaded.`, { cause })
}

/** Runs something that may call the app, so that its failure is reported without breaking what comes after. */
export function callReporting(options: PointerOptions, call: () => unknown): void {
  try {
    call()
  } catch (error) {
    report(options, error)
  }
}
