import { BoxedFurniture } from '@pickable/scenes/examples/BoxedFurniture.tsx'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { centreOf, driveStory } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { PickBounds, type PickBoundsProps } from 'react-three-pickable'

const meta: Meta<typeof PickBounds> = { title: 'Debugging/PickBounds', component: PickBounds }
export default meta

/** With `proxy="bounds"`, a click between a chair's legs selects it. The outline still follows the real shape. */
export const BoundsProxies: StoryObj<PickBoundsProps> = {
  ...sceneStory({ BoxedFurniture }, { camera: { position: [3, 4, 8], fov: 40 }, aspect: 1.25, target: [0, 0.8, 0] }),
  args: { of: 'all', color: '#3b82f6' },
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    story.click(centreOf(await story.find('right chair')).setY(0.3))
    await story.expectPanelToName(['right chair'])
  },
}
