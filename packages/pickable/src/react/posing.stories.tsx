import { Arm } from '@pickable/scenes/Arm.tsx'
import { BALL_LIMITS, BallCubes } from '@pickable/scenes/BallCubes.tsx'
import { CUBE_JOINTS } from '@pickable/scenes/CubeChain.tsx'
import { OUTLINE } from '@pickable/scenes/palette.ts'
import { Puppet } from '@pickable/scenes/Puppet.tsx'
import { JointSliders } from '@pickable/scenes/stage/JointSliders.tsx'
import { SelectionPanel } from '@pickable/scenes/stage/SelectionPanel.tsx'
import { Stage } from '@pickable/scenes/stage/Stage.tsx'
import { centreOf, driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import { TransformControls } from '@react-three/drei'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState, type ReactElement } from 'react'
import {
  JointDragging,
  JointGizmo,
  Outline,
  PickingLayer,
  PickingProvider,
  solveIk,
  usePickingStoreApi,
} from 'react-three-pickable'
import type { JointDraggingProps } from 'react-three-pickable'
import { expect, fireEvent, fn, waitFor } from 'storybook/test'
import { Vector3, type Mesh } from 'three'

const meta: Meta<typeof JointDragging> = {
  title: 'JointDragging',
  component: JointDragging,
  subcomponents: { JointGizmo },
}
export default meta

const grid = <gridHelper args={[10, 10, '#475569', '#293548']} />

/** Drag a limb to pose it. Escape cancels; a click selects the joint and shows its gizmo. */
export const PosedPuppet: StoryObj<JointDraggingProps> = {
  args: { mode: 'joint', onDragEnd: fn() },
  render: (args) => (
    <PickingProvider defaultSelection={[{ id: 'left/elbow' }]}>
      <Stage
        frameloop="demand"
        camera={{ position: [1.5, 3, 10], fov: 35 }}
        target={[0, 2.1, 0]}
        panels={<SelectionPanel hint="Drag a limb to pose it. Escape cancels." />}
      >
        <PickingLayer hover cursor="grab" />
        <JointDragging {...args} />
        <JointGizmo />
        <Puppet />
        {grid}
        <Outline color={OUTLINE} nested={false} />
      </Stage>
    </PickingProvider>
  ),
  play: async ({ canvasElement, args }) => {
    const story = driveStory(canvasElement)
    const forearm = await story.find('left forearm')
    const start = centreOf(forearm)
    story.drag([start, start.clone().add(new Vector3(0.1, 0.6, 0))])
    await expect(centreOf(forearm).y).toBeGreaterThan(start.y + 0.3)
    await expect(args.onDragEnd).toHaveBeenCalledOnce()
  },
}

function IkTarget(): ReactElement {
  const store = usePickingStoreApi()
  const [target, setTarget] = useState<Mesh | null>(null)
  const [reached, setReached] = useState(true)
  const follow = (): void => {
    const result = solveIk(store, { end: 'tool', target: target!.position, restarts: 0 })
    store.getState().setPose(result.pose)
    setReached(result.reached)
  }
  return (
    <>
      <mesh ref={setTarget} name="target" position={[1.6, 2.86, 0]}>
        <sphereGeometry args={[0.12]} />
        <meshBasicMaterial color={reached ? OUTLINE : '#f43f5e'} />
      </mesh>
      {target && <TransformControls object={target} size={0.7} onObjectChange={follow} />}
    </>
  )
}

/** Move the target, which turns red out of reach, or drag a link: `mode="ik"` moves the whole chain. */
export const ArmWithTarget: StoryObj = {
  render: () => (
    <PickingProvider>
      <Stage
        frameloop="demand"
        camera={{ position: [3, 4.5, 9], fov: 35 }}
        target={[0.4, 1.6, 0]}
        panels={<SelectionPanel hint="Move the target, or drag a link." />}
      >
        <PickingLayer />
        <JointDragging mode="ik" />
        <Arm />
        <IkTarget />
        {grid}
        <Outline color={OUTLINE} nested={false} />
      </Stage>
    </PickingProvider>
  ),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const [hand, target] = await Promise.all([story.find('hand'), story.find('target')])
    const start = target.position.clone()
    // The middle of the gizmo moves the target freely.
    story.drag([start], 0)
    story.drag([start, new Vector3(2.4, 1.4, 0)])
    await waitFor(() => expect(target.position.distanceTo(start)).toBeGreaterThan(1), PATIENCE)
    await expect(centreOf(hand).distanceTo(target.position)).toBeCloseTo(0.4, 1)
  },
}

const AXES = CUBE_JOINTS.flatMap(({ id, color }) =>
  ['rx', 'ry', 'rz'].map((axis) => ({ id: `${id}:${axis}`, limits: BALL_LIMITS, color })),
)

/** Ball joints own a pose key for each axis. */
export const ThreeAxisCubes: StoryObj = {
  render: () => (
    <PickingProvider>
      <Stage
        frameloop="demand"
        camera={{ position: [-3, 6, 12], fov: 35 }}
        target={[1.5, 1.8, 1.5]}
        panels={<JointSliders joints={AXES} />}
      >
        <PickingLayer />
        <JointDragging />
        <JointGizmo />
        <BallCubes />
        {grid}
        <Outline color={OUTLINE} nested={false} />
      </Stage>
    </PickingProvider>
  ),
  play: async ({ canvas, canvasElement }) => {
    const wrist = await driveStory(canvasElement).find('wrist')
    await fireEvent.change(canvas.getByRole('slider', { name: 'wrist:rz' }), { target: { value: -90 } })
    await expect(centreOf(wrist).distanceTo(new Vector3(3.5, 2.5, 3.5))).toBeCloseTo(0)
  },
}
