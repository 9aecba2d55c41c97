import type { Aim } from './Aim.ts'
import type { Commit } from './GestureQueue.ts'
import type { PointerContext } from './PointerContext.ts'

/** Takes over a press: while it lasts, nothing else sees the pointer move. */
export interface Drag {
  /** For a drag that stands in while it is not known what drags the press: that, or nothing. */
  answer?: Promise<Drag | undefined>
  /** Names what it moves, so that a second hand cannot take that too. */
  readonly subject?: string
  /** Asked before each move. `true` gives the press back for good. */
  declines?(): boolean | undefined
  /** Called once the pointer has strayed too far for a click, and for each move after that. */
  move(event: PointerEvent): void
  /** The release may be a `pointermove`. Later gestures wait for the result. */
  end(event: PointerEvent): void | Promise<Commit | void>
  cancel(): void
  /** For a drag whose moves take a read: resolves once the app has heard of them all. */
  caughtUp?(): Promise<void> | undefined
}

/** Offers a drag for a press, or else returns what `next` offers. */
export type DragSource = (context: PointerContext, aim: Aim, next: () => Drag | undefined) => Drag | undefined
