import type { Finding } from '../picking/findings.ts'
import type { PickableRecord } from '../store/registry.ts'
import { internalsOf } from '../store/store.ts'
import { radiusFor, report } from './options.ts'
import { aimOf } from './PointerContext.ts'
import type { ClientPoint, PointerContext } from './PointerContext.ts'

/** Follows what is under the pointer, with at most one pick a frame and one being read. The latest wins. */
export class Hover {
  private readonly context: PointerContext
  private pointer: (ClientPoint & { pointerType: string }) | null = null
  private stale = false
  private reading = false
  private failed = false
  private frame: number | undefined
  /** Grows when the pointer leaves, which makes a read in flight worthless. */
  private visit = 0
  private current: Finding | null = null
  private cursorBefore: string | null = null

  constructor(context: PointerContext) {
    this.context = context
  }

  moveTo({ clientX, clientY, pointerType }: PointerEvent): void {
    this.pointer = { clientX, clientY, pointerType }
    this.refresh()
  }

  /** Call when the scene may have changed under a still pointer. */
  refresh(): void {
    if (!this.pointer || !this.context.options.hover) return
    this.stale = true
    if (!this.reading) this.frame ??= requestAnimationFrame(() => void this.read())
  }

  leave(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame)
    this.frame = undefined
    this.pointer = null
    this.visit++
    this.show(null)
  }

  private async read(): Promise<void> {
    const { context, pointer, visit } = this
    this.frame = undefined
    if (!pointer) return
    this.stale = false
    this.reading = true
    try {
      const radius = radiusFor(context.options, pointer.pointerType)
      const finding = await context.picker.find(...aimOf(context, pointer), { radius })
      this.failed = false
      const { registry } = internalsOf(context.store)
      if (visit === this.visit) this.show(finding && registry.ownsId(finding.owner) ? finding : null)
    } catch (error) {
      // Once, not once a frame.
      if (!this.failed && visit === this.visit) report(context.options, error)
      this.failed = true
    } finally {
      this.reading = false
      if (this.stale) this.refresh()
    }
  }

  private show(next: Finding | null): void {
    const before = this.current
    if (!before && !next) return
    this.current = next
    const { store, options } = this.context
    const { hovered, setHovered } = store.getState()
    const indexed = next?.slot.selects?.indexed || next?.owner.options.indexed
    if (next) setHovered({ id: next.hit.id, index: indexed ? next.hit.index : undefined })
    // Another view or a panel may have taken the hover over already.
    else if (hovered?.id === before?.hit.id) setHovered(null)
    this.setCursor(next)

    const pathOf = (finding: Finding | null): PickableRecord[] =>
      finding?.slot.path.filter((record) => !record.options.disabled) ?? []
    const changedItem = before?.hit.index !== next?.hit.index
    const stays = (record: PickableRecord): boolean =>
      pathOf(before).includes(record) && pathOf(next).includes(record) && !(record.options.indexed && changedItem)
    const calls = [
      ...pathOf(before)
        .toReversed()
        .map((record) => () => stays(record) || record.options.onHoverEnd?.()),
      ...pathOf(next).map((record) => () => stays(record) || record.options.onHoverStart?.(next!.hit)),
      ...pathOf(next).map((record) => () => record.options.onHoverMove?.(next!.hit)),
      () => options.onHover?.(next?.hit ?? null),
    ]
    for (const call of calls) {
      try {
        call()
      } catch (error) {
        report(options, error)
      }
    }
  }

  private setCursor(finding: Finding | null): void {
    const { element, options } = this.context
    const own = finding?.slot.path.findLast((record) => record.options.cursor)?.options.cursor
    const cursor = own ?? (finding?.slot.selects && (options.cursor ?? 'pointer'))
    if (cursor) {
      this.cursorBefore ??= element.style.cursor
      element.style.cursor = cursor
    } else if (this.cursorBefore !== null) {
      element.style.cursor = this.cursorBefore
      this.cursorBefore = null
    }
  }
}
