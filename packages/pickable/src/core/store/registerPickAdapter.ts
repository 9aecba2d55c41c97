import type { PickAdapter } from '../compat/PickAdapter.ts'
import { SharedDraws } from '../compat/SharedDraws.ts'
import { internalsOf } from './store.ts'
import type { PickingStore } from './store.ts'

/**
 * Tells picks and outlines which object each item belongs to, where one mesh draws for many objects, as in some other
 * packages. Returns the function that removes the adapter.
 */
export function registerPickAdapter(store: PickingStore, adapter: PickAdapter): () => void {
  if (typeof (adapter?.partsOf ?? adapter?.indexVariableOf) !== 'function') {
    throw new TypeError('A pick adapter is an object with a partsOf or an indexVariableOf function.')
  }
  const { registry, service } = internalsOf(store)
  const { appAdapters } = service(SharedDraws)
  // Each registration is undone on its own, also where one adapter is given twice.
  const registration = { adapter }
  appAdapters.add(registration)
  registry.touch()
  return () => {
    appAdapters.delete(registration)
    registry.touch()
  }
}
