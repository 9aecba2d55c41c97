import type { Object3D } from 'three'
import type { ResolvedHit } from '../picking/ResolvedHit.ts'
import type { Hit } from '../store/hit.ts'
import { ownerOfDrawn } from '../store/ownership.ts'
import type { Owner, PickableRecord, Registry } from '../store/registry.ts'
import { internalsOf } from '../store/store.ts'
import type { Hovered } from '../store/store.ts'
import type { HoverSource } from './HitSource.ts'
import { callReporting, report } from './options.ts'
import { isLocked, queryFor, radiusFor } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'
import { distanceBetween } from './pointers.ts'
import type { PointerPosition } from './pointers.ts'

/** Controls that set the camera anew for each frame move a point by its last digits. As a part of its distance. */
const ROUNDING = 2e-6

const lengthOf = ({ snap }: Hit): number => (snap && 'ends' in snap ? snap.ends[0].distanceTo(snap.ends[1]) : 0)

/** `data` is not compared: written inline, it is new after each render that a hover handler causes. */
function isSameHit({ hit: a, owner }: ResolvedHit, { hit: b, owner: other }: ResolvedHit, tolerance: number): boolean {
  const apart = Math.max(
    a.point.distanceTo(b.point),
    Math.abs(a.distance - b.distance),
    Math.abs(lengthOf(a) - lengthOf(b)),
  )
  return (
    owner === other &&
    a.object === b.object &&
    a.index === b.index &&
    a.snap?.kind === b.snap?.kind &&
    a.surface?.faceIndex === b.surface?.faceIndex &&
    apart <= tolerance * Math.abs(a.distance) &&
    a.normal.distanceTo(b.normal) < 1e-3
  )
}

/** A glTF may say of a node that hover goes through it though clicks do not, or the other way round. */
function ownerOfHovered(registry: Registry, object: Object3D): Owner {
  const owner = registry.nearest(object)
  const hoverable = registry.hoverable.get(owner as PickableRecord)
  if (hoverable === undefined) return ownerOfDrawn(registry, object)
  return hoverable ? owner : 'through'
}

/** Follows what is under the pointer, with at most one read a frame and one in flight. The latest wins. */
export class Hover {
  private readonly context: PointerContext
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
  /** What the handlers were last told. */
  private current: ResolvedHit | null = null
  /** The Pickables that have had `onHoverStart` and no `onHoverEnd`, outermost first. */
  private entered: PickableRecord[] = []
  /** The store's value as this view left it. */
  private published: Hovered | null = null
  private cursorBefore: string | null = null

  constructor(context: PointerContext) {
    this.context = context
    this.source = context.source.hover
    this.registry = internalsOf(context.store).registry
  }

  /** What a click would find under the pointer, or `undefined` when that has not been read there. */
  get known(): ResolvedHit | null | undefined {
    return this.pointer && this.pointer === this.readAt && !this.differsFromClicks ? this.current : undefined
  }

  private get differsFromClicks(): boolean {
    return this.registry.hoverable.size > 0
  }

  moveTo(pointer: PointerPosition): void {
    if (!this.pointer || distanceBetween(pointer, this.pointer) > 0) this.pointer = pointer
    const { context } = this
    const mustRead =
      this.reading || this.differsFromClicks || isLocked(context) || context.options.surface || context.options.snap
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
    const tolerance = pointer === this.readAt ? ROUNDING : 0
    this.readAt = pointer
    this.show(found && this.registry.ownsId(found.owner) ? found : null, tolerance)
  }

  private show(next: ResolvedHit | null, tolerance = 0): void {
    const { current: before, entered } = this
    if (!before && !next) return
    const { options } = this.context
    const path = next?.path.filter((record) => !record.options.disabled) ?? []
    const samePath = path.length === entered.length && path.every((record, at) => record === entered[at])
    // A handler that renders causes a frame, and each frame causes a read: an event here would never let the canvas rest.
    const unchanged = before && next && samePath && isSameHit(before, next, tolerance)
    if (!unchanged) this.current = next
    this.entered = path
    this.publish(next)
    this.setCursor(next)
    if (unchanged) return

    const changedItem = before?.hit.index !== next?.hit.index
    const stays = (record: PickableRecord): boolean =>
      entered.includes(record) && path.includes(record) && !(record.options.indexed && changedItem)
    for (const record of [...entered].reverse())
      if (!stays(record)) callReporting(options, () => record.options.onHoverEnd?.())
    for (const record of path)
      if (!stays(record)) callReporting(options, () => record.options.onHoverStart?.(next!.hit))
    for (const record of path) callReporting(options, () => record.options.onHoverMove?.(next!.hit))
    callReporting(options, () => options.onHover?.(next?.hit ?? null))
  }

  private publish(found: ResolvedHit | null): void {
    const { getState } = this.context.store
    const { hovered, setHovered } = getState()
    if (found) {
      const { id, index } = found.hit
      setHovered({ id, index: found.selects?.indexed || found.owner.options.indexed ? index : undefined })
      this.published = getState().hovered
    }
    // Another view or a panel may have taken the hover over already.
    else if (hovered === this.published) setHovered(null)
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
