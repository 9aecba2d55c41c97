'use client'

import { useLayoutEffect, useRef } from 'react'
import type { ReactElement } from 'react'
import type { Group } from 'three'
import { StoreAppearances } from '../core/highlight/appearance/Appearances.ts'
import type { MountedAppearance } from '../core/highlight/appearance/Appearances.ts'
import type { AppearanceOptions } from '../core/highlight/appearance/rule.ts'
import { internalsOf } from '../core/store/store.ts'
import { useScope } from './context.ts'
import { useViewAround } from './fiber/useView.ts'

export interface AppearanceProps extends AppearanceOptions {}

/**
 * Hides, fades or tints Pickables, or some of their items, without changing their objects or materials. If two
 * Appearances set the same prop on the same thing, the later one in the JSX wins.
 */
export function Appearance(options: AppearanceProps): ReactElement {
  const { store } = useScope('<Appearance>')
  const { view, resources } = useViewAround(store)
  const marker = useRef<Group>(null)
  const mounted = useRef<MountedAppearance>(null)
  useLayoutEffect(() => {
    const appearances = internalsOf(store).service(StoreAppearances).of(resources)
    mounted.current = appearances.add(marker.current!, resources, () => view.root.getState().invalidate())
    return mounted.current.remove
  }, [store, view, resources])
  useLayoutEffect(() => mounted.current!.update(options))
  // Only the scene knows the order of the JSX, since one that mounts later may stand before the others.
  return <group ref={marker} />
}
