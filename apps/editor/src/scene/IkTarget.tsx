import { useFrame } from '@react-three/fiber'
import { useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react'
import {
  boundsOf,
  Pickable,
  PickingProvider,
  PickThrough,
  solveIk,
  usePickable,
  usePickingStore,
  useSelection,
  type PickableInfo,
  type Pose,
} from 'react-three-pickable'
import { SelectionGizmo, type GizmoEndEvent } from 'react-three-pickable/gizmo'
import { Vector3, type Group, type Mesh } from 'three'
import { recordPose } from '../actions/poses.ts'
import { thingOf, type Doc } from '../document/Doc.ts'
import { useEditor } from '../state/context.ts'

const TARGET = [{ id: 'target' }]

/** A ring round the gizmo's middle handle, which would cover anything smaller. Out of reach it is wide and red. */
function Marker({ reached }: { reached: boolean }): ReactElement {
  const { camera } = useEditor().viewpoint
  const ring = useRef<Mesh>(null)
  useFrame(() => {
    const { scale, quaternion, parent } = ring.current!
    scale.setScalar(camera.position.distanceTo(parent!.position) / camera.zoom / 100)
    quaternion.copy(camera.quaternion)
  })
  return (
    <mesh ref={ring} renderOrder={1}>
      <ringGeometry args={[1.5, reached ? 1.8 : 2.7, 48]} />
      <meshBasicMaterial color={reached ? '#16a34a' : '#e11d48'} depthTest={false} transparent />
    </mesh>
  )
}

function Target({ doc, end }: { doc: Doc; end: PickableInfo }): ReactElement {
  const editor = useEditor()
  const target = useRef<Group>(null)
  const drag = useRef<{ point: Vector3; before: Pose }>(null)
  /** `null` between drags. */
  const [reached, setReached] = useState<boolean | null>(null)
  // Renders again when the link moves by other means, which brings the target along.
  const { pose, setPose } = usePickingStore((state) => state)
  useLayoutEffect(() => {
    if (drag.current) return
    const { position } = target.current!
    if (!boundsOf(doc.picking, end.id)?.getCenter(position)) end.object.getWorldPosition(position)
  })

  const onStart = (): void => {
    drag.current = { point: end.object.worldToLocal(target.current!.position.clone()), before: pose }
  }
  const onChange = (): void => {
    const { point } = drag.current!
    const result = solveIk(doc.picking, { end: end.id, point, target: target.current!.position, restarts: 0 })
    setPose(result.pose)
    setReached(result.distance < editor.viewpoint.distance / 500)
  }
  const onEnd = ({ cancelled }: GizmoEndEvent): void => {
    const { before } = drag.current!
    drag.current = null
    if (cancelled) setPose(before)
    else recordPose(editor, before)
    setReached(null)
  }
  // A store of its own keeps the target out of the document's tree and picks.
  return (
    <PickThrough>
      <PickingProvider>
        <Pickable id="target" ref={target}>
          <Marker reached={reached ?? true} />
        </Pickable>
        <SelectionGizmo of={TARGET} pivot="origin" size={0.8} onStart={onStart} onChange={onChange} onEnd={onEnd} />
      </PickingProvider>
    </PickThrough>
  )
}

/** A target in the middle of the selected link, which the chain follows. It turns red out of reach. */
export function IkTarget({ doc }: { doc: Doc }): ReactNode {
  const end = usePickable(useSelection().at(-1)?.id)
  // The robot as a whole and its root link have no joint above them.
  const robot = end && thingOf(doc, end.id)
  if (robot?.kind !== 'robot' || !end?.parentId || end.parentId === robot.id) return null
  return <Target key={end.id} doc={doc} end={end} />
}
