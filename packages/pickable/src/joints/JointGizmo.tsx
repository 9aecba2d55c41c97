'use client'

import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useState } from 'react'
import type { ReactNode } from 'react'
import type { ColorRepresentation } from 'three'
import { OutlineGaps } from '../core/highlight/OutlineGaps.ts'
import { isShownIn } from '../core/scene/traverse.ts'
import { Dials } from './Dials.ts'
import { Gizmo } from './JointDial.ts'
import { Joints } from './Joints.ts'
import { internalsOf } from '../core/store/store.ts'
import { CanvasLabel } from './CanvasLabel.ts'
import { useScope } from '../react/context.ts'
import { PickThrough } from '../react/PickThrough.tsx'

export interface JointGizmoProps {
  /** The id of the joint to show, with any `<IdScope>` prefix. By default, whatever was selected last. */
  of?: string
  /** The colour of the dial. */
  color?: ColorRepresentation
  /** The radius of the dial, in CSS pixels. */
  radius?: number
}

/** Draws a dial that shows a joint's axis, limits and value, in front of everything else. */
export function JointGizmo({ of, color = '#ffd166', radius = 56 }: JointGizmoProps): ReactNode {
  const { store } = useScope('<JointGizmo>')
  const get = useThree((state) => state.get)
  const [gizmo] = useState(() => new Gizmo(new CanvasLabel()))

  useLayoutEffect(() => {
    gizmo.source = () => {
      const { scene, camera, size } = get()
      const id = of ?? store.getState().selection.at(-1)?.id
      const joint = id === undefined ? undefined : internalsOf(store).service(Joints).get(id)
      return {
        joint: joint && isShownIn(joint.body.object, scene) ? joint : undefined,
        camera,
        viewHeight: size.height,
        radius,
      }
    }
    get().invalidate()
    return store.subscribe((state, before) => state.selection !== before.selection && get().invalidate())
  }, [gizmo, store, get, of, radius])
  useLayoutEffect(() => () => gizmo.free(), [gizmo])
  useLayoutEffect(() => internalsOf(store).service(Dials).add(gizmo), [gizmo, store])
  useLayoutEffect(
    () =>
      internalsOf(store)
        .service(OutlineGaps)
        .add((pass) => gizmo.labelRectIn(pass)),
    [gizmo, store],
  )

  return (
    <PickThrough>
      <primitive object={gizmo} dial-material-color={color} />
    </PickThrough>
  )
}
