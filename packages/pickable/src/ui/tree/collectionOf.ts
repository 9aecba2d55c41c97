import type { Key } from 'react-aria'
import type { ListState } from 'react-stately/useListState'
import type { TreeRow } from '../model/TreeRow.ts'
import type { TreeRows } from '../model/TreeRows.ts'

export type RowState = ListState<TreeRow>
type RowCollection = RowState['collection']
type RowNode = NonNullable<ReturnType<RowCollection['getItem']>>

export function nodeOf(row: TreeRow): RowNode {
  const { key, index } = row
  return {
    type: 'item',
    key,
    index,
    value: row,
    level: 0,
    textValue: '',
    rendered: null,
    props: {},
    hasChildNodes: false,
    childNodes: [],
  }
}

/**
 * Shows the rows to React Aria as a flat list whose items are made on demand. Its own tree builds a node for every row,
 * and walks them all for each row that it renders.
 */
export function collectionOf(rows: TreeRows): RowCollection {
  const nodeOrNull = (row: TreeRow | undefined): RowNode | null => (row ? nodeOf(row) : null)
  const keyAt = (index: number): Key | null => rows.at(index)?.key ?? null
  const indexOf = (key: Key): number => rows.get(String(key))?.index ?? Number.NaN
  return {
    size: rows.count,
    at: (index) => nodeOrNull(rows.at(index)),
    getItem: (key) => nodeOrNull(rows.get(String(key))),
    getKeys: () => Array.from({ length: rows.count }, (_, index) => keyAt(index)!),
    getKeyBefore: (key) => keyAt(indexOf(key) - 1),
    getKeyAfter: (key) => keyAt(indexOf(key) + 1),
    getFirstKey: () => keyAt(0),
    getLastKey: () => keyAt(rows.count - 1),
    *[Symbol.iterator]() {
      for (let index = 0; index < rows.count; index++) yield nodeOf(rows.at(index)!)
    },
  }
}
