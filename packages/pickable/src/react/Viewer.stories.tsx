import { TruckViewer } from '@pickable/scenes/examples/TruckViewer.tsx'
import { pageStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { centreOf, driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'

const meta: Meta = { title: 'Tutorial', tags: ['!autodocs'] }
export default meta

/** A tree, hover, isolate, x-ray, zoom to selection and a move gizmo. */
export const Viewer: StoryObj = {
  ...pageStory({ TruckViewer }),
  play: async ({ canvas, canvasElement, userEvent }) => {
    const story = driveStory(canvasElement)
    const wheel = centreOf(await story.find('Wheel'))
    story.click(wheel)
    await canvas.findByRole('row', { name: /Wheel/, selected: true }, PATIENCE)
    await userEvent.click(canvas.getByRole('button', { name: 'X-ray' }))
    const distance = story.cameraPosition().distanceTo(wheel)
    await userEvent.click(canvas.getByRole('button', { name: 'Zoom to selection' }))
    await waitFor(() => expect(story.cameraPosition().distanceTo(wheel)).toBeLessThan(distance / 2), PATIENCE)
  },
}
