import { StaticTown } from '@pickable/scenes/examples/StaticTown.tsx'
import { slider } from '@pickable/scenes/manual/controls.ts'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { centreOf, driveStory } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { PickStatic, type PickStaticProps } from 'react-three-pickable'

const meta: Meta<typeof PickStatic> = { title: 'Picking/PickStatic', component: PickStatic }
export default meta

/** The towers keep still, so a pick looks only at those near the pointer. A new `version` reshapes them. */
export const Town: StoryObj<PickStaticProps> = {
  ...sceneStory({ StaticTown }, { camera: { position: [9, 13, 16], fov: 38 } }),
  args: { version: 0 },
  argTypes: { version: slider(0, 10) },
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    story.click(centreOf(await story.find('tower-138')))
    await story.expectPanelToName(['tower-138'])
  },
}
