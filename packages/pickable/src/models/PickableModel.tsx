'use client'

import { useThree } from '@react-three/fiber'
import type { Instance } from '@react-three/fiber'
import { useEffect, useImperativeHandle, useInsertionEffect, useLayoutEffect, useRef, useState } from 'react'
import type { ReactNode } from 'react'
import type { Group, Object3D } from 'three'
import type { Item } from '../core/store/Item.ts'
import type { IndexBy } from '../core/store/pickableOptions.ts'
import type { PickData } from '../core/store/pickData.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { useScope } from '../react/context.ts'
import { groupPropsOf, Registration } from '../react/registration.ts'
import type { PickableProps } from '../react/registration.ts'
import type { LoadedGltf } from './gltf.ts'
import { KeptOptions } from './KeptOptions.ts'
import type { ModelPartInfo } from './ModelNode.ts'
import { ModelParts } from './ModelParts.ts'
import { parserOf, rootOf, ShownModel } from './ShownModel.ts'

export interface PickableModelProps extends PickableProps {
  /** A loaded glTF, or any Object3D. One that already has a parent is shown as a copy. */
  model: LoadedGltf | Object3D
  /**
   * Chooses a part's id, which follows the model's id and a slash. Return `undefined` to use the part's name, or `null`
   * to merge it into the part that contains it.
   */
  getId?: (object: Object3D, part: ModelPartInfo) => string | number | null | undefined
  /** Chooses a part's `data`. By default, that is its glTF `extras`, or a plain object's `userData`. */
  getData?: (object: Object3D, part: ModelPartInfo) => PickData
  /**
   * Whether the items inside a part are selected one by one. By default, instances and features (numbered pieces of a
   * mesh) are, and points are not.
   */
  indexed?: boolean
  /**
   * Splits parts into items by face, attribute or texture, in place of the file's own feature ids. It skips parts that
   * lack what it names.
   */
  indexBy?: IndexBy
  /**
   * Which of the file's sets of feature ids to use, by number or by label. It throws if no part has that set.
   * @default 0
   */
  featureSet?: number | string
  /** Gives the items of every part their label and data, in place of the file's property tables. */
  getItem?: (index: number) => Item | undefined
  /** Stops the model and all its parts from being picked. They still block picks of what is behind. @default false */
  disabled?: boolean
}

const renderedParentOf = (object: Instance<Object3D>['object']): Object3D | undefined => object.__r3f?.parent?.object

/** As `useRegistration`, but what `updatePickable` sets outlasts a render, as it does for the parts. */
function useWhole(
  props: PickableProps,
  root: Object3D,
): { store: PickingStore; id: string; registration: Registration } {
  const { store, prefix } = useScope('<PickableModel>')
  const [registration] = useState(() => new Registration())
  const [kept] = useState(() => new KeptOptions())
  const id = registration.idFor(store, prefix, props.id)
  useLayoutEffect(() => registration.update(store, kept.over(props, root)))
  useLayoutEffect(() => {
    const unmount = registration.mount(store, id, registration.current!)
    kept.watch(registration.record!)
    return unmount
  }, [registration, kept, store, id])
  return { store, id, registration }
}

/**
 * Draws a loaded model and lets the user select its parts. The model is a Pickable, and so is each node of a glTF, or
 * each named object or mesh of any other Object3D.
 */
export function PickableModel(allProps: PickableModelProps): ReactNode {
  const { model, getId, getData, getItem, featureSet, indexed, indexBy, ...props } = allProps
  // The object that holds these may be new at each render, as in `{ ...gltf, scene }`.
  const [root, parser] = [rootOf(model), parserOf(model)]
  const { store, id, registration } = useWhole(props, root)
  const invalidate = useThree((state) => state.invalidate)
  const options = { ...props, getId, getData, getItem, featureSet, indexed, indexBy }
  const latest = useRef({ model, options })
  const parts = useRef<ModelParts>(null)

  useLayoutEffect(() => {
    latest.current = { model, options }
    parts.current?.update(options)
  })
  // Unlike a layout effect, this lasts while a Suspense hides the model.
  useInsertionEffect(() => () => parts.current?.model.release(), [root, parser])
  // Before 19.2, React skips that cleanup for what unmounts while it is hidden.
  useEffect(() => () => parts.current?.model.releaseIfUnmounted(), [])
  // Not a <primitive>: only now, with what is leaving gone, can it be known whether the objects are free.
  useLayoutEffect(() => {
    const { model: given, options: first } = latest.current
    const shown = parts.current?.model.canShow(given) ? parts.current : new ModelParts(new ShownModel(given))
    if (shown !== parts.current) parts.current?.model.release()
    parts.current = shown
    shown.update(first)
    const { registry } = internalsOf(store)
    const unmount = shown.mount(registry, registration.record!)
    const hide = shown.model.showIn(registration.current!, { registry, renderedParentOf, requestFrame: invalidate })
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
