import { KindGallery } from '@pickable/scenes/gallery/KindGallery.tsx'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'

const meta: Meta = {
  title: 'Picking/What can be picked',
  tags: ['!autodocs'],
  parameters: { docs: { codePanel: false } },
}
export default meta

/**
 * Whatever the GPU draws can be picked, with no set-up for any material. The colours of each scene say what is drawn
 * on a pixel, and a cross marks where the chosen method names something else. Switch to three's `Raycaster` to compare.
 */
export const Gallery: StoryObj = {
  render: () => <KindGallery />,
  play: async ({ canvas, userEvent, step }) => {
    const expectResult = (text: RegExp): Promise<void> =>
      waitFor(() => expect(canvas.getByLabelText('Result')).toHaveTextContent(text), { timeout: 30_000 })

    await step('The picker is right on every sampled pixel of a displaced surface', async () => {
      await userEvent.click(canvas.getByRole('button', { name: 'Displacement map' }))
      await expectResult(/^Picker: 0 wrong of \d{3}/)
    })
    await step('The Raycaster knows only the flat geometry', async () => {
      await userEvent.click(canvas.getByRole('radio', { name: 'Raycaster' }))
      await expectResult(/^Raycaster: [1-9]\d+ wrong/)
    })
  },
}
