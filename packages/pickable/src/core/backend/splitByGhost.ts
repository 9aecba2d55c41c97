import { NO_ID } from '../pickIds.ts'
import type { ListedObject } from './RenderList.ts'

/** Lists an object's ghosts apart from its other items, since they are drawn in another turn. */
export function splitByGhost<Listed extends ListedObject>(listed: Listed): Listed[] {
  if (!listed.ghostsApart || listed.ids === NO_ID) return [listed]
  const { solid, ghosts } = listed.ghostsApart(listed.ids)
  const parts: Listed[] = solid === undefined ? [] : [{ ...listed, ids: solid, ghostsApart: undefined }]
  if (ghosts !== NO_ID) parts.push({ ...listed, ids: ghosts, ghostsApart: undefined, isGhost: true })
  return parts
}
