import { findPickable, isLocked } from '../../core.ts'
import type { PickingStore } from '../../core.ts'

export type CanReparent = (ids: string[], parentId: string | null) => boolean

/** What would move, or else why nothing can. */
export type MovePlan = { ids: string[]; refusal?: undefined } | { ids?: undefined; refusal: string }

function isWithin(store: PickingStore, id: string | null, outer: ReadonlySet<string>): boolean {
  for (let at = id; at !== null; at = findPickable(store, at)?.parentId ?? null) if (outer.has(at)) return true
  return false
}

/** Those that are mounted and not locked, without any that another of them would carry along. */
export function movableAmong(store: PickingStore, ids: readonly string[]): string[] {
  const free = new Set(ids.filter((id) => findPickable(store, id) && !isLocked(store, id)))
  return [...free].filter((id) => !isWithin(store, findPickable(store, id)!.parentId, free))
}

/** `parentId` is `null` for the top level. The scene is read afresh, since it may have changed during the gesture. */
export function planMove(
  store: PickingStore,
  held: readonly string[],
  parentId: string | null,
  canReparent?: CanReparent,
): MovePlan {
  const movable = movableAmong(store, held)
  if (movable.length === 0) return { refusal: 'Nothing is left to move' }
  if (parentId !== null && !findPickable(store, parentId)) return { refusal: 'That is no longer there' }
  if (isWithin(store, parentId, new Set(movable))) return { refusal: 'Cannot go inside itself' }
  const ids = movable.filter((id) => findPickable(store, id)!.parentId !== parentId)
  if (ids.length === 0) return { refusal: 'Already there' }
  return !canReparent || canReparent(ids, parentId) ? { ids } : { refusal: 'Cannot go there' }
}
