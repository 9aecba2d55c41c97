import { useFrame, useThree } from '@react-three/fiber'
import { useLayoutEffect, useMemo, useRef, type ReactElement } from 'react'
import { Pickable, PickingProvider, PickThrough } from 'react-three-pickable'
import { SelectionGizmo } from 'react-three-pickable/gizmo'
import { Vector3, type Group, type LineLoop } from 'three'
import { AXES, changeSection, reachOf } from '../actions/section.ts'
import { useEditor } from '../state/context.ts'
import type { Section } from '../state/ViewState.ts'

const HANDLE = [{ id: 'plane' }]
const SQUARE = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
] as const

/** The plane's edge, a little outside what its slider spans. */
export function SectionFrame({ section: { axis, position, bounds } }: { section: Section }): ReactElement {
  const { viewpoint } = useEditor()
  const invalidate = useThree((state) => state.invalidate)
  const loop = useRef<LineLoop>(null)
  const corners = useMemo(
    () =>
      new Float32Array(SQUARE.flatMap((corner) => (corner as readonly number[]).toSpliced(AXES.indexOf(axis), 0, 0))),
    [axis],
  )
  useLayoutEffect(() => invalidate())
  useFrame(() => {
    const reach = reachOf(bounds, viewpoint)
    reach.expandByScalar(0.04 * reach.min.distanceTo(reach.max)).getSize(loop.current!.scale)
    reach.getCenter(loop.current!.position)[axis] = position
  })
  return (
    <PickThrough>
      <lineLoop ref={loop} frustumCulled={false} renderOrder={1}>
        <bufferGeometry key={axis}>
          <bufferAttribute attach="attributes-position" args={[corners, 3]} />
        </bufferGeometry>
        <lineBasicMaterial color="#3b82f6" />
      </lineLoop>
    </PickThrough>
  )
}

/** An arrow that drags the plane. It stands where the camera looks, so that it is in the view. */
export function SectionHandle({ section: { axis, position, bounds } }: { section: Section }): ReactElement {
  const editor = useEditor()
  const handle = useRef<Group>(null)
  const isDragging = useRef(false)
  useFrame(() => {
    if (!isDragging.current) bounds.clampPoint(editor.viewpoint.target, handle.current!.position)[axis] = position
  }, -1)
  // A store of its own keeps the handle out of the document's tree and picks.
  return (
    <PickThrough>
      <PickingProvider>
        <Pickable id="plane" ref={handle} />
        <SelectionGizmo
          of={HANDLE}
          axes={axis}
          pivot="origin"
          size={0.7}
          onStart={() => (isDragging.current = true)}
          onChange={({ after }) => changeSection(editor, { position: new Vector3(...after[0]!.position)[axis] })}
          onEnd={() => (isDragging.current = false)}
        />
      </PickingProvider>
    </PickThrough>
  )
}
