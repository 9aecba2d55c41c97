import { mayBeSameData } from './mayBeSameData.ts'
import type { Registry } from './registry.ts'
import { internalsOf } from './store.ts'
import type { PickingStore } from './store.ts'

/** How many updates in a row may each bring new `data`, if it looks the same as before and if it does not. */
const MOST_ROUNDS = { same: 2, different: 25 }
/** A Canvas renders a few tasks after its parent. Several short timers outlast slow tasks, which one would not. */
const RENDER_WAIT = [4, 4, 4]
const PAUSE = [50]

/**
 * Tells the hooks that read Pickables when to read again, without letting them render for ever.
 *
 * A component that reads Pickables and also renders an inline `data` makes new data with each update. No comparison
 * can settle that, since data may hold functions, so the loop is told by its cause. When update after update is at once
 * followed by new data, the updates pause. If the data stops too, and starts again with one more update, it comes from
 * the updates themselves, and needs no other.
 */
export class HookUpdates {
  private readonly registry: Registry
  private readonly listeners = new Set<() => void>()
  private unsubscribe: (() => void) | undefined
  /** The changes of `data` alone, which count only once they are published. */
  private dataChanges = 0
  private published = 0
  private lastVersion = 0
  private hasNewData = false
  private hasDifferentData = false
  private phase: 'idle' | 'rendering' | 'paused' | 'renderingLast' = 'idle'
  private rounds = 0
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(store: PickingStore) {
    this.registry = internalsOf(store).registry
  }

  /** Grows whenever the hooks should read again. */
  get version(): number {
    return this.registry.version - this.dataChanges + this.published
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    if (this.listeners.size === 0) this.start()
    this.listeners.add(listener)
    return () => {
      if (this.listeners.delete(listener) && this.listeners.size === 0) this.stop()
    }
  }

  private start(): void {
    this.lastVersion = this.version
    this.unsubscribe = this.registry.subscribe(() => this.onBatch())
    this.registry.onDataChange = (before, after) => {
      this.dataChanges++
      this.hasNewData = true
      this.hasDifferentData ||= !mayBeSameData(before, after)
    }
  }

  private stop(): void {
    this.unsubscribe?.()
    this.registry.onDataChange = undefined
    clearTimeout(this.timer)
    this.phase = 'idle'
    this.published++
  }

  private onBatch(): void {
    const followsUpdate = this.phase === 'rendering' || this.phase === 'renderingLast'
    if (!followsUpdate || this.version !== this.lastVersion) this.rounds = 0
    else if (this.rounds < MOST_ROUNDS[this.hasDifferentData ? 'different' : 'same']) this.rounds++
    else return
    this.publish('rendering')
  }

  private publish(phase: 'rendering' | 'renderingLast'): void {
    this.published++
    this.lastVersion = this.version
    this.hasNewData = this.hasDifferentData = false
    this.phase = phase
    this.after(RENDER_WAIT, () => {
      this.phase = phase === 'rendering' && this.hasNewData ? 'paused' : 'idle'
      if (this.phase === 'paused') this.after(PAUSE, () => this.publish('renderingLast'))
    })
    for (const listener of this.listeners) listener()
  }

  private after([delay, ...rest]: readonly number[], then: () => void): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(rest.length > 0 ? () => this.after(rest, then) : then, delay)
  }
}
