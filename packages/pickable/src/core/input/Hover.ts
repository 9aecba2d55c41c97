import type { ResolvedHit } from '../picking/ResolvedHit.ts'

import type { Registry } from '../store/registry.ts'
import { internalsOf } from '../store/store.ts'

import type { HoverSource } from './HitSource.ts'
import { ownerOfHovered } from './Hovers.ts'
import type { Hovers } from './Hovers.ts'
import type { LayerInput } from './LayerInput.ts'
import { report } from './options.ts'
import { isLocked, queryFor, radiusFor } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'
import { distanceBetween } from './pointers.ts'
import type { PointerPosition } from './pointers.ts'

/** Follows what is under a mouse or a pen, with at most one read a frame and one in flight. The latest wins. */
export class Hover {
  private readonly context: PointerContext
  private readonly hovers: Hovers
  private readonly source: HoverSource
  private readonly registry: Registry
  private pointer: PointerPosition | null = null
  /** Where the pointer was for the last read that succeeded. */
  private readAt: PointerPosition | null = null
  private stale = false
  private reading = false
  private failed = false
  private frame: number | undefined
  /** Grows when the pointer leaves, which makes a read in flight worthless. */
  private visit = 0

  private cursorBefore: string | null = null

  constructor({ context, hovers }: LayerInput) {
    this.hovers = hovers
    this.context = context
    this.source = context.source.hover
    this.registry = internalsOf(context.store).registry
  }

  /** What a click would find under the pointer, or `undefined` when that has not been read there. */
  get known(): ResolvedHit | null | undefined {
    return this.pointer && this.pointer === this.readAt && !this.differsFromClicks ? this.hovers.of(this) : undefined
  }

  private get differsFromClicks(): boolean {
    return this.registry.hoverable.size > 0
  }

  moveTo(pointer: PointerPosition): void {
    const { context } = this
    const locked = isLocked(context)
    // A locked pointer moves without changing its position.
    if (!this.pointer || locked || distanceBetween(pointer, this.pointer) > 0) this.pointer = pointer
    const mustRead = this.reading || this.differsFromClicks || locked || context.options.surface || context.options.snap
    const found = mustRead ? undefined : this.source.peek(pointer, radiusFor(context, pointer))
    if (found === undefined) this.refresh()
    else this.accept(found, this.pointer)
  }

  /** Call when the scene may have changed under a still pointer. */
  refresh(): void {
    if (!this.pointer) return
    this.stale = true
    if (this.reading || this.frame !== undefined) return
    const { registry } = this
    const { version } = registry
    this.frame = requestAnimationFrame(() => {
      // What has mounted since is drawn after this callback, and only then can its shaders be compiled ahead.
      if (registry.version !== version) this.frame = requestAnimationFrame(() => this.read())
      else void this.read()
    })
  }

  leave(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame)
    this.frame = undefined
    this.pointer = null
    this.visit++
    this.source.forget()
    this.show(null)
  }

  protected async read(): Promise<void> {
    const { context, pointer, visit } = this
    this.frame = undefined
    if (!pointer) return
    // Hover can wait a few frames, where a pick now would stop the page until the shaders were ready.
    if (context.source.isCompiling?.()) return this.refresh()
    const moved = pointer !== this.readAt
    this.stale = false
    this.reading = true
    try {
      const found = await this.find(pointer)
      this.failed = false
      if (visit === this.visit) this.accept(found, pointer)
    } catch (error) {
      if (visit !== this.visit) return
      // The last hit is of a place that the pointer has left.
      if (moved) this.show(null)
      // Once, not once a frame.
      if (!this.failed) report(context.options, error)
      this.failed = true
    } finally {
      this.reading = false
      if (this.stale) this.refresh()
    }
  }

  private find(pointer: PointerPosition): Promise<ResolvedHit | null> {
    const [x, y, options] = queryFor(this.context, pointer)
    if (!this.differsFromClicks) return this.source.find(x, y, options)
    // What the hover source keeps is what a click would find.
    return this.context.source.find(x, y, { ...options, ownerOf: (object) => ownerOfHovered(this.registry, object) })
  }

  private accept(found: ResolvedHit | null, pointer: PointerPosition): void {
    const rests = pointer === this.readAt
    this.readAt = pointer
    this.show(found && this.registry.ownsId(found.owner) ? found : null, rests)
  }

  private show(found: ResolvedHit | null, rests = false): void {
    this.setCursor(found)
    this.hovers.show(this, found, rests)
  }

  private setCursor(found: ResolvedHit | null): void {
    const { element, options } = this.context
    const own = found?.path.findLast((record) => record.options.cursor)?.options.cursor
    const cursor = own ?? (found?.selects && !found.owner.options.disabled && (options.cursor ?? 'pointer'))
    if (cursor) {
      this.cursorBefore ??= element.style.cursor
      if (element.style.cursor !== cursor) element.style.cursor = cursor
    } else if (this.cursorBefore !== null) {
      element.style.cursor = this.cursorBefore
      this.cursorBefore = null
    }
  }
}
