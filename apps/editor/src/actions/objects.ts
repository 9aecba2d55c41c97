import { findPickable, type PickSelection } from 'react-three-pickable'
import type { Object3D } from 'three'
import { modelPartOf, type Doc } from '../document/Doc.ts'

export function selectedIds({ picking }: Doc): string[] {
  return picking.getState().selection.map(({ id }) => id)
}

export function objectOf({ picking }: Doc, id: string): Object3D | undefined {
  return findPickable(picking, id)?.object
}

export function entriesOf(ids: Iterable<string>): PickSelection {
  return Array.from(ids, (id) => ({ id }))
}

/** False for a part that is hidden, inside a hidden one, or outside an isolation. */
export function isShown({ picking, things, hidden, isolated }: Doc, id: string): boolean {
  if (modelPartOf({ things }, id)?.isHiddenInFile) return false
  const path: string[] = []
  for (let at: string | null | undefined = id; at; at = findPickable(picking, at)?.parentId) path.push(at)
  return !path.some((at) => hidden.has(at)) && (isolated.length === 0 || path.some((at) => isolated.includes(at)))
}
