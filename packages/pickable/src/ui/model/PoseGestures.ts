import { jointValue } from '../../core.ts'
import type { JointCoordinate, PickingStore, Pose } from '../../core.ts'

/** An edit in the panel has begun, such as the drag of a slider. */
export interface JointGestureStart {
  /** The pose values that are about to change, as they are before the edit. */
  before: Pose
}

/** An edit in the panel is over. `before` and `after` make one undo step. They are equal if Escape cancelled it. */
export interface JointGestureEnd extends JointGestureStart {
  /** The same pose values after the edit. For a controlled joint, it is the value last passed to its `onChange`. */
  after: Pose
}

export interface GestureHandlers {
  onGestureStart?: (gesture: JointGestureStart) => void
  onGestureEnd?: (gesture: JointGestureEnd) => void
}

/** Groups writes to the pose into gestures. One starts with its first change, so a press that moves nothing is none. */
export class PoseGestures {
  handlers: GestureHandlers = {}
  private readonly store: PickingStore
  private open: JointGestureEnd | null = null
  private heldKey: string | null = null
  private isCancelled = false

  constructor(store: PickingStore) {
    this.store = store
  }

  /** Until `release`, the writes to this key are one gesture. Any other write is a gesture of its own. */
  hold(key: string): void {
    if (this.heldKey === key) return
    this.finish()
    this.heldKey = key
    this.isCancelled = false
  }

  release(key: string): void {
    if (this.heldKey !== key) return
    this.heldKey = null
    this.isCancelled = false
    this.finish()
  }

  /** Takes back what has been written since `hold`, and ignores this key until `release`. */
  cancel(key: string): void {
    if (this.heldKey !== key) return
    this.isCancelled = true
    if (!this.open) return
    const { before } = this.open
    this.open = { before, after: before }
    try {
      this.store.getState().setPose(before)
    } finally {
      this.finish()
    }
  }

  write(values: readonly (readonly [coordinate: JointCoordinate, value: number])[]): void {
    const changes = values
      .map(([{ key, min, max }, value]) => [key, Math.min(Math.max(value, min), max)] as const)
      .filter(([key, value]) => value !== jointValue(this.store, key))
    if (changes.length === 0) return
    const held = changes.every(([key]) => key === this.heldKey)
    if (held && this.isCancelled) return
    if (!held) this.finish()
    const after = Object.fromEntries(changes)
    const starts = !this.open
    const before = this.open?.before ?? Object.fromEntries(changes.map(([key]) => [key, jointValue(this.store, key)]))
    this.open = { before, after }
    try {
      if (starts) this.handlers.onGestureStart?.({ before })
      this.store.getState().setPose(after)
    } finally {
      if (!held) this.finish()
    }
  }

  private finish(): void {
    const { open } = this
    this.open = null
    if (open) this.handlers.onGestureEnd?.(open)
  }
}
