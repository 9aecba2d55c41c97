import { EditedRoom } from '@pickable/scenes/examples/EditedRoom.tsx'
import { GroupedTree } from '@pickable/scenes/examples/GroupedTree.tsx'
import { HugeTree } from '@pickable/scenes/examples/HugeTree.tsx'
import { WorkcellTree } from '@pickable/scenes/examples/WorkcellTree.tsx'
import { pageStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { SceneTree, type SceneTreeProps } from 'react-three-pickable/ui'
import { expect, waitFor } from 'storybook/test'

const meta: Meta<typeof SceneTree> = {
  title: 'Panels/SceneTree',
  component: SceneTree,
  argTypes: { style: { control: 'object' } },
}
export default meta

/** Click or hover in the tree or in the scene. Shift selects a range, Ctrl or Cmd toggles, and the arrow keys work. */
export const BesideTheScene: StoryObj<SceneTreeProps> = {
  ...pageStory({ WorkcellTree }),
  args: { style: { colorScheme: 'dark' } },
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole('row', { name: 'Lenses', selected: true }, PATIENCE)).toBeVisible()
  },
}

/**
 * The app holds the data, and the panels ask it for each change. Drag a row by its name into another, or cut and paste
 * it. F2 or a double click renames. The eye and the padlock show on hover, and the stools open to their instances.
 */
export const Editing: StoryObj<SceneTreeProps> = {
  ...pageStory({ EditedRoom }),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('button', { name: 'Hide Book' }, PATIENCE))
    await userEvent.click(canvas.getByRole('row', { name: 'Cup' }))
    const place = canvas.getByRole('row', { name: /^In world/ }).textContent
    await userEvent.keyboard('{Control>}x{Shift>}v{/Shift}{/Control}')
    await waitFor(() => expect(canvas.getByRole('row', { name: 'Cup' })).toHaveAttribute('aria-level', '1'), PATIENCE)
    await waitFor(() => expect(canvas.getByRole('spinbutton', { name: 'Position X' })).toHaveValue('-1.2'), PATIENCE)
    await expect(canvas.getByRole('row', { name: /^In world/ }).textContent).toBe(place)
    await expect(canvas.getByRole('row', { name: 'Book, hidden' })).toBeVisible()
    await expect(canvas.getByRole('row', { name: 'Vase, locked with Chest' })).toBeVisible()
  },
}

/**
 * One instanced mesh, whose `getItem` gives each crate a label and a group. Hover, click or hide a rack or a shelf, and
 * search for "tea" or "rack b rice".
 */
export const ItemsInGroups: StoryObj<SceneTreeProps> = {
  ...pageStory({ GroupedTree }),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('row', { name: 'Shelf 2, 1 of 8 selected' }, PATIENCE))
    await expect(await canvas.findByRole('row', { name: 'Rack A, 8 of 32 selected' }, PATIENCE)).toBeVisible()
    await userEvent.type(canvas.getByRole('searchbox'), 'tea 11')
    await expect(await canvas.findByText('1 result', {}, PATIENCE)).toBeVisible()
  },
}

/** Only the rows in view are rendered, and the tree scrolls to the selection. This one is in the light scheme. */
export const ThirtyThousandRows: StoryObj<SceneTreeProps> = {
  ...pageStory({ HugeTree }),
  args: { style: { colorScheme: 'light' } },
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole('row', { name: 'Part 20050', selected: true }, PATIENCE)).toBeVisible()
    await expect(canvas.getAllByRole('row').length).toBeLessThan(100)
  },
}
