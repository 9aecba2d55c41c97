import { ArmWithGizmo } from '@pickable/scenes/examples/ArmWithGizmo.tsx'
import { slider } from '@pickable/scenes/manual/controls.ts'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { driveStory } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { JointGizmo, type JointGizmoProps } from 'react-three-pickable'

const meta: Meta<typeof JointGizmo> = { title: 'Joints/JointGizmo', component: JointGizmo }
export default meta

/** The gizmo follows the selection, unless `of` names a joint. */
export const OnAnArm: StoryObj<JointGizmoProps> = {
  ...sceneStory(
    { ArmWithGizmo },
    {
      camera: { position: [2, 3.5, 8], fov: 35 },
      aspect: 0.8,
      // WebGPURenderer tone maps the whole frame, which would shift the gizmo's colour.
      flat: true,
      target: [0.4, 1.6, 0],
      defaultSelection: [{ id: 'elbow' }],
      hint: 'Click a link to see its joint. Drag it to move it.',
    },
  ),
  args: { of: undefined, color: '#ffd166', radius: 56 },
  argTypes: {
    of: { control: 'inline-radio', options: ['turntable', 'shoulder', 'elbow', 'wrist'] },
    radius: slider(24, 160),
  },
  play: ({ args, canvasElement }) => driveStory(canvasElement).expectToShow(args.color as string),
}
