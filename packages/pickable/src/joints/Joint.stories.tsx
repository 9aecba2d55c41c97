import { BALL_LIMITS } from '@pickable/scenes/BallCubes.tsx'
import { CUBE_JOINTS } from '@pickable/scenes/CubeChain.tsx'
import { BallJointedCubes } from '@pickable/scenes/examples/BallJointedCubes.tsx'
import { HingedCubes } from '@pickable/scenes/examples/HingedCubes.tsx'
import { Lever } from '@pickable/scenes/examples/Lever.tsx'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { JointSliders } from '@pickable/scenes/stage/JointSliders.tsx'
import { SelectionPanel } from '@pickable/scenes/stage/SelectionPanel.tsx'
import { centreOf, driveStory, nextFrame } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Joint, type JointProps } from 'react-three-pickable'
import { expect, fireEvent, fn } from 'storybook/test'
import { Vector3 } from 'three'

const meta: Meta<typeof Joint> = { title: 'Joints/Joint', component: Joint }
export default meta

/** Choose a `type`, an `axis` and `limits`, then drag the lever. */
export const Playground: StoryObj<JointProps> = {
  ...sceneStory(
    { Lever },
    {
      camera: { position: [2, 3.5, 9], fov: 35 },
      aspect: 1,
      target: [0, 1.4, 0],
      defaultSelection: [{ id: 'lever' }],
      hint: 'Drag the lever to move it. Escape cancels.',
    },
  ),
  args: { type: 'revolute', axis: 'z', limits: [-1, 1], draggable: true, onChange: fn() },
  argTypes: { limits: { control: 'object' } },
  play: async ({ args, canvasElement }) => {
    const story = driveStory(canvasElement)
    const knob = await story.find('knob')
    story.drag([centreOf(knob), new Vector3(3, 1, 0)])
    await story.afterDrag(() => expect(args.onChange).toHaveBeenLastCalledWith(-1))
  },
}

/**
 * Four nested joints in an orthographic view. The sliders write to the store's pose, and each cube carries those
 * after it. A click selects the innermost joint; its outline covers the joints nested in it.
 */
export const JoinedCubes: StoryObj = {
  ...sceneStory(
    { HingedCubes },
    {
      orthographic: true,
      camera: { position: [-4, 10, 20], zoom: 85 },
      aspect: 1.05,
      target: [1.5, 1.6, 1.5],
      panels: (
        <>
          <JointSliders joints={CUBE_JOINTS} />
          <SelectionPanel />
        </>
      ),
    },
  ),
  play: async ({ canvas, canvasElement, step }) => {
    const story = driveStory(canvasElement)
    const [base, wrist] = await Promise.all([story.find('base'), story.find('wrist')])
    const turnShoulder = (degrees: number): Promise<unknown> =>
      fireEvent.change(canvas.getByRole('slider', { name: 'shoulder' }), { target: { value: degrees } })

    await step('A slider moves the cubes after its joint, and no others', async () => {
      await turnShoulder(-90)
      await expect(centreOf(base).distanceTo(new Vector3(0.5, 0.5, 0.5))).toBeCloseTo(0)
      await expect(centreOf(wrist).distanceTo(new Vector3(3.5, -1.5, 3.5))).toBeCloseTo(0)
    })
    await step('A cube is picked where it has moved to', async () => {
      await turnShoulder(-20)
      // The pointer picks from the frame that is shown.
      await nextFrame()
      await nextFrame()
      story.click(centreOf(wrist))
      await story.expectPanelToName(['wrist'])
    })
  },
}

const AXES = CUBE_JOINTS.flatMap(({ id, color }) =>
  ['rx', 'ry', 'rz'].map((axis) => ({ id: `${id}:${axis}`, limits: BALL_LIMITS, color })),
)

/** Ball joints own a pose key for each axis. */
export const ThreeAxisCubes: StoryObj = {
  ...sceneStory(
    { BallJointedCubes },
    {
      camera: { position: [-3, 6, 12], fov: 35 },
      aspect: 1.05,
      target: [1.5, 1.8, 1.5],
      panels: <JointSliders joints={AXES} />,
    },
  ),
  play: async ({ canvas, canvasElement }) => {
    const wrist = await driveStory(canvasElement).find('wrist')
    await fireEvent.change(canvas.getByRole('slider', { name: 'wrist:rz' }), { target: { value: -90 } })
    await expect(centreOf(wrist).distanceTo(new Vector3(3.5, 2.5, 3.5))).toBeCloseTo(0)
  },
}
