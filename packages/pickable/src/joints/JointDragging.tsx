'use client'

import { useLayoutEffect, useRef } from 'react'
import { Drags } from '../core/input/Drags.ts'
import { internalsOf } from '../core/store/store.ts'
import { useScope } from '../react/context.ts'
import { useView } from '../react/fiber/useView.ts'
import { jointDrags } from './jointDrag.ts'
import type { JointDragOptions } from './jointDrag.ts'

export type JointDraggingProps = JointDragOptions

/** Lets the user move `<Joint>`s by dragging the objects inside them. Put it beside the `<PickingLayer>`. */
export function JointDragging(props: JointDraggingProps): null {
  const { store } = useScope('<JointDragging>')
  const { view } = useView(store)
  const latest = useRef(props)
  useLayoutEffect(() => {
    latest.current = props
  })
  useLayoutEffect(() => {
    const drags = internalsOf(store).service(Drags)
    return drags.add(
      view,
      jointDrags(() => latest.current),
    )
  }, [store, view])
  return null
}
