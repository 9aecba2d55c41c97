'use client'

import { useFrame } from '@react-three/fiber'
import { useLayoutEffect, useRef } from 'react'
import type { ReactElement } from 'react'
import type { Group } from 'three'
import { useScope } from '../react/context.ts'
import { useViewAround } from '../react/fiber/useView.ts'
import { MountedSection } from './MountedSection.ts'
import type { SectionOptions } from './MountedSection.ts'

export interface SectionProps extends SectionOptions {}

/**
 * Cuts Pickables by one to six planes, and closes their solids with caps. Picks, outlines and shadows follow the cut.
 * It needs nothing of the materials or the renderer, and changes neither.
 */
export function Section(options: SectionProps): ReactElement {
  const { store } = useScope('<Section>')
  const { view, resources } = useViewAround(store)
  const group = useRef<Group>(null)
  const mounted = useRef<MountedSection>(null)
  useLayoutEffect(() => {
    const section = new MountedSection(store, resources, group.current!, () => view.root.getState().invalidate())
    mounted.current = section
    return () => section.dispose()
  }, [store, view, resources])
  useLayoutEffect(() => mounted.current!.update(options))
  useFrame(() => mounted.current?.watch())
  return <group ref={group} />
}
