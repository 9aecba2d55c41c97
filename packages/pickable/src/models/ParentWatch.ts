import type { Object3D, Scene } from 'three'
import { refreshSkinsMovedBy } from '../core/skinBounds.ts'
import { topOf } from '../core/topOf.ts'
import { editsOf } from './ModelEdits.ts'
import type { ModelEdits } from './ModelEdits.ts'

function ancestorsOf({ parent }: Object3D): Object3D[] {
  return parent ? [parent, ...ancestorsOf(parent)] : []
}

/** Takes a part back to its model when what it was moved into unmounts, and so would take it out of the scene. */
export class ParentWatch {
  private readonly group: Object3D
  private readonly edits: ModelEdits
  /** All that holds a moved part, and whether each has been seen mounted. */
  private watched = new Map<Object3D, boolean>()
  private readonly unsubscribe: () => void
  private isCheckDue = false

  constructor(group: Object3D, edits: ModelEdits) {
    this.group = group
    this.edits = edits
    edits.onAdded = (part) => this.watch(part)
    this.unsubscribe = edits.surroundings.registry.subscribe(() => this.check())
    for (const part of edits.places.moved()) this.watch(part)
  }

  stop(): void {
    this.edits.onAdded = undefined
    this.isCheckDue = false
    this.unsubscribe()
    this.unwatch()
  }

  private watch(part: Object3D, before: ReadonlyMap<Object3D, boolean> = this.watched): void {
    if (!this.edits.places.isMoved(part)) return
    for (const ancestor of ancestorsOf(part)) {
      this.watched.set(ancestor, before.get(ancestor) === true || this.isMounted(ancestor))
      ancestor.addEventListener('removed', this.checkSoon)
      ancestor.addEventListener('added', this.checkSoon)
    }
  }

  private unwatch(): void {
    for (const ancestor of this.watched.keys()) {
      ancestor.removeEventListener('removed', this.checkSoon)
      ancestor.removeEventListener('added', this.checkSoon)
    }
    this.watched = new Map()
  }

  private isMounted(object: Object3D): boolean {
    const { registry, renderedParentOf } = this.edits.surroundings
    return Boolean(registry.at(object) ?? renderedParentOf(object))
  }

  /** A parent that is only moving is removed too, and added again at once. */
  private readonly checkSoon = (): void => {
    if (this.isCheckDue) return
    this.isCheckDue = true
    queueMicrotask(() => this.isCheckDue && this.check())
  }

  /** One that the app has put aside in a plain object is not, and nor is one that another part will carry back. */
  private isStranded(part: Object3D): boolean {
    const ancestors = ancestorsOf(part)
    const top = topOf(part)
    if ((top as Scene).isScene || top === topOf(this.group) || ancestors.some(editsOf)) return false
    return ancestors.some((ancestor) => this.watched.get(ancestor) && !this.isMounted(ancestor))
  }

  private check(): void {
    const { places, surroundings } = this.edits
    this.isCheckDue = false
    const stranded = places.moved().filter((part) => this.isStranded(part))
    for (const part of stranded) for (const next of places.takeBackOrder(part)) places.takeBack(next)
    if (stranded.length > 0) {
      places.restoreOrder()
      refreshSkinsMovedBy(stranded)
      // The parts have other parents now, which lists must hear of.
      surroundings.registry.touch()
      surroundings.requestFrame()
    }
    const before = this.watched
    this.unwatch()
    for (const part of places.moved()) this.watch(part, before)
  }
}
