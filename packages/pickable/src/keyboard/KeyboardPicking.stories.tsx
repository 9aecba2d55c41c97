import { KeyboardShelf } from '@pickable/scenes/examples/KeyboardShelf.tsx'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { KeyboardPicking } from 'react-three-pickable'

const meta: Meta<typeof KeyboardPicking> = { title: 'Picking/KeyboardPicking', component: KeyboardPicking }
export default meta

const hint =
  'Tab to the view. Arrows move, and Enter selects. Page Up goes to the parent, and Page Down behind. Or type a name.'

/** The blue line is the hover, which follows the keys. Something is hidden behind the lemons. */
export const Shelf: StoryObj = {
  ...sceneStory({ KeyboardShelf }, { camera: { position: [0, 0, 9], fov: 35 }, hint }),
  play: async ({ canvas, canvasElement, userEvent }) => {
    const story = driveStory(canvasElement)
    await story.find('Lemons')
    canvas.getByRole('listbox', { name: 'Pantry' }).focus()
    await userEvent.keyboard('sug')
    await canvas.findByRole('option', { name: 'Sugar' }, PATIENCE)
    await story.expectToShow('#2563eb')
    await userEvent.keyboard('{End}{ArrowLeft}{PageDown}{Enter}')
    await story.expectPanelToName(['Biscuits'])
  },
}
