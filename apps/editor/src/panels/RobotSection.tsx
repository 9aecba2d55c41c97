import { useMemo, type ReactElement } from 'react'
import { JointControls } from 'react-three-pickable/ui'
import { chooseFiles } from '../actions/chooseFiles.ts'
import { exportPose, recordPose } from '../actions/poses.ts'
import { listOf } from '../messages.ts'
import { useEditor } from '../state/context.ts'
import type { Robot } from '../things/Thing.ts'

export function RobotSection({ robot }: { robot: Robot }): ReactElement {
  const editor = useEditor()
  const joints = useMemo(() => Array.from(robot.parts, (part) => `${robot.id}/${part}`), [robot])
  return (
    <section className="robot">
      <h2>Pose of {robot.name}</h2>
      <div className="row">
        <button type="button" className="button outlined" onClick={() => exportPose(editor, robot)}>
          Export pose
        </button>
        <button type="button" className="button outlined" onClick={() => chooseFiles(editor, { accept: '.json' })}>
          Import pose
        </button>
      </div>
      {robot.stuckJoints.length > 0 && (
        <p className="muted">
          {listOf(robot.stuckJoints)} cannot move, because the URDF gives the same lower and upper limit. Set them apart
          there, and open it again.
        </p>
      )}
      <JointControls of={joints} onGestureEnd={({ before }) => recordPose(editor, before)} />
    </section>
  )
}
