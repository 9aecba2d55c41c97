import { useImperativeHandle } from 'react'
import type { ReactNode } from 'react'
import type { Group } from 'three'
import { groupPropsOf, useRegistration } from './registration.ts'
import type { PickableProps } from './registration.ts'

/** A group whose contents are picked, selected and outlined as one thing, however and whenever they arrive. */
export function Pickable(props: PickableProps): ReactNode {
  const { registration } = useRegistration('<Pickable>', props)
  useImperativeHandle(props.ref, () => registration.current as Group, [registration])
  return <group {...groupPropsOf(props)} ref={registration as { current: Group | null }} />
}
