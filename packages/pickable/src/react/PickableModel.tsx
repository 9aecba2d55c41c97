'use client'

import { useThree } from '@react-three/fiber'
import { useImperativeHandle, useLayoutEffect, useRef } from 'react'
import type { ReactNode } from 'react'
import type { Group, Object3D } from 'three'
import type { LoadedGltf } from '../core/models/gltf.ts'
import type { ModelPartInfo } from '../core/models/ModelNode.ts'
import { ModelParts } from '../core/models/ModelParts.ts'
import { parserOf, rootOf, ShownModel } from '../core/models/ShownModel.ts'
import type { IndexBy } from '../core/store/pickableOptions.ts'
import type { PickData } from '../core/store/pickData.ts'
import { internalsOf } from '../core/store/store.ts'
import { groupPropsOf, useRegistration } from './registration.ts'
import type { PickableProps } from './registration.ts'

export interface PickableModelProps extends PickableProps {
  /** A loaded glTF, or any Object3D. One that already has a parent is shown as a copy. */
  model: LoadedGltf | Object3D
  /** What follows the slash in a part's id. `undefined` keeps its name, and `null` merges it into the part round it. */
  getId?: (object: Object3D, part: ModelPartInfo) => string | number | null | undefined
  /** A part's `data`, in place of its extras. */
  getData?: (object: Object3D, part: ModelPartInfo) => PickData
  /** Whether the items of the parts are selected one by one. By default instances and features are, and points are not. */
  indexed?: boolean
  /** Numbers the items of each part that has what it names, in place of the file's own features. */
  indexBy?: IndexBy
  /** The model and all its parts only hide what is behind them. @default false */
  disabled?: boolean
}

/** Draws a model as a Pickable, with one inside it for each node of a glTF, or each named object or mesh. */
export function PickableModel({ model, getId, getData, indexed, indexBy, ...props }: PickableModelProps): ReactNode {
  // The object that holds these may be new at each render, as in `{ ...gltf, scene }`.
  const [root, parser] = [rootOf(model), parserOf(model)]
  const { store, id, registration } = useRegistration('<PickableModel>', props)
  const invalidate = useThree((state) => state.invalidate)
  const options = { ...props, getId, getData, indexed, indexBy }
  const latest = useRef({ model, options })
  const parts = useRef<ModelParts>(null)

  useLayoutEffect(() => {
    latest.current = { model, options }
    parts.current?.update(options)
  })
  // Not a <primitive>: only now, with what is leaving gone, can it be known whether the objects are free.
  useLayoutEffect(() => {
    const { model: given, options: first } = latest.current
    const shown = (parts.current = parts.current?.model.canShow(given)
      ? parts.current
      : new ModelParts(new ShownModel(given)))
    shown.update(first)
    const unmount = shown.mount(internalsOf(store).registry, registration.record!)
    const hide = shown.model.showIn(registration.current!)
    invalidate()
    return () => {
      unmount()
      hide()
      invalidate()
    }
  }, [root, parser, store, id, registration, invalidate])
  useImperativeHandle(props.ref, () => registration.current as Group, [registration])

  return <group {...groupPropsOf(props)} ref={registration as { current: Group | null }} />
}
