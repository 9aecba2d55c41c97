import type { Object3D, Texture } from 'three'
import { warn } from '../errors.ts'
import type { PickableOptions } from './pickableOptions.ts'

/**
 * The registry's entry for one mounted Pickable. Each mount makes a new one, so its holder can tell when the Pickable
 * has gone.
 */
export interface PickableRecord {
  readonly id: string
  /** What outline masks know it by. Never 0, which stands for nothing. */
  readonly numericId: number
  readonly object: Object3D
  options: PickableOptions
  /** While it is `disabled`, it is not in the way either: a glTF node that is not selectable. */
  letsPicksThrough?: boolean
  /** A failure of its `getItem` has been reported. */
  hasBadItem?: boolean
}

/** What an object is to the pass: part of a Pickable, neither picked nor in the way, or only in the way. */
export type Owner = PickableRecord | 'through' | null

/** A texture's bytes, and how many each texel has. */
export type ReadTexture = (texture: Texture) => { bytes: ArrayLike<number>; stride: number } | undefined

/** Leaves the top bit free for the outline, and all ones for occluders. */
export const MAX_NUMERIC_ID: number = 2 ** 31 - 2

const SEEN_BY_OTHERS = ['disabled', 'indexed', 'locked', 'proxy', 'selectable'] as const

/** What tells one `indexBy` from another. Written inline, the option itself is new at each render. */
export function indexSourceOf({ indexBy }: { indexBy?: unknown }): unknown {
  return (indexBy as { attribute?: string })?.attribute ?? (indexBy as { texture?: Texture })?.texture ?? indexBy
}

function assertProxy(id: string, { proxy }: PickableOptions): void {
  if (!proxy || proxy === 'bounds' || proxy.isObject3D) return
  throw new TypeError(`The proxy of Pickable "${id}" must be 'bounds' or an Object3D, not ${String(proxy)}.`)
}

/**
 * The mounted Pickables, by id and by object. Mutable with batched notices, because copying it on each mount is
 * quadratic.
 */
export class Registry {
  /** Grows with every change. */
  version: number = 0
  /** Grows when a Pickable gets a proxy, or another one. */
  proxyVersion: number = 0
  /** The records that are picked by a proxy. */
  readonly proxied: Set<PickableRecord> = new Set()
  /** Each is given the id of every Pickable that changes, and is emptied by whoever put it here. */
  readonly journals: Set<Set<string>> = new Set()
  /** The records with a handler for a gesture that is not picked unless one is there to hear of it. */
  readonly listening: Set<PickableRecord> = new Set()
  /** Set once any Pickable has listened for presses or drags. Until then, a press needs no pick. */
  hasPressHandlers: boolean = false
  /** The records that hover stops at though picks go through them (`true`), or the other way round. */
  readonly hoverable: Map<PickableRecord, boolean> = new Map()
  /** Hears of each change that is to a Pickable's `data` or `getItem` alone. */
  onDataChange: ((before: unknown, after: unknown) => void) | undefined
  /** For features that a texture numbers. It may take a GPU, so it is given from outside. */
  readonly readTexture: ReadTexture
  /** The first record of each id owns it. Any others are duplicates, and wait for it to unmount. */
  private readonly recordsById = new Map<string, PickableRecord[]>()
  private readonly owners = new Map<Object3D, PickableRecord | 'through'>()
  /** The earlier owners of an object that is registered more than once, oldest first. */
  private readonly covered = new Map<Object3D, (PickableRecord | 'through')[]>()
  private readonly numericIds = new Map<number, PickableRecord>()
  private readonly listeners = new Set<() => void>()
  private readonly onIdRemoved: (id: string) => void
  private lastNumericId = 0
  private generatedIds = 0
  private noticeQueued = false

  constructor(readTexture: ReadTexture, onIdRemoved: (id: string) => void) {
    this.readTexture = readTexture
    this.onIdRemoved = onIdRemoved
  }

  get size(): number {
    return this.owners.size
  }

  generateId(): string {
    return `~${++this.generatedIds}`
  }

  /** The object belongs to its latest record, unless that is added `beneath` the others. */
  add(id: string, object: Object3D, options: PickableOptions, beneath: boolean = false): PickableRecord {
    assertProxy(id, options)
    if (typeof id !== 'string')
      throw new TypeError(`A Pickable's id must be a string, not the ${typeof id} ${String(id)}.`)
    // Counting on, instead of reusing freed numbers, keeps an id that was read late from naming a newcomer.
    do this.lastNumericId = (this.lastNumericId % MAX_NUMERIC_ID) + 1
    while (this.numericIds.has(this.lastNumericId))
    const record: PickableRecord = { id, numericId: this.lastNumericId, object, options }
    const sameId = this.recordsById.get(id)
    if (sameId) {
      warn(`Two Pickables have the id "${id}"; only the first can be picked. Rename one, or use <IdScope>.`)
      sameId.push(record)
    } else this.recordsById.set(id, [record])
    this.addOwner(object, record, beneath)
    this.numericIds.set(record.numericId, record)
    if (options.proxy) this.proxyVersion++
    this.noteOptions(record)
    this.touch(id)
    return record
  }

  remove(record: PickableRecord): void {
    const sameId = this.recordsById.get(record.id) ?? []
    const at = sameId.indexOf(record)
    if (at < 0) return
    sameId.splice(at, 1)
    if (sameId.length === 0) this.recordsById.delete(record.id)
    this.removeOwner(record.object, record)
    this.numericIds.delete(record.numericId)
    this.proxied.delete(record)
    this.listening.delete(record)
    this.touch(record.id)
    if (at === 0) this.onIdRemoved(record.id)
  }

  update(record: PickableRecord, options: PickableOptions): void {
    assertProxy(record.id, options)
    const before = record.options
    record.options = options
    this.noteOptions(record)
    const differs = (name: keyof PickableOptions): boolean => before[name] !== options[name]
    if (differs('proxy')) this.proxyVersion++
    if (SEEN_BY_OTHERS.some(differs) || indexSourceOf(before) !== indexSourceOf(options)) this.touch(record.id)
    else if (differs('data') || differs('getItem')) {
      this.touch(record.id)
      this.onDataChange?.(before.data, options.data)
    }
  }

  /** Registers a `<PickThrough>`'s group until the returned function is called. */
  addThrough(object: Object3D): () => void {
    this.addOwner(object, 'through', false)
    this.touch()
    return () => {
      this.removeOwner(object, 'through')
      this.touch()
    }
  }

  get(id: string): PickableRecord | undefined {
    return this.recordsById.get(id)?.[0]
  }

  /** Every record that owns its id, in order of mounting. */
  *records(): Generator<PickableRecord> {
    for (const sameId of this.recordsById.values()) yield sameId[0]!
  }

  /** False for a duplicate, and once the Pickable has unmounted. */
  ownsId(record: PickableRecord): boolean {
    return this.get(record.id) === record
  }

  /** What is registered on exactly this object. */
  at(object: Object3D): PickableRecord | 'through' | undefined {
    return this.owners.get(object)
  }

  /**
   * The Pickable or PickThrough that an object belongs to. It asks the scene graph each time, so children belong
   * however and whenever they arrived.
   */
  nearest(object: Object3D | null): Owner {
    for (let node = object; node; node = node.parent) {
      const owner = this.owners.get(node)
      if (owner) return owner
    }
    return null
  }

  /** The record and those round it, outermost first. */
  pathOf(record: PickableRecord): PickableRecord[] {
    const path = [record]
    for (let node = record.object.parent; node; node = node.parent) {
      const owner = this.owners.get(node)
      if (owner && owner !== 'through' && this.ownsId(owner)) path.unshift(owner)
    }
    return path
  }

  /** What a click on the end of the path selects: the innermost Pickable that can be selected. */
  selectableIn(path: readonly PickableRecord[]): PickableRecord | undefined {
    return path.findLast(({ options }) => options.selectable !== false && !options.disabled)
  }

  /** The listener is called once after each batch of changes. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Notes a change, and tells the listeners in a microtask. */
  touch(id?: string): void {
    if (id !== undefined) for (const ids of this.journals) ids.add(id)
    this.version++
    if (this.noticeQueued) return
    this.noticeQueued = true
    queueMicrotask(() => {
      this.noticeQueued = false
      for (const listener of this.listeners) listener()
    })
  }

  private addOwner(object: Object3D, owner: PickableRecord | 'through', beneath: boolean): void {
    const present = this.owners.get(object)
    if (present) {
      const earlier = this.covered.get(object) ?? []
      this.covered.set(object, beneath ? [owner, ...earlier] : [...earlier, present])
    }
    if (!present || !beneath) this.owners.set(object, owner)
  }

  private removeOwner(object: Object3D, owner: PickableRecord | 'through'): void {
    const earlier = this.covered.get(object)?.filter((other) => other !== owner) ?? []
    if (this.owners.get(object) === owner) {
      const next = earlier.pop()
      if (next) this.owners.set(object, next)
      else this.owners.delete(object)
      if (next && next !== 'through') this.touch(next.id)
    }
    if (earlier.length > 0) this.covered.set(object, earlier)
    else this.covered.delete(object)
  }

  private noteOptions(record: PickableRecord): void {
    const { options } = record
    if (options.proxy) this.proxied.add(record)
    else this.proxied.delete(record)
    const hearsPresses = options.onPickDown ?? options.onDragStart ?? options.onDrag ?? options.onDragEnd
    if (hearsPresses) this.hasPressHandlers = true
    if (hearsPresses ?? options.onDoublePick ?? options.onContextPick) this.listening.add(record)
    else this.listening.delete(record)
  }
}
