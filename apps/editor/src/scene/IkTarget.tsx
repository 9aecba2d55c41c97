import { useFrame } from '@react-three/fiber'
import { useRef, useState, type ReactElement, type ReactNode } from 'react'
import { solveIk, usePickable, usePickingStore, useSelection } from 'react-three-pickable'
import { Vector3, type Mesh, type Object3D } from 'three'
import { boundsOf } from '../actions/objects.ts'
import { recordPose } from '../actions/poses.ts'
import { thingOf, type Doc } from '../document/Doc.ts'
import { useEditor } from '../state/context.ts'
import { Handle, type HandleDrag } from './Handle.tsx'

function Ball({ reached }: { reached: boolean }): ReactElement {
  const { camera } = useEditor().viewpoint
  const ball = useRef<Mesh>(null)
  useFrame(() => void ball.current!.scale.setScalar(camera.position.distanceTo(ball.current!.parent!.position) / 110))
  return (
    <mesh ref={ball} renderOrder={1}>
      <sphereGeometry />
      <meshBasicMaterial color={reached ? '#ff8a1f' : '#e11d48'} depthTest={false} transparent />
    </mesh>
  )
}

/** A target in the middle of the selected link, which the chain follows. It turns red out of reach. */
export function IkTarget({ doc }: { doc: Doc }): ReactNode {
  const editor = useEditor()
  const end = usePickable(useSelection().at(-1)?.id)
  const [reached, setReached] = useState(true)
  // Renders again when the link moves by other means, which brings the target along.
  const { pose, setPose } = usePickingStore((state) => state)
  // The robot as a whole and its root link have no joint above them.
  const robot = end && thingOf(doc, end.id)
  if (robot?.kind !== 'robot' || !end?.parentId || end.parentId === robot.id) return null

  const home = (): Vector3 => {
    const bounds = boundsOf(doc, [end.id], true)
    return bounds.isEmpty() ? end.object.getWorldPosition(new Vector3()) : bounds.getCenter(new Vector3())
  }
  const onStart = (pivot: Object3D): HandleDrag => {
    const point = end.object.worldToLocal(pivot.position.clone())
    return {
      move() {
        const result = solveIk(doc.picking, { end: end.id, point, target: pivot.position, restarts: 0 })
        setPose(result.pose)
        setReached(result.distance < editor.viewpoint.distance / 500)
      },
      end() {
        recordPose(editor, pose)
        setReached(true)
      },
      cancel() {
        setPose(pose)
        setReached(true)
      },
    }
  }
  return (
    <Handle mode="translate" home={home} onStart={onStart}>
      <Ball reached={reached} />
    </Handle>
  )
}
