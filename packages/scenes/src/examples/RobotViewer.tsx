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
import { Urdf, type UrdfProps } from 'react-three-pickable/urdf'
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js'
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import benchArm from '../models/bench-arm.urdf?raw'
import { SelectionPanel } from '../stage/SelectionPanel.tsx'
import { Stage } from '../stage/Stage.tsx'
import { Plinth } from '../urdf/Plinth.tsx'
import { RobotPanel, type OpenRobot } from '../urdf/RobotPanel.tsx'

const READY = { shoulder: -0.35, elbow: 1.55, wrist: 0.9, twist: 0.9, grip: 0.05 }

const draco = new DRACOLoader()

export type RobotViewerProps = JointDraggingProps & Pick<UrdfProps, 'shapes'>

export function RobotViewer({ mode, shapes }: RobotViewerProps): ReactElement {
  const [store, setStore] = useState(() => createPickingStore({ pose: READY }))
  const [robot, setRobot] = useState<OpenRobot>({ name: 'bench_arm', xml: benchArm })
  const [progress, setProgress] = useState({ loaded: 0, total: 0 })
  const [missing, setMissing] = useState<string[]>([])
  const [warnings, setWarnings] = useState<string[]>([])
  const [usesFileAxis, setUsesFileAxis] = useState(false)
  const open = useCallback((next: OpenRobot) => {
    setStore(createPickingStore())
    setMissing([])
    setWarnings([])
    setRobot(next)
  }, [])
  const panels = (
    <>
      <RobotPanel name={robot.name} progress={progress} missing={missing} warnings={warnings} onOpen={open} />
      {progress.total > 0 && (
        <label className="panel">
          <input type="checkbox" checked={usesFileAxis} onChange={({ target }) => setUsesFileAxis(target.checked)} />{' '}
          Turn each mesh by its own up axis. Try this if the robot is in pieces.
        </label>
      )}
      <SelectionPanel hint="Drag a link to move it. Drag the background to orbit." />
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
            shapes={shapes}
            meshUpAxis={usesFileAxis ? 'file' : 'z'}
            extendGltfLoader={(loader) => void loader.setDRACOLoader(draco).setMeshoptDecoder(MeshoptDecoder)}
            onWarning={({ message }) => setWarnings((messages) => [...messages, message])}
            onProgress={setProgress}
            onMissing={({ path }) => setMissing((paths) => [...new Set([...paths, path])])}
          />
        </Plinth>
        <Outline color="#ffa62b" width={3} />
      </Stage>
    </PickingProvider>
  )
}
