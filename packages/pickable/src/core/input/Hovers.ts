import type { Object3D } from 'three'
import type { ResolvedHit } from '../picking/ResolvedHit.ts'
import type { Hit } from '../store/hit.ts'
import { ownerOfDrawn } from '../store/ownership.ts'
import type { Owner, PickableRecord, Registry } from '../store/registry.ts'
import { internalsOf } from '../store/store.ts'
import type { Hovered } from '../store/store.ts'
import { callReporting } from './options.ts'
import type { PointerContext } from './PointerContext.ts'

/** Controls that set the camera anew for each frame move a point by its last digits. As a part of its distance. */
const ROUNDING = 2e-6

/** What one pointer is over. */
interface Over {
  /** What the handlers were last told. */
  found: ResolvedHit
  /** The Pickables that have had `onHoverStart` and no `onHoverEnd`, outermost first. */
  entered: PickableRecord[]
}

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
export function ownerOfHovered(registry: Registry, object: Object3D): Owner {
  const owner = registry.nearest(object)
  const hoverable = registry.hoverable.get(owner as PickableRecord)
  if (hoverable === undefined) return ownerOfDrawn(registry, object)
  return hoverable ? owner : 'through'
}

/** Whether both are in this Pickable, and on the same item if it is an indexed one. */
function areBothIn(record: PickableRecord, a: Over | undefined, b: Over | undefined): boolean {
  if (!a?.entered.includes(record) || !b?.entered.includes(record)) return false
  return !record.options.indexed || a.found.hit.index === b.found.hit.index
}

/**
 * Tells the handlers and the store what a layer's pointers are over. A Pickable is hovered from when the first pointer
 * enters it until the last one leaves. The store and `onHover` follow the pointer that last came onto something.
 */
export class Hovers {
  private readonly context: PointerContext
  /** By pointer. The last is the one that leads. */
  private readonly pointers = new Map<object, Over>()
  /** The store's value as this view left it. */
  private published: Hovered | null = null

  constructor(context: PointerContext) {
    this.context = context
  }

  /** What the handlers last heard of this pointer. */
  of(pointer: object): ResolvedHit | null {
    return this.pointers.get(pointer)?.found ?? null
  }

  /**
   * `pointer` is any object that stands for one. Show `null` for it when it leaves. One that `rests` has not come onto what
   * the scene has brought under it, and so takes the hover from no other pointer, view or panel.
   */
  show(pointer: object, hit: ResolvedHit | null, rests: boolean = false): void {
    const { pointers, context } = this
    const found = hit && internalsOf(context.store).registry.ownsId(hit.owner) ? hit : null
    const before = pointers.get(pointer)
    if (!before && !found) return
    const next = found ? { found, entered: found.path.filter((record) => !record.options.disabled) } : undefined
    const isSamePath =
      before?.entered.length === next?.entered.length && next!.entered.every((one, at) => one === before!.entered[at])
    // A handler that renders causes a frame, and each frame causes a read: an event here would never let the canvas rest.
    const unchanged = isSamePath && isSameHit(before!.found, found!, rests ? ROUNDING : 0)
    const led = this.leader() === before
    const isSameThing =
      before?.found.owner === found?.owner &&
      (!found!.owner.options.indexed || before!.found.hit.index === found!.hit.index)
    const ahead = rests && !led ? [...pointers].at(-1) : undefined
    if (!isSameThing) pointers.delete(pointer)
    if (next && !unchanged) pointers.set(pointer, next)
    if (ahead && pointers.delete(ahead[0])) pointers.set(...ahead)
    const leader = this.leader()
    const leads = led || leader === next
    if (leads) this.publish(leader?.found, rests)
    if (unchanged) return
    this.tellPickables(before, next)
    if (leads) callReporting(context.options, () => context.options.onHover?.(leader?.found.hit ?? null))
  }

  /** Ends every pointer's hover. */
  clear(): void {
    for (const pointer of this.pointers.keys()) this.show(pointer, null)
  }

  private leader(): Over | undefined {
    return [...this.pointers.values()].at(-1)
  }

  private tellPickables(before: Over | undefined, next: Over | undefined): void {
    const { options } = this.context
    const now = [...this.pointers.values()]
    const earlier = [before, ...now.filter((over) => over !== next)]
    for (const record of [...(before?.entered ?? [])].reverse())
      if (!now.some((over) => areBothIn(record, before, over)))
        callReporting(options, () => record.options.onHoverEnd?.())
    if (!next) return
    const { hit } = next.found
    for (const record of next.entered)
      if (!earlier.some((over) => areBothIn(record, next, over)))
        callReporting(options, () => record.options.onHoverStart?.(hit))
    for (const record of next.entered) callReporting(options, () => record.options.onHoverMove?.(hit))
  }

  private publish(found: ResolvedHit | undefined, rests: boolean): void {
    const { getState } = this.context.store
    const { hovered, setHovered } = getState()
    const isTakenOver = hovered && hovered !== this.published
    if (isTakenOver && (rests || !found)) return
    if (!found) return setHovered(null)
    const { id, index } = found.hit
    setHovered({ id, index: found.selects?.indexed || found.owner.options.indexed ? index : undefined })
    this.published = getState().hovered
  }
}
