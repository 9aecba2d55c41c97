import { useCallback, useState, type ReactElement } from 'react'
import {
  createPickingStore,
  JointDragging,
  JointGizmo,
  Outline,
  PickingLayer,
  PickingProvider,
  type JointDraggingProps,
} from 'react-three-pickable'
import { Urdf } from 'react-three-pickable/urdf'
import benchArm from '../models/bench-arm.urdf?raw'
import { SelectionPanel } from '../stage/SelectionPanel.tsx'
import { Stage } from '../stage/Stage.tsx'
import { Plinth } from '../urdf/Plinth.tsx'
import { RobotPanel, type OpenRobot } from '../urdf/RobotPanel.tsx'

const READY = { shoulder: -0.35, elbow: 1.55, wrist: 0.9, twist: 0.9, grip: 0.05 }

export function RobotViewer({ mode }: JointDraggingProps): ReactElement {
  const [store, setStore] = useState(() => createPickingStore({ pose: READY }))
  const [robot, setRobot] = useState<OpenRobot>({ name: 'bench_arm', xml: benchArm })
  const [progress, setProgress] = useState({ loaded: 0, total: 0 })
  const [missing, setMissing] = useState<string[]>([])
  const open = useCallback((next: OpenRobot) => {
    setStore(createPickingStore())
    setMissing([])
    setRobot(next)
  }, [])
  const panels = (
    <>
      <RobotPanel name={robot.name} progress={progress} missing={missing} onOpen={open} />
      <SelectionPanel hint="Drag a link to move it. One finger mimics the other. Drag the background to orbit." />
    </>
  )
  return (
    <PickingProvider store={store}>
      <Stage
        shadows="percentage"
        frameloop="demand"
        camera={{ position: [3.6, 3.4, 6.4], fov: 38 }}
        target={[0.2, 1.25, 0]}
        aspect={0.9}
        panels={panels}
      >
        <PickingLayer />
        <JointDragging mode={mode} />
        <JointGizmo />
        <Plinth revision={progress}>
          <Urdf
            xml={robot.xml}
            resolve={robot.resolve}
            onProgress={setProgress}
            onMissing={({ path }) => setMissing((paths) => [...paths, path])}
          />
        </Plinth>
        <Outline color="#ffa62b" width={3} />
      </Stage>
    </PickingProvider>
  )
}
