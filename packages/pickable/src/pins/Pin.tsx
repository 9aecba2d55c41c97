'use client'

import { useLayoutEffect, useState } from 'react'
import type { ReactElement, ReactNode } from 'react'
import { internalsOf } from '../core/store/store.ts'
import { useScope } from '../react/context.ts'
import { useViewAround } from '../react/fiber/useView.ts'
import { afterFrames } from '../react/fiber/versions.ts'
import { assertAnchor } from './Anchor.ts'
import type { Anchor } from './Anchor.ts'
import { AnchorTracker } from './AnchorTracker.ts'
import { PinGroup } from './PinGroup.ts'
import { viewPinsOf } from './ViewPins.ts'
import type { FrameLoop, PinState } from './ViewPins.ts'

export interface PinProps {
  /** The point to stay on, from `anchorOf(hit)`. */
  at: Anchor
  /** Mounted only while the point can be seen. A function is told whether it can, and what it returns stays mounted. */
  children?: ReactNode | ((visible: boolean) => ReactNode)
}

/**
 * A group that stays on a point of a part as that moves, and knows whether the point can be seen. It shows nothing
 * while the part is unmounted or hidden. For a label, put drei's `<Html>` inside.
 */
export function Pin({ at, children }: PinProps): ReactElement {
  const { store } = useScope('<Pin>')
  const { registry } = internalsOf(store)
  const { view, resources } = useViewAround(store)
  const [group] = useState(() => new PinGroup())
  const [state, setState] = useState<PinState>('gone')
  assertAnchor(at, 'The `at` of a <Pin>')
  // An anchor that is written inline is a new object at each render.
  const { id, point, object, name, instance, index, vertices, weights } = at
  const json = JSON.stringify({ id, point, object, name, instance, index, vertices, weights })

  useLayoutEffect(() => {
    const loop: FrameLoop = {
      requestFrame: () => view.root.getState().invalidate(),
      afterFrames: (job) => afterFrames(view.root, job),
    }
    return resources.part(viewPinsOf).add(group, setState, registry, loop)
  }, [view, resources, registry, group])

  useLayoutEffect(() => {
    group.tracker = new AnchorTracker(JSON.parse(json) as Anchor, registry, resources)
    view.root.getState().invalidate()
    return () => void (group.tracker = undefined)
  }, [view, resources, registry, group, json])

  const shown =
    typeof children === 'function' ? state !== 'gone' && children(state === 'visible') : state === 'visible' && children
  return <primitive object={group}>{shown}</primitive>
}
