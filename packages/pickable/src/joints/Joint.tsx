'use client'

import { createPortal, useThree } from '@react-three/fiber'
import { useImperativeHandle, useLayoutEffect, useMemo, useRef, useSyncExternalStore } from 'react'
import type { ReactNode } from 'react'
import type { Group, Object3D } from 'three'
import { internalsOf } from '../core/store/store.ts'
import { groupPropsOf, useRegistration } from '../react/registration.ts'
import type { PickableProps } from '../react/registration.ts'
import { DrivenObject, JointGroup } from './bodies.ts'
import { inheritsAll } from './inherit.ts'
import type { Inherit } from './inherit.ts'
import { Joints, mimicOf } from './Joints.ts'
import type { Mimic, MountedJoint } from './MountedJoint.ts'
import { shapeOf, valuesFrom } from './shape.ts'
import type { JointShapeOptions, JointValue } from './shape.ts'
import { useByValue } from './useByValue.ts'

export interface JointProps<Value extends JointValue = number>
  extends JointShapeOptions, Omit<PickableProps, 'pivot' | 'matrix' | 'matrixAutoUpdate' | 'onChange'> {
  /**
   * Makes the joint controlled: drags and store writes then only call `onChange`. Pass a number, or an object such as
   * `{ rx: 0.5 }` for a joint with several coordinates.
   */
  value?: Value
  /**
   * The starting value, used when the store's pose has none for this joint. Pass a number, or an object such as
   * `{ rx: 0.5 }` for a joint with several coordinates.
   */
  defaultValue?: Value
  /** Called with the new value: a number, or an object such as `{ rx: 0.5 }` for a joint with several coordinates. */
  onChange?: (value: Value) => void
  /**
   * Makes this joint follow another, given as `{ joint, multiplier, offset }`. `joint` is the other's id, and gets the
   * same `<IdScope>` prefix as this joint's `id`.
   */
  mimic?: Mimic
  /** Which of its parent's position, rotation and scale apply to it. `{ rotation: false }` keeps it level. */
  inherit?: Inherit
  /**
   * An existing object or bone to move, in place of a new group. The joint starts from the object's current transform,
   * and restores it on unmount.
   */
  object?: Object3D
  /** `false` keeps `<JointDragging>` from moving it. @default true */
  draggable?: boolean
}

/**
 * A Pickable that turns or slides, like a hinge or a drawer. `position` places it on its parent, and its value in the
 * store's pose moves it without a React render.
 */
export function Joint<Value extends JointValue = number>(props: JointProps<Value>): ReactNode {
  const {
    type,
    axis,
    pivot,
    limits,
    mimic,
    inherit,
    object,
    value,
    defaultValue,
    onChange,
    draggable = true,
    ...rest
  } = props
  const invalidate = useThree((state) => state.invalidate)
  const body = useMemo(() => (object ? new DrivenObject(object) : new JointGroup()), [object])
  const { store, prefix, id, registration } = useRegistration('<Joint>', rest, body.object)
  const { registry, service } = internalsOf(store)
  useImperativeHandle(props.ref, () => body.object as Group, [body])
  if (object && !inheritsAll(inherit))
    throw new Error(`Joint "${id}" drives an existing object, which always inherits everything.`)

  const options = useByValue({ type, axis, pivot, limits, mimic, inherit })
  const shape = useMemo(() => shapeOf(id, options), [id, options])
  const given = value === undefined ? null : valuesFrom(id, shape, value)
  const defaults = valuesFrom(id, shape, defaultValue)
  const isDuplicate = useSyncExternalStore(
    registry.subscribe,
    () => registration.record !== null && !registry.ownsId(registration.record),
  )

  const latestDefaults = useRef(defaults)
  const joint = useRef<MountedJoint>(null)
  useLayoutEffect(() => {
    latestDefaults.current = defaults
  })
  useLayoutEffect(() => (body instanceof DrivenObject ? body.takeOver() : undefined), [body])
  useLayoutEffect(() => {
    body.inherit = inheritsAll(options.inherit) ? null : options.inherit!
    const definition = {
      id,
      shape,
      body,
      mimic: mimicOf(id, shape, prefix, options.mimic),
      defaults: latestDefaults.current,
    }
    const mounted = service(Joints).mount(definition, registry.ownsId(registration.record!), invalidate)
    joint.current = mounted.joint
    return mounted.unmount
  }, [service, registry, registration, prefix, id, options, shape, body, invalidate, isDuplicate])
  useLayoutEffect(() =>
    joint.current?.update({ value: given, draggable, onChange: onChange as (value: JointValue) => void }),
  )

  if (object) return rest.children ? createPortal(rest.children as ReactNode, object) : null
  return <primitive {...groupPropsOf(rest)} object={body} />
}
