import { IdBufferOfHills } from '@pickable/scenes/examples/IdBufferOfHills.tsx'
import { slider } from '@pickable/scenes/manual/controls.ts'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { IdBufferView, type IdBufferViewProps } from 'react-three-pickable'
import { expect, waitFor } from 'storybook/test'
import { Vector3 } from 'three'

const meta: Meta<typeof IdBufferView> = { title: 'Debugging/IdBufferView', component: IdBufferView }
export default meta

/** Each instance has a colour of its own, and the terrain, which only occludes, is grey. Move the pointer for a readout. */
export const IdBuffer: StoryObj<IdBufferViewProps> = {
  name: 'ID Buffer',
  ...sceneStory({ IdBufferOfHills }, { camera: { position: [9, 10, 14], fov: 40 }, panels: null }),
  args: { show: 'id', opacity: 1, readout: true },
  argTypes: { opacity: slider(0, 1, 0.05) },
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('cubes')
    story.drag([new Vector3(0, 2, 0)], 0)
    await waitFor(() => expect(document.querySelector('.pickable-readout')).toHaveTextContent('(columns)'), PATIENCE)
  },
}
