import { WorkcellInspector } from '@pickable/scenes/examples/WorkcellInspector.tsx'
import { WorkcellTransform } from '@pickable/scenes/examples/WorkcellTransform.tsx'
import { pageStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Inspector, type InspectorProps } from 'react-three-pickable/ui'
import { expect, waitFor } from 'storybook/test'

const meta: Meta<typeof Inspector> = {
  title: 'Panels/Inspector',
  component: Inspector,
  argTypes: { style: { control: 'object' } },
}
export default meta

/** Click something in the scene. "Part of" is the app's own field, given as `children`. */
export const WithOwnField: StoryObj<InspectorProps> = {
  ...pageStory({ WorkcellInspector }),
  args: { style: { colorScheme: 'dark' } },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('button', { name: /^supplier/ }, PATIENCE))
    await expect(canvas.getByText('Optiline')).toBeVisible()
  },
}

/**
 * With `onTransformsChange`, type a number or step it with the arrow keys. Shift-click more crates to edit them
 * together. A joint's transform only shows.
 */
export const EditableTransform: StoryObj<InspectorProps> = {
  ...pageStory({ WorkcellTransform }),
  play: async ({ canvas, userEvent }) => {
    await userEvent.tripleClick(await canvas.findByRole('spinbutton', { name: 'Position Y' }, PATIENCE))
    await userEvent.keyboard('0.5{Enter}')
    await waitFor(() => expect(canvas.getByRole('row', { name: /^In world/ })).toHaveTextContent('0.75'), PATIENCE)
  },
}

/** `color-scheme` on the panel, or on anything round it, chooses light or dark. */
export const Light: StoryObj<InspectorProps> = { ...WithOwnField, args: { style: { colorScheme: 'light' } } }
