import type { ResolvedHit } from '../picking/ResolvedHit.ts'
import type { PickDragEvent } from '../store/hit.ts'
import type { PickableRecord, Registry } from '../store/registry.ts'
import { internalsOf } from '../store/store.ts'
import type { Drag } from './Drag.ts'
import { dispatch } from './handlers.ts'
import { callReporting, report } from './options.ts'
import { aimOf, queryFor } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'

/** Tells one Pickable of its drag. One read is in flight at a time, and the latest move wins. */
class PickableDrag implements Drag {
  private readonly context: PointerContext
  private readonly registry: Registry
  private readonly grabbed: ResolvedHit
  private readonly record: PickableRecord
  /** The event that is still to be read. */
  private next?: PointerEvent
  private release?: PointerEvent
  /** What the handlers were last told. Missing until the drag has started. */
  private last?: PickDragEvent
  private isReading = false
  private hasFailed = false
  private isOver = false
  private stopWatching?: () => void

  constructor(context: PointerContext, grabbed: ResolvedHit, record: PickableRecord) {
    this.context = context
    this.registry = internalsOf(context.store).registry
    this.grabbed = grabbed
    this.record = record
  }

  move(event: PointerEvent): void {
    this.next = event
    if (!this.isReading) void this.follow()
  }

  end(event: PointerEvent): void {
    this.release = event
    this.move(event)
  }

  cancel(): void {
    this.finish(true)
  }

  private async follow(): Promise<void> {
    const { context, grabbed } = this
    this.isReading = true
    for (let event = this.next; event && !this.isOver; event = this.next) {
      this.next = undefined
      const ray = context.source.cameraOf(grabbed).rayAt(...aimOf(context, event))
      const under = await this.readUnder(event)
      if (!this.canMove()) this.cancel()
      if (!this.isOver) this.tell({ hit: grabbed.hit, under: under?.hit ?? null, ray, nativeEvent: event })
    }
    this.isReading = false
  }

  private async readUnder(event: PointerEvent): Promise<ResolvedHit | null> {
    const { context, record } = this
    const { index } = this.grabbed.hit
    const [x, y, options] = queryFor(context, event)
    const ignore = [{ id: record.id, indices: record.options.indexed && index !== undefined ? [index] : undefined }]
    try {
      // A radius would pull the point aside, which only a snap is meant to do.
      return await context.source.find(x, y, { ...options, radius: options.snap ? options.radius : 0, ignore })
    } catch (error) {
      if (!this.hasFailed) report(context.options, error)
      this.hasFailed = true
      return null
    }
  }

  private tell(step: PickDragEvent): void {
    const { context, record, last } = this
    const { clientX, clientY } = step.nativeEvent
    const isRelease = step.nativeEvent === this.release
    this.last = step
    if (!last) {
      this.stopWatching = this.registry.subscribe(() => this.canMove() || this.cancel())
      callReporting(context.options, () => record.options.onDragStart?.(step))
    }
    const repeats = isRelease && last?.nativeEvent.clientX === clientX && last.nativeEvent.clientY === clientY
    if (!repeats && !this.isOver) callReporting(context.options, () => record.options.onDrag?.(step))
    if (isRelease) this.finish(false)
  }

  private canMove(): boolean {
    const { registry, record } = this
    return registry.ownsId(record) && !registry.pathOf(record).some(({ options }) => options.locked)
  }

  private finish(cancelled: boolean): void {
    const { context, record, last, isOver } = this
    this.isOver = true
    this.stopWatching?.()
    if (last && !isOver) callReporting(context.options, () => record.options.onDragEnd?.({ ...last, cancelled }))
  }
}

/** The innermost Pickable that listens for drags, unless the hit is on something locked. */
function draggedBy({ path }: ResolvedHit): PickableRecord | undefined {
  if (path.some(({ options }) => options.locked)) return undefined
  return path.findLast(
    ({ options }) => !options.disabled && (options.onDragStart ?? options.onDrag ?? options.onDragEnd),
  )
}

/** Tells the Pickables under a press of it. Resolves to the drag of one of them, if one is to be dragged. */
export async function pickableDrag(context: PointerContext, press: PointerEvent): Promise<Drag | null> {
  const { options, host, source } = context
  // The press's own click will fail too, and report it.
  const found = await source.find(...queryFor(context, press)).catch(() => null)
  if (!found || host.holdsHandle(press.pointerId) || !dispatch(context, 'onPickDown', found, press)) return null
  // A held key says that a marquee is meant.
  if (options.dragSelect && options.dragSelectKey && press[`${options.dragSelectKey}Key`]) return null
  const record = draggedBy(found)
  return record ? new PickableDrag(context, found, record) : null
}
