import type { ResolvedHit } from '../picking/ResolvedHit.ts'
import type { PickDragEvent } from '../store/hit.ts'
import type { PickableRecord, Registry } from '../store/registry.ts'
import { internalsOf } from '../store/store.ts'
import type { Grip } from './Aim.ts'
import type { Drag } from './Drag.ts'
import { callReporting, report } from './options.ts'

import type { PointerContext } from './PointerContext.ts'

/** What a press has taken hold of. */
export interface Grab {
  found: ResolvedHit
  /** The Pickable that is dragged: the one that was hit, or one round it. */
  record: PickableRecord
  grip: Grip
}

function holdCamera(wheel: Event): void {
  wheel.preventDefault()
  wheel.stopImmediatePropagation()
}

/** Tells one Pickable of its drag. One read is in flight at a time, and the latest move wins. */
export class PickableDrag implements Drag {
  /** Missing when the handlers have heard of every move so far. */
  private following?: Promise<void>
  private readonly context: PointerContext
  private readonly registry: Registry
  private readonly grab: Grab
  private release?: PointerEvent
  /** The event that is still to be read. */
  private next?: PointerEvent
  /** What the handlers were last told. Missing until the drag has started. */
  private last?: PickDragEvent
  private isOver = false
  private stopWatching?: () => void

  constructor(context: PointerContext, grab: Grab) {
    this.context = context
    this.registry = internalsOf(context.store).registry
    this.grab = grab
  }

  get subject(): string {
    const { found, record } = this.grab
    return JSON.stringify([record.id, record.options.indexed && found.hit.index])
  }

  move(event: PointerEvent): void {
    if (this.isOver) return
    this.next = event
    this.following ??= this.follow()
  }

  async end(release: PointerEvent): Promise<void> {
    this.release = release
    this.move(release)
    await this.following
    this.finish(false)
  }

  cancel(): void {
    this.finish(true)
  }

  caughtUp(): Promise<void> | undefined {
    return this.following
  }

  private async follow(): Promise<void> {
    for (let event = this.next; event && !this.isOver; event = this.next) {
      this.next = undefined
      const step = await this.read(event).catch((error) => this.fail(error))
      if (!this.canMove()) this.cancel()
      if (step && !this.isOver) this.tell(step)
    }
    this.following = undefined
  }

  private async read(nativeEvent: PointerEvent): Promise<PickDragEvent> {
    const { found, record, grip } = this.grab
    const { hit } = found
    const { ray, findUnder } = grip.stepTo(nativeEvent)
    const indices = record.options.indexed && hit.index !== undefined ? [hit.index] : undefined
    const under = await findUnder([{ id: record.id, indices }])
    return { hit, under: under && this.registry.ownsId(under.owner) ? under.hit : null, ray, nativeEvent }
  }

  /** To go on would tell the app that nothing is under the pointer, and it might drop the thing there. */
  private fail(error: unknown): void {
    if (this.isOver) return
    this.cancel()
    report(this.context.options, error)
  }

  private tell(step: PickDragEvent): void {
    const { context, last } = this
    const { record } = this.grab
    const { nativeEvent } = step
    this.last = step
    if (!last) {
      const unsubscribe = this.registry.subscribe(() => this.canMove() || this.cancel())
      context.element.addEventListener('wheel', holdCamera, { capture: true, passive: false })
      this.stopWatching = () => {
        unsubscribe()
        context.element.removeEventListener('wheel', holdCamera, { capture: true })
      }
      callReporting(context.options, () => record.options.onDragStart?.(step))
    }
    const isRepeat = nativeEvent === this.release && last && this.grab.grip.isSamePlace(last.nativeEvent, nativeEvent)
    if (!isRepeat && !this.isOver) callReporting(context.options, () => record.options.onDrag?.(step))
  }

  private canMove(): boolean {
    const { registry } = this
    const { record } = this.grab
    return registry.ownsId(record) && !registry.pathOf(record).some(({ options }) => options.locked)
  }

  private finish(cancelled: boolean): void {
    const { context, last } = this
    if (this.isOver) return
    this.isOver = true
    this.stopWatching?.()
    if (last) callReporting(context.options, () => this.grab.record.options.onDragEnd?.({ ...last, cancelled }))
  }
}
