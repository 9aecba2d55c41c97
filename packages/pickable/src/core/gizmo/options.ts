import type { PickSelection } from '../store/selection.ts'
import type { GizmoPivot } from './Anchors.ts'
import type { GizmoSnaps } from './Handles.ts'
import type { GizmoMode } from './Move.ts'
import type { PickableTransform } from './setTransforms.ts'

/** A drag of the gizmo's handles has begun. */
export interface GizmoStartEvent {
  mode: GizmoMode
  /** Each thing that the drag moves, as it stood. */
  before: readonly PickableTransform[]
}

/** A drag of the gizmo's handles has moved things. */
export interface GizmoChangeEvent extends GizmoStartEvent {
  /** The same things, in the same order, as they stand now. */
  after: readonly PickableTransform[]
}

/** A drag of the gizmo's handles is over. `before` and `after` make one undo step. */
export interface GizmoEndEvent extends GizmoChangeEvent {
  /** Escape, a second finger or a lost pointer. Everything is back at `before`. */
  cancelled: boolean
}

export interface GizmoOptions extends GizmoSnaps {
  /** What to move in place of the selection, by full ids. */
  of?: PickSelection
  /** What the handles do. @default 'translate' */
  mode?: GizmoMode
  /** Whose axes the handles follow: the world's, or those of what was selected last, as scaling always does. @default 'world' */
  space?: 'world' | 'local'
  /** Where the handles stand: at the centre of a thing's bounds, or at its origin. For several, at the mean. @default 'center' */
  pivot?: GizmoPivot
  /** Scales the handles on the screen. @default 1 */
  size?: number
  /** A handle has begun to move the selection. */
  onStart?: (event: GizmoStartEvent) => void
  /** After each step of a drag, and after a cancelled one has been put back. */
  onChange?: (event: GizmoChangeEvent) => void
  /** Once for each `onStart`. Keep `before` and `after` as one undo step. */
  onEnd?: (event: GizmoEndEvent) => void
}

function assertOneOf(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return
  throw new TypeError(`A gizmo's ${name} is ${choices.map((choice) => `"${choice}"`).join(' or ')}, not "${value}".`)
}

function assertStep(name: string, step: number | null | undefined): void {
  if (!((step ?? 0) >= 0 && step !== Infinity))
    throw new RangeError(`A gizmo's ${name} is a number above 0, or 0 for none, not ${step}.`)
}

export function assertOptions(options: GizmoOptions): void {
  const { size = 1 } = options
  assertOneOf('mode', options.mode, ['translate', 'rotate', 'scale'])
  assertOneOf('space', options.space, ['world', 'local'])
  assertOneOf('pivot', options.pivot, ['center', 'origin'])
  assertStep('translationSnap', options.translationSnap)
  assertStep('rotationSnap', options.rotationSnap)
  assertStep('scaleSnap', options.scaleSnap)
  if (!(size > 0 && size < Infinity)) throw new RangeError(`A gizmo's size is a number above 0, not ${size}.`)
}
