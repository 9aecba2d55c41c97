import type { BufferAttribute } from 'three'

/** A smaller buffer is measured again as quickly as its edits are followed. */
const LEAST_FOLLOWED = 4096
/** Past this share of edited items, it is better to start afresh. */
const MOST_EDITED = 1 / 32

export interface Edits {
  /** The buffer's version when it last changed in ways that are not listed. */
  since: number
  /** The matrices or vertices that have been edited since then, through update ranges. */
  items: Set<number>
}

/** Follows the update ranges of large buffers, so that a small edit does not discard what is known of the rest. */
export class EditLog {
  private readonly known = new WeakMap<object, Edits & { version: number }>()
  private readonly followed = new Set<WeakRef<BufferAttribute>>()

  of(buffer: { version: number }): Edits {
    const { version, updateRanges, itemSize, count } = buffer as BufferAttribute
    let edits = this.known.get(buffer)
    if (!edits) {
      this.known.set(buffer, (edits = { version, since: version, items: new Set() }))
      if (itemSize && count >= LEAST_FOLLOWED) this.followed.add(new WeakRef(buffer as BufferAttribute))
    }
    if (edits.version === version) return edits
    const { items } = edits
    const most = count >= LEAST_FOLLOWED ? count * MOST_EDITED : 0
    // After two steps, a render that was not seen may have used up the ranges of the first.
    const ranges = itemSize && version === edits.version + 1 ? updateRanges : []
    for (const { start, count: length } of ranges) {
      for (let item = Math.floor(start / itemSize); item * itemSize < start + length && items.size <= most; item++)
        items.add(item)
    }
    if (ranges.length === 0 || items.size > most) {
      edits.since = version
      edits.items = new Set()
    }
    edits.version = version
    return edits
  }

  /** Call before each render, since three clears the ranges that it uploads. */
  catchUp(): void {
    for (const held of this.followed) {
      const buffer = held.deref()
      if (buffer) this.of(buffer)
      else this.followed.delete(held)
    }
  }
}
