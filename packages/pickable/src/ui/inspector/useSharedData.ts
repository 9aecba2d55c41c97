import { useLayoutEffect, useState } from 'react'
import { subscribeToPickableChanges } from '../../core.ts'
import type { PickingStore, PickSelection } from '../../core.ts'
import { inSlices } from '../model/inSlices.ts'
import { sharedData } from '../model/sharedData.ts'
import type { SharedData } from '../model/sharedData.ts'

/** What the selection has in common, or `undefined` while a large one is first being read. */
export function useSharedData(store: PickingStore, selection: PickSelection): SharedData | undefined {
  const [reading, setReading] = useState<{ selection: PickSelection; shared: SharedData }>()
  useLayoutEffect(() => {
    let stop: (() => void) | undefined
    let [isReading, isStale] = [false, false]
    // A change waits for the reading under way, which an inline `getItem` would otherwise never let end.
    const read = (): void => {
      isStale = isReading
      if (isReading) return
      isReading = true
      stop = inSlices(sharedData(store, selection), (shared) => {
        isReading = false
        setReading({ selection, shared })
        if (isStale) read()
      })
    }
    read()
    let selected: Set<string> | undefined
    const unsubscribe = subscribeToPickableChanges(store, (ids) => {
      selected ??= new Set(selection.map(({ id }) => id))
      if (ids.some((id) => selected!.has(id))) read()
    })
    return () => {
      stop?.()
      unsubscribe()
    }
  }, [store, selection])
  return reading?.selection === selection ? reading.shared : undefined
}
