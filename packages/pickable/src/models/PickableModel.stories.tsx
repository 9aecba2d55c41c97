import { TruckParts } from '@pickable/scenes/examples/TruckParts.tsx'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { centreOf, driveStory } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { PickableModel, type PickableModelProps } from 'react-three-pickable'

const meta: Meta<typeof PickableModel> = { title: 'Picking/PickableModel', component: PickableModel }
export default meta

/** Each node is a part, however many materials it has. The file marks the cover as not selectable, so clicks reach the crates. */
export const Truck: StoryObj<Omit<PickableModelProps, 'model'>> = {
  ...sceneStory({ TruckParts }, { camera: { position: [5.5, 4.5, 9], fov: 32 }, target: [0, 1.1, 0] }),
  args: { selectable: true, disabled: false },
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    story.click(centreOf(await story.find('Crate')))
    await story.expectPanelToName(['truck/Crate'])
    story.click(centreOf(await story.find('Wheel')), { shiftKey: true })
    await story.expectPanelToName(['truck/Crate', 'truck/Wheel'])
  },
}
