import { TwoFences } from '@pickable/scenes/examples/TwoFences.tsx'
import { MarkedTerrain } from '@pickable/scenes/examples/MarkedTerrain.tsx'
import { slider } from '@pickable/scenes/manual/controls.ts'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { HintPanel } from '@pickable/scenes/stage/HintPanel.tsx'
import { centreOf, driveStory } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { PickThrough, type PickThroughProps } from 'react-three-pickable'
import { expect } from 'storybook/test'
import { Vector3 } from 'three'

const meta: Meta<typeof PickThrough> = { title: 'Picking/PickThrough', component: PickThrough }
export default meta

/** The green fence is in a `<PickThrough>`, so a click reaches the ball behind it. The purple one is in the way. */
export const Fences: StoryObj<PickThroughProps & { 'position-x'?: number }> = {
  ...sceneStory(
    { TwoFences },
    { camera: { position: [0, 1, 9], fov: 35 }, hint: 'Click a bar in front of each ball.' },
  ),
  args: { 'position-x': -1.3, visible: true },
  argTypes: { 'position-x': slider(-3, 0, 0.1) },
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const [left, right] = await Promise.all([story.find('left'), story.find('right')])
    story.click(centreOf(left))
    await story.expectPanelToName(['left'])
    story.click(centreOf(right))
    await story.expectPanelToName([])
    story.click(centreOf(left))
    await story.expectPanelToName(['left'])
  },
}

/**
 * The hills exist only in the vertex shader. A hit's `point` and `normal` are on them all the same, and the marker is
 * never in the way of the next click.
 */
export const MarkerOnTerrain: StoryObj = {
  ...sceneStory(
    { MarkedTerrain },
    {
      camera: { position: [9, 10, 14], fov: 40 },
      panels: <HintPanel hint="Click the terrain to stand a marker on it." />,
    },
  ),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('terrain')
    story.click(new Vector3(0, 1, 0))
    await expect((await story.find('marker')).position.y).toBeGreaterThan(0.2)
  },
}
