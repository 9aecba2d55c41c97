import type { PickSelection } from '../core/store/selection.ts'
import type { GizmoConstraint } from './constrained.ts'
import type { GizmoAxes, GizmoSnaps } from './Handles.ts'
import type { GizmoMode } from './Move.ts'
import type { PickableTransform } from './setTransforms.ts'
import type { GizmoPivot } from './Targets.ts'

/** A drag of the gizmo's handles has begun. */
export interface GizmoStartEvent {
  mode: GizmoMode
  /** The transform of each thing that the drag moves, from before the drag. */
  before: readonly PickableTransform[]
}

/** A drag of the gizmo's handles has moved things. */
export interface GizmoChangeEvent extends GizmoStartEvent {
  /** The current transforms of the same things, in the same order. */
  after: readonly PickableTransform[]
}

/** A drag of the gizmo's handles is over. `before` and `after` make one undo step. */
export interface GizmoEndEvent extends GizmoChangeEvent {
  /** True if Escape, a second finger or a lost pointer ended the drag. Everything is then back at `before`. */
  cancelled: boolean
}

export interface GizmoOptions extends GizmoSnaps {
  /** What to move in place of the selection. The ids must include any `<IdScope>` prefix. */
  of?: PickSelection
  /** Whether the handles move, turn or resize things. @default 'translate' */
  mode?: GizmoMode
  /**
   * Whether the handles follow the world's axes, or the local axes of what was selected last. Scaling always uses the
   * local ones.
   * @default 'world'
   */
  space?: 'world' | 'local'
  /**
   * Where the handles appear: at the centre of a thing's bounds, or at its origin. For several things, they are at the
   * mean of those points.
   * @default 'center'
   */
  pivot?: GizmoPivot
  /** The axes to show handles for. `'xz'` slides things over a floor, and `'y'` turns them on it. @default 'xyz' */
  axes?: GizmoAxes
  /**
   * Limits each step of a drag. It is called for each thing, with the transform that the step would give it and the
   * one from before the drag, and returns the one to use.
   */
  constrain?: GizmoConstraint
  /** Scales the handles on the screen. @default 1 */
  size?: number
  /** Called when a drag of a handle first moves something. */
  onStart?: (event: GizmoStartEvent) => void
  /** Called after each step of a drag, and after a cancelled drag has been put back. */
  onChange?: (event: GizmoChangeEvent) => void
  /** Called once when a drag ends, even if it was cancelled. Keep `before` and `after` as one undo step. */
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

/** In any order. */
function assertAxes(axes: unknown): void {
  if (typeof axes === 'string' && /^[xyz]+$/.test(axes) && new Set(axes).size === axes.length) return
  throw new TypeError(
    `A gizmo's axes are one or more of x, y and z in a string, such as "xz", not ${JSON.stringify(axes)}.`,
  )
}

export function assertOptions(options: GizmoOptions): void {
  const { size = 1, axes = 'xyz', constrain } = options
  assertAxes(axes)
  if (constrain !== undefined && typeof constrain !== 'function')
    throw new TypeError(`A gizmo's constrain is a function that returns a transform, not ${JSON.stringify(constrain)}.`)
  assertOneOf('mode', options.mode, ['translate', 'rotate', 'scale'])
  assertOneOf('space', options.space, ['world', 'local'])
  assertOneOf('pivot', options.pivot, ['center', 'origin'])
  assertStep('translationSnap', options.translationSnap)
  assertStep('rotationSnap', options.rotationSnap)
  assertStep('scaleSnap', options.scaleSnap)
  if (!(size > 0 && size < Infinity)) throw new RangeError(`A gizmo's size is a number above 0, not ${size}.`)
}
