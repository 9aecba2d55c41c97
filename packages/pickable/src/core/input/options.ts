import { UnmountedError } from '../errors.ts'
import type { Hit, PickEvent } from '../store/hit.ts'
import type { PickSelection } from '../store/selection.ts'

/** The `PickEvent` that a `<PickingLayer>` gets after the Pickables. Its `hit` is `null` if nothing was hit. */
export interface LayerPickEvent extends Omit<PickEvent, 'hit'> {
  hit: Hit | null
}

export interface PointerOptions {
  /**
   * How far the pointer may miss a thing and still pick it, in CSS pixels.
   * @default 3, 8 with `snap`, or 12 for touch
   */
  radius?: number
  /** Adds `hit.surface`, the triangle and uv that were hit, to every click and hover. @default false */
  surface?: boolean
  /** Snaps `hit.point` to a visible vertex, midpoint or edge within `radius`. They win in that order. */
  snap?: readonly ('vertex' | 'midpoint' | 'edge')[]
  /**
   * Tracks what is under the pointer, for `useHovered` and the hover handlers. It picks at most once a frame.
   * @default false
   */
  hover?: boolean
  /** The CSS cursor over anything selectable while `hover` is on; `false` leaves it alone. @default 'pointer' */
  cursor?: string | false
  /** `false` keeps at most one thing selected, and turns `dragSelect` off. @default true */
  multiple?: boolean
  /** Selects what is inside a dragged rectangle or lasso. Camera controls hold still meanwhile. @default false */
  dragSelect?: 'rect' | 'lasso' | false
  /**
   * The key to hold for `dragSelect`, so that plain drags still move the camera. Without one, every drag with the main
   * button selects.
   */
  dragSelectKey?: 'shift' | 'alt' | 'ctrl' | 'meta'
  /** Makes `dragSelect` also select what is hidden behind other things. @default false */
  dragSelectHidden?: boolean
  /**
   * How much of a thing must be inside the `dragSelect` shape: any part, all of it, or its centre.
   * @default 'touching'
   */
  dragSelectMatch?: 'touching' | 'inside' | 'center'
  /** Called with what is inside the `dragSelect` shape whenever that changes, and with `[]` when the drag ends. */
  onDragSelectChange?: (inside: PickSelection) => void
  /**
   * Called during a `dragSelect` with the selection that a release would make, counting what Shift keeps and Ctrl
   * toggles, and with `null` when the drag ends.
   */
  onDragSelectPreview?: (next: PickSelection | null) => void
  /**
   * How the user selects the next of several overlapping things: by Alt-click (`'alt'`), or by clicking again
   * (`'repeat'`).
   * @default 'alt'
   */
  cycle?: 'alt' | 'repeat' | false
  /** Whether the Escape key clears the selection. @default true */
  clearOnEscape?: boolean
  /**
   * Gives React Three Fiber's own handlers (`onClick`, `onPointerOver` and the rest) this layer's pixel-exact hit, in
   * place of the raycaster's.
   * @default false
   */
  exactEvents?: boolean
  /** Called on each click, after the Pickables' own handlers. `hit` is `null` if nothing was hit. */
  onPick?: (event: LayerPickEvent) => void
  /** Called on each double click, after the Pickables' own handlers. `hit` is `null` if nothing was hit. */
  onDoublePick?: (event: LayerPickEvent) => void
  /** Called on a right click, a long press, or Ctrl-click on macOS. The browser's own menu then does not open. */
  onContextPick?: (event: LayerPickEvent) => void
  /** Called with each new hit under the pointer, and with `null` when there no longer is one. Needs `hover`. */
  onHover?: (hit: Hit | null) => void
  /** Called when a pick fails or a handler throws. By default, the error goes to the console. */
  onError?: (error: unknown) => void
}

export function report(options: PointerOptions, error: unknown): void {
  // A pointer is often over a canvas as that unmounts, which is no failure.
  if (error instanceof UnmountedError) return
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
