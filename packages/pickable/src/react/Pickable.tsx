'use client'

import { useImperativeHandle } from 'react'
import type { ReactNode, Ref } from 'react'
import type { Group } from 'three'
import { groupPropsOf, useRegistration } from './registration.ts'
import type { PickableProps, Registration } from './registration.ts'

function Handle({ to, registration }: { to: Ref<Group>; registration: Registration }): null {
  useImperativeHandle(to, () => registration.current as Group, [registration])
  return null
}

/**
 * A group whose contents are picked, selected and outlined as one thing. That includes objects that load later or that
 * code adds to it.
 */
export function Pickable(props: PickableProps): ReactNode {
  const { registration } = useRegistration('<Pickable>', props)
  const group = <group {...groupPropsOf(props)} ref={registration as { current: Group | null }} />
  // Few have a ref, and a hook in each of thousands shows in the time that they take to mount.
  return props.ref ? (
    <>
      {group}
      <Handle to={props.ref} registration={registration} />
    </>
  ) : (
    group
  )
}
