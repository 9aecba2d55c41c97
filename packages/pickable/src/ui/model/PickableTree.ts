import type { Object3D } from 'three'
import { findPickable, isSelectable, listPickables, subscribeToPickableChanges } from '../../core.ts'
import type { PickableInfo, PickingStore } from '../../core.ts'
import { isIndexed } from '../../core/store/listIndices.ts'
import { Branch } from './Branch.ts'
import { MoveWatch } from './MoveWatch.ts'

/** Each newcomer is searched for among its siblings, so more than this many are quicker to list with all the rest. */
const MAX_NEWCOMERS = 1000

/** The mounted Pickables in the order of the scene graph, kept up to date by changing only the branches concerned. */
export class PickableTree {
  top: Branch = new Branch(null)
  private readonly store: PickingStore
  private readonly byId = new Map<string, Branch>()
  private readonly byObject = new Map<Object3D, Branch>()
  private readonly listeners = new Set<() => void>()
  private readonly moves = new MoveWatch((object) => this.noteMove(object))
  private version = 0
  /** An object has moved since the branches were last compared with the scene graph. */
  private mayBeStale = false
  /** Some object has several ids, and only `listPickables` knows which of them holds its children. */
  private hasAliases = false

  constructor(store: PickingStore) {
    this.store = store
  }

  /** It is empty until this is called, and follows the store until the returned function is. */
  follow(): () => void {
    this.relist()
    const unsubscribe = subscribeToPickableChanges(this.store, (ids) => this.update(ids))
    return () => {
      unsubscribe()
      this.moves.clear()
      this.mayBeStale = false
    }
  }

  readonly getVersion = (): number => this.version

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** The Pickable's branch, then those round it up to the top. Empty if it is not mounted. */
  pathTo(id: string): Branch[] {
    const path: Branch[] = []
    for (let branch = this.byId.get(id) ?? null; branch; branch = branch.parent) path.push(branch)
    return path
  }

  private update(ids: readonly string[]): void {
    this.mayBeStale = false
    if (this.hasAliases || !this.apply(ids)) this.relist()
    this.version++
    for (const listener of this.listeners) listener()
  }

  private noteMove(object: Object3D): void {
    if (this.mayBeStale || !this.byObject.has(object)) return
    this.mayBeStale = true
    // Two turns, to come after the store's notice: an object that was only unmounted then costs no new list.
    queueMicrotask(() => queueMicrotask(() => this.mayBeStale && this.update([])))
  }

  private relist(): void {
    this.moves.clear()
    this.top = new Branch(null)
    this.byId.clear()
    this.byObject.clear()
    this.hasAliases = false
    for (const info of listPickables(this.store)) {
      if (this.byObject.has(info.object)) {
        this.hasAliases = true
        const [alias, holder] = [new Branch(null), this.byId.get(info.parentId!) ?? this.top]
        holder.insert(alias, holder.lastMember)
        this.put(alias, info)
      } else this.put(this.branchFor(info.object, true), info)
    }
  }

  /** False when that is not enough, as when code has moved an object. */
  private apply(ids: readonly string[]): boolean {
    if (ids.filter((id) => !this.byId.has(id)).length > MAX_NEWCOMERS) return false
    const infos = ids.map((id) => findPickable(this.store, id))
    const gainedOrLost: Branch[] = []
    ids.forEach((id, at) => {
      const branch = this.byId.get(id)
      if (!branch || branch.object === infos[at]?.object) return
      this.byId.delete(id)
      branch.setNode(null)
      this.prune(branch)
      gainedOrLost.push(branch)
    })
    if (!this.top.isInPlace()) return false
    for (const info of infos) {
      if (!info) continue
      const branch = this.branchFor(info.object, false)
      if (!branch.node) gainedOrLost.push(branch)
      else if (branch.node.info.id !== info.id) return false
      this.put(branch, info)
    }
    for (const branch of gainedOrLost) this.renewParentIds(branch)
    return true
  }

  private put(branch: Branch, info: PickableInfo): void {
    branch.setNode({ info, selectable: isSelectable(this.store, info.id), indexed: isIndexed(this.store, info.id) })
    this.byId.set(info.id, branch)
  }

  /** Makes it if need be, with those round it. `inOrder` says that nothing that comes after it has a branch yet. */
  private branchFor(object: Object3D, inOrder: boolean): Branch {
    let branch = this.byObject.get(object)
    if (branch) return branch
    branch = new Branch(object)
    const { parent } = object
    const holder = parent ? this.branchFor(parent, inOrder) : this.top
    holder.insert(branch, parent && !inOrder ? this.branchBefore(object, parent.children) : holder.lastMember)
    this.byObject.set(object, branch)
    // A parent reports for all its children, so most objects need no listener.
    this.moves.add(parent ?? object)
    return branch
  }

  private branchBefore(object: Object3D, siblings: readonly Object3D[]): Branch | undefined {
    let found: Branch | undefined
    for (let at = siblings.indexOf(object); at > 0 && !found;) found = this.byObject.get(siblings[--at]!)
    return found
  }

  /** Drops the branch if it is empty, and so on upwards. */
  private prune(branch: Branch): void {
    const { parent, object } = branch
    if (!parent || branch.node || branch.children.length > 0) return
    parent.children.splice(parent.children.indexOf(branch), 1)
    if (object) {
      this.byObject.delete(object)
      this.moves.delete(object)
    }
    this.prune(parent)
  }

  private renewParentIds({ children }: Branch): void {
    for (const child of children) {
      if (child.node) this.put(child, findPickable(this.store, child.node.info.id)!)
      else this.renewParentIds(child)
    }
  }
}
