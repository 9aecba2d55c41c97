import { useThree } from '@react-three/fiber'
import { useImperativeHandle, useLayoutEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react'
import type { ReactNode } from 'react'
import { JointGroup } from '../core/joints/JointGroup.ts'
import { MountedJoint } from '../core/joints/MountedJoint.ts'
import { shapeOf, valuesFrom } from '../core/joints/shape.ts'
import type { JointShapeOptions, JointValue } from '../core/joints/shape.ts'
import { internalsOf } from '../core/store/store.ts'
import { groupPropsOf, useRegistration } from './registration.ts'
import type { PickableProps } from './registration.ts'
import { useByValue } from './useByValue.ts'

export interface JointProps<Value extends JointValue = number>
  extends JointShapeOptions, Omit<PickableProps, 'pivot' | 'matrix' | 'matrixAutoUpdate' | 'onChange'> {
  /** Makes the joint controlled: drags and store writes then only call `onChange`. */
  value?: Value
  /** Used when the pose has no entry for the joint. */
  defaultValue?: Value
  onChange?: (value: Value) => void
}

/** A Pickable that moves. `position` anchors it to its parent; the pose turns or slides it, with no React render. */
export function Joint<Value extends JointValue = number>(props: JointProps<Value>): ReactNode {
  const { type, axis, pivot, limits, value, defaultValue, onChange, ...pickableProps } = props
  const invalidate = useThree((state) => state.invalidate)
  const [group] = useState(() => new JointGroup())
  const { store, id, registration } = useRegistration('<Joint>', pickableProps, group)
  const { registry, poses } = internalsOf(store)
  useImperativeHandle(props.ref, () => group, [group])

  const shapeOptions = useByValue({ type, axis, pivot, limits })
  const shape = useMemo(() => shapeOf(id, shapeOptions), [id, shapeOptions])
  const given = value === undefined ? null : valuesFrom(id, shape, value)
  const defaults = valuesFrom(id, shape, defaultValue)
  const latestDefaults = useRef(defaults)
  const isDuplicate = useSyncExternalStore(
    registry.subscribe,
    () => registration.record !== null && !registry.ownsId(registration.record),
  )

  const joint = useRef<MountedJoint>(null)
  useLayoutEffect(() => void (latestDefaults.current = defaults))
  useLayoutEffect(() => {
    joint.current = new MountedJoint(poses, { id, shape, group, onMove: () => invalidate() }, latestDefaults.current)
    if (registry.ownsId(registration.record!)) return poses.bind(joint.current)
  }, [poses, registry, registration, id, shape, group, invalidate, isDuplicate])
  useLayoutEffect(() => joint.current!.update({ value: given, onChange: onChange as (value: JointValue) => void }))

  return <primitive {...groupPropsOf(pickableProps)} object={group} />
}
