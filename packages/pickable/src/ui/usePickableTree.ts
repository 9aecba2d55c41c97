import { useLayoutEffect, useMemo, useReducer, useSyncExternalStore } from 'react'
import type { PickingStore } from '../core.ts'
import { PickableTree } from './model/PickableTree.ts'

/** Renders again after each batch of changes to the tree. Empty on a server and while hydrating. */
export function usePickableTree(store: PickingStore): PickableTree {
  const tree = useMemo(() => new PickableTree(store), [store])
  const [, renderAgain] = useReducer((count: number) => count + 1, 0)
  // Not when React subscribes, which may be after an empty panel has been painted.
  useLayoutEffect(() => {
    const stop = tree.follow()
    renderAgain()
    return stop
  }, [tree])
  useSyncExternalStore(tree.subscribe, tree.getVersion, tree.getVersion)
  return tree
}
