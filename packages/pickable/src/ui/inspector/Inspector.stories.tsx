import { WorkcellInspector } from '@pickable/scenes/examples/WorkcellInspector.tsx'
import { workcellStory } from '@pickable/scenes/manual/workcellStory.ts'
import { PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Inspector, type InspectorProps } from 'react-three-pickable/ui'
import { expect } from 'storybook/test'

const meta: Meta<typeof Inspector> = {
  title: 'Panels/Inspector',
  component: Inspector,
  argTypes: { style: { control: 'object' } },
}
export default meta

/** Click something in the scene. "Part of" is the app's own field, given as `children`. */
export const WithOwnField: StoryObj<InspectorProps> = {
  ...workcellStory({ WorkcellInspector }),
  args: { style: { colorScheme: 'dark' } },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('button', { name: /^supplier/ }, PATIENCE))
    await expect(canvas.getByText('Optiline')).toBeVisible()
  },
}

/** `color-scheme` on the panel, or on anything round it, chooses light or dark. */
export const Light: StoryObj<InspectorProps> = { ...WithOwnField, args: { style: { colorScheme: 'light' } } }
