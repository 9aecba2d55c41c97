import benchArm from '@pickable/scenes/models/bench-arm.urdf?raw'
import { OUTLINE } from '@pickable/scenes/palette.ts'
import { SelectionPanel } from '@pickable/scenes/stage/SelectionPanel.tsx'
import { Stage } from '@pickable/scenes/stage/Stage.tsx'
import { driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import { Plinth } from '@pickable/scenes/urdf/Plinth.tsx'
import { RobotPanel, type OpenRobot } from '@pickable/scenes/urdf/RobotPanel.tsx'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useCallback, useState, type ReactElement } from 'react'
import {
  createPickingStore,
  JointDragging,
  JointGizmo,
  Outline,
  PickingLayer,
  PickingProvider,
} from 'react-three-pickable'
import { Urdf } from 'react-three-pickable/urdf'
import { expect } from 'storybook/test'
import { Vector3 } from 'three'

interface ViewerProps {
  mode: 'joint' | 'ik'
}

const meta: Meta<ViewerProps> = {
  title: 'URDF',
  args: { mode: 'joint' },
  argTypes: { mode: { control: 'inline-radio', options: ['joint', 'ik'] } },
  render: (args) => <Viewer {...args} />,
}
export default meta

const READY = { shoulder: -0.35, elbow: 1.55, wrist: 0.9, twist: 0.9, grip: 0.05 }

function Viewer({ mode }: ViewerProps): ReactElement {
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
        <Outline color={OUTLINE} width={3} />
      </Stage>
    </PickingProvider>
  )
}

/** Every URDF joint is a `<Joint>`, so selection, outlines and dragging need no set-up. */
export const BenchArm: StoryObj<ViewerProps> = {
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    story.click((await story.find('forearm')).localToWorld(new Vector3(0, 0, 0.25)))
    await story.expectPanelToName(['elbow'])
  },
}

function drop(target: HTMLElement, files: Record<string, string>): void {
  const dataTransfer = new DataTransfer()
  for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name))
  target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
}

/** A bad file leaves the open robot alone. A missing mesh is reported, and the rest of its robot shows. */
export const DroppedFiles: StoryObj<ViewerProps> = {
  play: async ({ canvas, canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('forearm')
    drop(canvasElement, { 'arm.urdf': benchArm.replace('<child link="palm"', '<child link="hand"') })
    await expect(await canvas.findByRole('alert', {}, PATIENCE)).toHaveTextContent('unknown link "hand"')
    await story.find('forearm')

    const cable = '<visual><geometry><mesh filename="package://arm/cable.stl"/></geometry></visual></link>'
    drop(canvasElement, { 'arm.urdf': benchArm.replace('</link>', cable).replaceAll('forearm', 'boom') })
    await expect(await canvas.findByRole('status', {}, PATIENCE)).toHaveTextContent('cable.stl')
    story.click((await story.find('boom')).localToWorld(new Vector3(0, 0, 0.25)))
    await story.expectPanelToName(['elbow'])
  },
}
