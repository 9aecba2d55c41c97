'use client'

import { useMemo } from 'react'
import type { ReactNode } from 'react'
import { PickingContext, useScope } from './context.ts'

export interface IdScopeProps {
  /** The prefix, without its slash. Nested scopes join their names, as in `outer/inner/id`. */
  name: string
  /** The Pickables and Joints whose ids get the prefix. */
  children?: ReactNode
}

/**
 * Puts `name/` before the ids inside it, so that one model can be in a scene twice. The result, such as `left/elbow`,
 * is the "full id" that the store holds.
 */
export function IdScope({ name, children }: IdScopeProps): ReactNode {
  const outer = useScope('<IdScope>')
  const scope = useMemo(() => ({ ...outer, prefix: `${outer.prefix}${name}/` }), [outer, name])
  return <PickingContext value={scope}>{children}</PickingContext>
}
