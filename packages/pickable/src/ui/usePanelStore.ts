import type { PickingStore } from '../core.ts'
import { usePickingStoreApi } from '../react/hooks.ts'

/** The provider's store. With no provider, the error names the panel instead of a hook that the app never called. */
export function usePanelStore(panel: string): PickingStore {
  try {
    // oxlint-disable-next-line react/rules-of-hooks -- it is called on every render, and a failure is thrown on
    return usePickingStoreApi()
  } catch (cause) {
    throw new Error((cause as Error).message.replace('usePickingStoreApi()', panel), { cause })
  }
}
