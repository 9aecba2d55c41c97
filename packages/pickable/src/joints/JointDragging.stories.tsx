import { DraggedPuppet } from '@pickable/scenes/examples/DraggedPuppet.tsx'
import { ReachingArm } from '@pickable/scenes/examples/ReachingArm.tsx'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { centreOf, driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { JointDragging, type JointDraggingProps } from 'react-three-pickable'
import { expect, fn, waitFor } from 'storybook/test'
import { Vector3 } from 'three'

const meta: Meta<typeof JointDragging> = { title: 'Joints/JointDragging', component: JointDragging }
export default meta

/** Drag a limb to pose it. Escape cancels; a click selects the joint and shows its gizmo. */
export const PosedPuppet: StoryObj<JointDraggingProps> = {
  ...sceneStory(
    { DraggedPuppet },
    {
      camera: { position: [1.5, 3, 10], fov: 35 },
      aspect: 0.75,
      target: [0, 2.1, 0],
      defaultSelection: [{ id: 'left/elbow' }],
      hint: 'Drag a limb to pose it. Escape cancels.',
    },
  ),
  args: { mode: 'joint', onDragEnd: fn() },
  play: async ({ canvasElement, args }) => {
    const story = driveStory(canvasElement)
    const forearm = await story.find('left forearm')
    const start = centreOf(forearm)
    story.drag([start, start.clone().add(new Vector3(0.1, 0.6, 0))])
    await story.afterDrag(async () => {
      await expect(centreOf(forearm).y).toBeGreaterThan(start.y + 0.3)
      await expect(args.onDragEnd).toHaveBeenCalledOnce()
    })
  },
}

/** Move the target, which turns red out of reach, or drag a link: `mode="ik"` moves the whole chain. */
export const ArmWithTarget: StoryObj = {
  ...sceneStory(
    { ReachingArm },
    {
      camera: { position: [3, 4.5, 9], fov: 35 },
      aspect: 1,
      target: [0.4, 1.6, 0],
      hint: 'Move the target, or drag a link.',
    },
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
