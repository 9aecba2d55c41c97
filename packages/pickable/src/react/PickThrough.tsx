'use client'

import { useImperativeHandle, useLayoutEffect, useRef } from 'react'
import type { ReactNode } from 'react'
import type { Group } from 'three'
import { internalsOf } from '../core/store/store.ts'
import { useScope } from './context.ts'
import { groupPropsOf } from './registration.ts'
import type { GroupProps } from './registration.ts'

export type PickThroughProps = GroupProps

/**
 * A group that picks pass through: its contents are not picked, and do not block what is behind them. A `<Pickable>`
 * inside it is picked as usual.
 */
export function PickThrough(props: PickThroughProps): ReactNode {
  const { registry } = internalsOf(useScope('<PickThrough>').store)
  const group = useRef<Group>(null)
  useImperativeHandle(props.ref, () => group.current!, [])
  useLayoutEffect(() => registry.addThrough(group.current!), [registry])
  return <group {...groupPropsOf(props)} ref={group} />
}
