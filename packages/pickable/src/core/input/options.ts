import type { Hit, PickEvent } from '../store/hit.ts'
import type { PickSelection } from '../store/selection.ts'

/** What reaches the layer, the last stop of a `PickEvent`. Its hit is `null` on a miss. */
export interface LayerPickEvent extends Omit<PickEvent, 'hit'> {
  hit: Hit | null
}

export interface PointerOptions {
  /** How far from the pointer a pick may land, in CSS pixels. @default 3, 8 with `snap`, or 12 for touch */
  radius?: number
  /** Fills `hit.surface` for every click and hover. @default false */
  surface?: boolean
  /** Moves `hit.point` to the nearest of these that can be seen within `radius`. A vertex wins over an edge. */
  snap?: readonly ('vertex' | 'edge')[]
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
  /** How much of a thing `dragSelect` must hold: any part, all of it, or its centre. @default 'touching' */
  dragSelectMatch?: 'touching' | 'inside' | 'center'
  /** What the band holds, each time that changes while it is dragged. When the drag ends, it holds nothing. */
  onDragSelectChange?: (inside: PickSelection) => void
  /** What steps to the next of several overlapping things: Alt with a click, or clicking again. @default 'alt' */
  cycle?: 'alt' | 'repeat' | false
  /** Escape clears the selection. @default true */
  clearOnEscape?: boolean
  /**
   * Gives fiber's own handlers (`onClick`, `onPointerOver` and the rest) the exact hit in place of the raycaster's.
   * @default false
   */
  exactEvents?: boolean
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

/** Runs something that may call the app, so that its failure is reported without breaking what comes after. */
export function callReporting(options: PointerOptions, call: () => unknown): void {
  try {
    call()
  } catch (error) {
    report(options, error)
  }
}
