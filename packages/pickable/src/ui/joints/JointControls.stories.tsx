import { WorkcellJoints } from '@pickable/scenes/examples/WorkcellJoints.tsx'
import { pageStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { JointControls, type JointControlsProps } from 'react-three-pickable/ui'
import { expect, fn } from 'storybook/test'

const meta: Meta<typeof JointControls> = {
  title: 'Panels/JointControls',
  component: JointControls,
  argTypes: { style: { control: 'object' } },
}
export default meta

/** Hinges are in degrees and the belt is in scene units. The gate mimics the belt, so it is only shown. */
export const AllJoints: StoryObj<JointControlsProps> = {
  ...pageStory({ WorkcellJoints }),
  args: { of: 'all', style: { colorScheme: 'dark' }, onGestureStart: fn(), onGestureEnd: fn() },
  play: async ({ args, canvas, userEvent }) => {
    const belt = await canvas.findByRole('spinbutton', { name: 'belt' }, PATIENCE)
    await userEvent.clear(belt)
    await userEvent.type(belt, '0,45{Enter}')
    await expect(args.onGestureEnd).toHaveBeenCalledWith({ before: { belt: 0 }, after: { belt: 0.45 } })
  },
}

/** `color-scheme` on the panel, or on anything round it, chooses light or dark. */
export const Light: StoryObj<JointControlsProps> = {
  ...AllJoints,
  args: { ...AllJoints.args, style: { colorScheme: 'light' } },
}
