import { createContext, useContext } from 'react'
import type { Context } from 'react'
import type { PickingBackend } from '../core/backend/PickingBackend.ts'
import type { PickingStore } from '../core/store/store.ts'

export interface PickingScope {
  store: PickingStore
  /** What the enclosing `<IdScope>`s put before an id. */
  prefix: string
  backend: PickingBackend | undefined
}

export const PickingContext: Context<PickingScope | null> = createContext<PickingScope | null>(null)

/** `user` names the component or hook in the error. */
export function useScope(user: string): PickingScope {
  const scope = useContext(PickingContext)
  if (scope) return scope
  throw new Error(
    `${user} needs a <PickingProvider> above it. Wrap the <Canvas> and your panels in one. ` +
      "Inside drei's <Html>, which starts a new React root, add <PickingProvider store={store}> again.",
  )
}
