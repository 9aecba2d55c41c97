import type { Finding } from '../picking/findings.ts'
import type { PickEvent } from '../store/hit.ts'
import type { SelectionEntry } from '../store/selection.ts'
import { internalsOf } from '../store/store.ts'
import { Commits, modeOf } from './Commits.ts'
import type { SelectForGesture } from './Commits.ts'
import { radiusFor, report } from './options.ts'
import { aimOf } from './Surface.ts'
import type { Surface } from './Surface.ts'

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
  private readonly surface: Surface
  private readonly commits: Commits
  private last: MouseEvent | null = null

  constructor(surface: Surface) {
    this.surface = surface
    this.commits = internalsOf(surface.store).service(Commits)
  }

  click(event: PointerEvent): void {
    const { surface, last } = this
    const { cycle = 'alt' } = surface.options
    const again = last !== null && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) <= CLICK_SLOP
    const steps = cycle === 'alt' ? event.altKey : cycle === 'repeat' && again && modeOf(event) === 'replace'
    this.last = event
    const options = { radius: radiusFor(surface.options, event.pointerType) }
    this.commits.enqueue(
      surface,
      async () => {
        const aim = aimOf(surface, event)
        return steps
          ? surface.picker.findAll(...aim, options)
          : [(await surface.picker.find(...aim, options)) ?? undefined]
      },
      (findings, select) => {
        const finding = steps ? this.nextOf(findings as Finding[]) : findings[0]
        if (this.dispatch('onPick', finding, event)) this.select(entryOf(finding), event, select)
      },
    )
  }

  /** A gesture that tells handlers of its hit, and leaves the selection alone. */
  announce(name: Exclude<HandlerName, 'onPick'>, event: MouseEvent, pointerType: string): void {
    const { surface } = this
    if (!this.isHandled(name)) return
    this.commits.enqueue(
      surface,
      () => surface.picker.find(...aimOf(surface, event), { radius: radiusFor(surface.options, pointerType) }),
      (finding) => this.dispatch(name, finding ?? undefined, event),
    )
  }

  /** The browser needs its answer at once, so this blocks, but only in apps with such a handler on a Pickable. */
  replacesMenu(event: MouseEvent, pointerType: string): boolean {
    const { surface } = this
    if (surface.options.onContextPick) return true
    if (!this.isHandled('onContextPick')) return false
    const finding = surface.picker.findSync(...aimOf(surface, event), {
      radius: radiusFor(surface.options, pointerType),
    })
    return finding?.slot.path.some(({ options }) => options.onContextPick && !options.disabled) ?? false
  }

  clear(): void {
    this.commits.enqueue(
      this.surface,
      () => null,
      (_, select) => select([], 'replace'),
    )
  }

  private isHandled(name: HandlerName): boolean {
    if (this.surface.options[name]) return true
    for (const record of internalsOf(this.surface.store).registry.records()) if (record.options[name]) return true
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
    const at = [...byKey.keys()].indexOf(keyOf(this.surface.store.getState().selection.at(-1)))
    return [...byKey.values()][(at + 1) % byKey.size] ?? findings[0]
  }

  /** Bubbles outwards and ends at the layer. True when the selection should follow. */
  private dispatch(name: HandlerName, finding: Finding | undefined, nativeEvent: MouseEvent): boolean {
    const { options, store } = this.surface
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
    const { options, store } = this.surface
    const mode = modeOf(event)
    if (!entry) return mode === 'replace' ? select([], mode) : undefined
    if (options.multiple !== false) return select(entry, mode)
    const deselects =
      mode === 'toggle' && internalsOf(store).selectionController.isSelected(entry.id, entry.activeIndex)
    select(deselects ? [] : entry, 'replace')
  }
}
