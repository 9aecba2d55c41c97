import { findPickable, type PickSelection } from 'react-three-pickable'
import type { Object3D } from 'three'
import type { Doc } from '../document/Doc.ts'

export function selectedIds({ picking }: Doc): string[] {
  return picking.getState().selection.map(({ id }) => id)
}

export function objectOf({ picking }: Doc, id: string): Object3D | undefined {
  return findPickable(picking, id)?.object
}

export function entriesOf(ids: Iterable<string>): PickSelection {
  return Array.from(ids, (id) => ({ id }))
}
