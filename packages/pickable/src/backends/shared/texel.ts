// The ID texel of every backend: the id, the index, the eye-space z and a detail, 32 bits each.

/** Where a draw takes the index from. `table` is a subset of instances, whose true indices and ids are in the table. */
export const INDEX_FROM = { instance: 0, point: 1, batch: 2, none: 3, table: 4 } as const

/** What the detail is. */
export const DETAIL = { normal: 0, slope: 1, neverHidden: 2 } as const
