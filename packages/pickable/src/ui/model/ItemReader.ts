import { findItem, findPickable, subscribeToPickableChanges } from '../../core.ts'
import type { Item, PickingStore } from '../../core.ts'
import { sameIndices } from '../../core/store/indices.ts'
import type { Indices } from '../../core/store/indices.ts'
import { listItemsInSteps } from '../../core/store/listItems.ts'
import type { PickableRecord, Registry } from '../../core/store/registry.ts'
import { internalsOf } from '../../core/store/store.ts'
import { GroupedItems } from './ItemGroup.ts'
import { hasWords, itemLabel } from './labels.ts'
import type { GetItemLabel } from './labels.ts'

const SLICE_MS = 8
/** A mesh tells no one that its count has changed. */
const POLL_MS = 250
/** A long list is read less often, so that reading takes no more than this share of the time. */
const BUSY_SHARE = 0.02

/** One Pickable's items, and what they were read from. */
interface Reading {
  indices: Indices
  sources: readonly unknown[]
  items: GroupedItems
}

/**
 * Reads the items of the open Pickables, or those of all that match a search, a few milliseconds at a time. A change
 * waits for the pass that is under way, so an app that passes new functions at each render still gets an answer.
 */
export class ItemReader {
  private readonly store: PickingStore
  private readonly registry: Registry
  private readonly words: readonly string[] | null
  private readonly onChange: () => void
  private open: ReadonlySet<string> = new Set()
  private getItemLabel: GetItemLabel | undefined
  private readings = new Map<string, Reading>()
  private hasRead = false
  private failure: { error: unknown } | undefined
  private pass: Generator<void> | null = null
  private isStale = false
  private busyMs = 0
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(store: PickingStore, words: readonly string[] | null, onChange: () => void) {
    this.store = store
    this.registry = internalsOf(store).registry
    this.words = words
    this.onChange = onChange
  }

  /** By id, or `null` until the first pass ends. Throws what `getItemLabel` threw, as a row's render would. */
  read(): ReadonlyMap<string, { items: GroupedItems }> | null {
    if (this.failure) throw this.failure.error
    return this.hasRead ? this.readings : null
  }

  /** Follows the store until the returned function is called, which drops any work under way. */
  follow(): () => void {
    const unsubscribe = subscribeToPickableChanges(this.store, (ids) => {
      if (ids.some((id) => this.readings.has(id) || this.wants(this.registry.get(id)))) this.refresh()
    })
    return () => {
      unsubscribe()
      clearTimeout(this.timer)
      this.pass = null
    }
  }

  /** A short list has been read when this returns. */
  request(open: ReadonlySet<string>, getItemLabel: GetItemLabel | undefined): void {
    this.open = open
    this.getItemLabel = getItemLabel
    this.refresh()
  }

  /** A search passes over items that have no names. */
  private wants(record: PickableRecord | undefined): record is PickableRecord {
    if (!record?.options.indexed) return false
    return this.words ? Boolean(record.options.getItem ?? this.getItemLabel) : this.open.has(record.id)
  }

  private readonly refresh = (): void => {
    this.isStale = this.pass !== null
    if (this.isStale) return
    clearTimeout(this.timer)
    this.busyMs = 0
    this.pass = this.readAll()
    this.work()
  }

  private readonly work = (): void => {
    const start = performance.now()
    let done = false
    try {
      while (!done && performance.now() < start + SLICE_MS) done = this.pass?.next().done !== false
    } catch (error) {
      this.failure = { error }
      return this.onChange()
    }
    this.busyMs += performance.now() - start
    if (done) this.pass = null
    if (!done) this.timer = setTimeout(this.work)
    else if (this.isStale) this.timer = setTimeout(this.refresh)
    else if (this.readings.size > 0) this.timer = setTimeout(this.refresh, Math.max(POLL_MS, this.busyMs / BUSY_SHARE))
  };

  private *readAll(): Generator<void> {
    const records = this.words ? [...this.registry.records()] : Array.from(this.open, (id) => this.registry.get(id))
    const next = new Map<string, Reading>()
    for (const record of records) {
      if (!this.wants(record)) continue
      next.set(record.id, yield* this.readOne(record))
      yield
    }
    const before = this.readings
    const isSame =
      this.hasRead && next.size === before.size && [...next].every(([id, { items }]) => before.get(id)?.items === items)
    this.readings = next
    this.hasRead = true
    if (!isSame) this.onChange()
  }

  private *readOne(record: PickableRecord): Generator<void, Reading> {
    const { store, words, getItemLabel } = this
    const { id, options } = record
    const info = findPickable(store, id)
    const sources = words && getItemLabel ? [options.getItem, getItemLabel, options.data] : [options.getItem]
    const known = this.readings.get(id)
    const indices = info ? yield* listItemsInSteps(this.registry, record) : []
    yield
    const hasSameSources =
      known?.sources.length === sources.length && sources.every((one, at) => one === known.sources[at])
    if (hasSameSources && sameIndices(known.indices, indices)) return known

    const matches = (item: Item | null, index: number): boolean =>
      !words || hasWords(`${itemLabel(info!, index, item, getItemLabel)} ${item?.group?.join(' ') ?? ''}`, words)
    const items = new GroupedItems()
    yield* items.fill(indices, (index) => {
      const item = findItem(store, id, index)
      return matches(item, index) && item
    })
    // The hover knows a group by its very list of indices.
    const isSame = known?.items.isCut === items.isCut && known.items.top.equals(items.top)
    return { indices, sources, items: isSame ? known.items : items }
  }
}
