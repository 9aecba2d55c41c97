import type { Finding } from '../picking/findings.ts'
import type { PickEvent } from '../store/hit.ts'
import type { SelectionEntry } from '../store/selection.ts'
import { internalsOf } from '../store/store.ts'
import { GestureQueue, modeOf } from './GestureQueue.ts'
import type { SelectForGesture } from './GestureQueue.ts'
import { radiusFor, report } from './options.ts'
import { aimOf } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'

type HandlerName = 'onPick' | 'onDoublePick' | 'onContextPick'

/** A pointer that has strayed further than this since it went down is not a click. In CSS pixels. */
export const CLICK_SLOP: number = 4

function entryOf(finding: Finding | undefined): SelectionEntry | null {
  const selects = finding?.slot.selects
  if (!selects) return null
  const { index } = finding.hit
  const { id } = selects.record
  return selects.indexed && index !== undefined ? { id, indices: [index], activeIndex: index } : { id }
}

/** What clicks, double clicks and context clicks do. */
export class Clicks {
  private readonly context: PointerContext
  private readonly queue: GestureQueue
  private last: MouseEvent | null = null

  constructor(context: PointerContext) {
    this.context = context
    this.queue = internalsOf(context.store).service(GestureQueue)
  }

  click(event: PointerEvent): void {
    const { context, last } = this
    const { cycle = 'alt' } = context.options
    const again = last !== null && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) <= CLICK_SLOP
    const steps = cycle === 'alt' ? event.altKey : cycle === 'repeat' && again && modeOf(event) === 'replace'
    this.last = event
    const options = { radius: radiusFor(context.options, event.pointerType) }
    this.queue.enqueue(
      context,
      async () => {
        const aim = aimOf(context, event)
        return steps
          ? context.picker.findAll(...aim, options)
          : [(await context.picker.find(...aim, options)) ?? undefined]
      },
      (findings, select) => {
        const finding = steps ? this.nextOf(findings as Finding[]) : findings[0]
        if (this.dispatch('onPick', finding, event)) this.select(entryOf(finding), event, select)
      },
    )
  }

  /** A gesture that tells handlers of its hit, and leaves the selection alone. */
  announce(name: Exclude<HandlerName, 'onPick'>, event: MouseEvent, pointerType: string): void {
    const { context } = this
    if (!this.isHandled(name)) return
    this.queue.enqueue(
      context,
      () => context.picker.find(...aimOf(context, event), { radius: radiusFor(context.options, pointerType) }),
      (finding) => this.dispatch(name, finding ?? undefined, event),
    )
  }

  /** The browser needs its answer at once, so this blocks, but only in apps with such a handler on a Pickable. */
  replacesMenu(event: MouseEvent, pointerType: string): boolean {
    const { context } = this
    if (context.options.onContextPick) return true
    if (!this.isHandled('onContextPick')) return false
    const finding = context.picker.findSync(...aimOf(context, event), {
      radius: radiusFor(context.options, pointerType),
    })
    return finding?.slot.path.some(({ options }) => options.onContextPick && !options.disabled) ?? false
  }

  clear(): void {
    this.queue.enqueue(
      this.context,
      () => null,
      (_, select) => select([], 'replace'),
    )
  }

  private isHandled(name: HandlerName): boolean {
    if (this.context.options[name]) return true
    for (const record of internalsOf(this.context.store).registry.records()) if (record.options[name]) return true
    return false
  }

  /** The thing behind the active one, or the nearest again. */
  private nextOf(findings: readonly Finding[]): Finding | undefined {
    const keyOf = (entry: SelectionEntry | null | undefined): string => `${entry?.activeIndex} ${entry?.id}`
    const byKey = new Map<string, Finding>()
    for (const finding of findings) {
      const entry = entryOf(finding)
      if (entry && !byKey.has(keyOf(entry))) byKey.set(keyOf(entry), finding)
    }
    const at = [...byKey.keys()].indexOf(keyOf(this.context.store.getState().selection.at(-1)))
    return [...byKey.values()][(at + 1) % byKey.size] ?? findings[0]
  }

  /** Bubbles outwards and ends at the layer. True when the selection should follow. */
  private dispatch(name: HandlerName, finding: Finding | undefined, nativeEvent: MouseEvent): boolean {
    const { options, store } = this.context
    const { registry } = internalsOf(store)
    // The id of a Pickable that has gone may name another one by now.
    if (finding && !registry.ownsId(finding.owner)) return false
    let stopped = false
    let prevented = false
    const event = {
      hit: finding?.hit ?? null,
      nativeEvent,
      stopPropagation: () => void (stopped = true),
      preventDefault: () => void (prevented = true),
    }
    const live = (finding?.slot.path ?? []).filter((record) => registry.ownsId(record) && !record.options.disabled)
    for (const handler of [...live.toReversed().map((record) => record.options[name]), options[name]]) {
      if (stopped) break
      try {
        handler?.(event as PickEvent)
      } catch (error) {
        report(options, error)
      }
    }
    return !prevented
  }

  private select(entry: SelectionEntry | null, event: MouseEvent, select: SelectForGesture): void {
    const { options, store } = this.context
    const mode = modeOf(event)
    if (!entry) return mode === 'replace' ? select([], mode) : undefined
    if (options.multiple !== false) return select(entry, mode)
    const deselects =
      mode === 'toggle' && internalsOf(store).selectionController.isSelected(entry.id, entry.activeIndex)
    select(deselects ? [] : entry, 'replace')
  }
}
