import { WorkshopViewer } from '@pickable/scenes/examples/WorkshopViewer.tsx'
import { pageStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { centreOf, driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'

const meta: Meta = { title: 'Model viewer', tags: ['!autodocs'] }
export default meta

/** The view, the tree, the inspector and the gizmo share one selection. */
export const ModelViewer: StoryObj = {
  name: 'Model viewer',
  ...pageStory({ WorkshopViewer }),
  play: async ({ canvas, canvasElement, userEvent }) => {
    await canvas.findByRole('row', { name: /^Cab/, selected: true }, PATIENCE)
    const story = driveStory(canvasElement)
    const cab = await story.find('Cab')
    const start = centreOf(cab)
    // Along the gizmo's upward arrow.
    story.drag([0.5, 1.5].map((up) => start.clone().setY(start.y + up)))
    await waitFor(() => expect(centreOf(cab).y).toBeCloseTo(start.y + 1, 1), PATIENCE)
    const undo = canvas.getByRole('button', { name: 'Undo' })
    await waitFor(() => expect(undo).toBeEnabled(), PATIENCE)
    await userEvent.click(undo)
    await expect(centreOf(cab).y).toBeCloseTo(start.y)

    await userEvent.click(canvas.getByRole('button', { name: 'Select' }))
    const wheel = centreOf(await story.find('Wheel'))
    story.click(wheel)
    await canvas.findByRole('row', { name: /Wheel/, selected: true }, PATIENCE)
    await expect(canvas.getByLabelText('Inspector')).toHaveTextContent('45')
  },
}
