import type { ListedObject } from '../backend/RenderList.ts'
import { idOfItem, NO_ID } from '../pickIds.ts'

/** A backend fills the gaps in a subset that has more runs than this. */
const MOST_RUNS = 127

/** A shader cannot tell which triangle it is in. So faces that differ in their ids are drawn as subsets, one id each. */
export function splitByFace<Listed extends ListedObject>(listed: Listed): Listed[] {
  const { ids, subset, object } = listed
  if (typeof ids === 'number') return [listed]
  const { index, attributes } = object.geometry
  const faceCount = Math.floor(((index ?? attributes.position)?.count ?? 0) / 3)
  const parts: { id: number; faces: number[]; runs: number }[] = []
  const open = new Map<number, (typeof parts)[number]>()
  const add = (face: number, id: number): void => {
    if (id === NO_ID) return
    let part = open.get(id)
    if (!part || (part.faces.at(-1) !== face - 1 && ++part.runs > MOST_RUNS)) {
      parts.push((part = { id, faces: [], runs: 1 }))
      open.set(id, part)
    }
    part.faces.push(face)
  }
  if (subset) for (const face of subset) add(face, idOfItem(ids, face))
  else {
    for (let run = 0; run < ids.length; run += 2) {
      const end = ids[run + 1] === NO_ID ? 0 : Math.min(ids[run + 2] ?? Infinity, faceCount)
      for (let face = ids[run]!; face < end; face++) add(face, ids[run + 1]!)
    }
  }
  return parts.map(({ id, faces }) => ({ ...listed, ids: id, subset: Uint32Array.from(faces) }))
}
