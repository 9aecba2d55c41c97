import type { Object3D } from 'three'
import { editEventsOf, recorderOf, withJointsAtRest } from '../core/edits.ts'
import type { Edited, EditRecorder } from '../core/edits.ts'
import { isSkin, refreshSkin } from '../core/skinBounds.ts'
import type { ModelCopy } from './ModelCopy.ts'
import { MoveLog } from './MoveLog.ts'
import { OriginalPlaces } from './OriginalPlaces.ts'
import { setTransform } from './Place.ts'
import type { Surroundings } from './Surroundings.ts'

/** Those of the shown model that this object belongs to, wherever the object is now. */
export function editsOf(object: Object3D): ModelEdits | undefined {
  const recorder = recorderOf(object)
  return recorder instanceof ModelEdits ? recorder : undefined
}

/** What has been done to a model's objects in one showing, so that neither a copy nor the next showing inherits it. */
export class ModelEdits implements EditRecorder {
  readonly places: OriginalPlaces
  surroundings: Surroundings
  /** Hears of each object that gets a parent. */
  onAdded: ((object: Object3D) => void) | undefined
  private readonly root: Object3D
  private readonly moves = new MoveLog()

  constructor(root: Object3D, isRootMovable: boolean, surroundings: Surroundings) {
    this.root = root
    this.surroundings = surroundings
    this.places = withJointsAtRest(root, () => new OriginalPlaces(root, isRootMovable))
    this.places.forEachObject((object) => {
      object.addEventListener('added', this.noteAdded)
      editEventsOf(object).addEventListener('pickable:findrecorder', this.answer)
    })
  }

  record(object: Object3D, edited: Edited, write: () => void): void {
    this.moves.record(object, edited, write)
  }

  /** Takes back the library's moves, and stops recording. */
  end(): void {
    this.places.forEachObject((object) => {
      object.removeEventListener('added', this.noteAdded)
      editEventsOf(object).removeEventListener('pickable:findrecorder', this.answer)
    })
    withJointsAtRest(this.root, () => this.moves.undo((object) => object))
  }

  /** Runs `read` while all under `source` has its original children and no joint's pose. No listener hears of that. */
  readUnedited<Result>(source: Object3D, read: () => Result): Result {
    const present = this.swapInOriginalChildren(source)
    try {
      return withJointsAtRest(source, read)
    } finally {
      for (const [parent, children] of present) parent.children = children
    }
  }

  /** Takes the moves back in a copy that was made in `readUnedited`. */
  undoIn(copy: ModelCopy): void {
    for (const object of this.places.moved()) {
      const copied = copy.copyOf(object)
      if (copied) setTransform(copied, this.places.homeOf(object)!)
    }
    this.moves.undo((object) => copy.copyOf(object))
    // three may have measured a skin while a joint posed it.
    copy.root.traverse((object) => isSkin(object) && refreshSkin(object))
  }

  /** Returns the lists that it has replaced. */
  private swapInOriginalChildren(source: Object3D): Map<Object3D, Object3D[]> {
    const { places } = this
    const returning = new Map(Array.from(places.disordered(), (parent) => [parent, [] as Object3D[]]))
    for (const object of places.moved()) returning.get(places.homeOf(object)!.parent)!.push(object)
    const present = new Map<Object3D, Object3D[]>()
    const visit = (parent: Object3D): void => {
      const staying = parent.children.filter((child) => !this.isOutOfPlace(child))
      const others = returning.get(parent)
      if (others || staying.length < parent.children.length) {
        present.set(parent, parent.children)
        parent.children = others ? places.sort(staying.concat(others)) : staying
      }
      for (const child of parent.children) visit(child)
    }
    visit(source)
    return present
  }

  /** A plain object that the app has added is not: it stays in the model when that unmounts. */
  private isOutOfPlace(object: Object3D): boolean {
    if (this.places.has(object)) return this.places.isMoved(object)
    const { registry, renderedParentOf } = this.surroundings
    return Boolean(registry.at(object) ?? renderedParentOf(object) ?? editsOf(object))
  }

  private readonly noteAdded = ({ target }: { target: Object3D }): void => {
    this.places.noteAdded(target)
    this.onAdded?.(target)
  }

  private readonly answer = (question: { recorder?: EditRecorder }): void => {
    question.recorder = this
  }
}
