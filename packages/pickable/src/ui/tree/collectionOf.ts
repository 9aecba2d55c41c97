import type { Key } from 'react-aria'
import type { ListState } from 'react-stately/useListState'
import type { TreeRow, TreeRows } from '../model/TreeRows.ts'

export type RowState = ListState<TreeRow>
type RowCollection = RowState['collection']
type RowNode = NonNullable<ReturnType<RowCollection['getItem']>>

export function nodeOf(row: TreeRow): RowNode {
  const { id: key, index } = row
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
  const { shown } = rows
  const at = (index: number): RowNode | null => (shown[index] ? nodeOf(shown[index]) : null)
  const indexOf = (key: Key): number => rows.get(String(key))?.index ?? Number.NaN
  return {
    size: shown.length,
    at,
    getItem: (key) => at(indexOf(key)),
    getKeys: () => shown.map(({ id }) => id),
    getKeyBefore: (key) => shown[indexOf(key) - 1]?.id ?? null,
    getKeyAfter: (key) => shown[indexOf(key) + 1]?.id ?? null,
    getFirstKey: () => shown[0]?.id ?? null,
    getLastKey: () => shown.at(-1)?.id ?? null,
    *[Symbol.iterator]() {
      for (const row of shown) yield nodeOf(row)
    },
  }
}
