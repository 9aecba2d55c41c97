import { HugeTree } from '@pickable/scenes/examples/HugeTree.tsx'
import { WorkcellTree } from '@pickable/scenes/examples/WorkcellTree.tsx'
import { pageStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { workcellStory } from '@pickable/scenes/manual/workcellStory.ts'
import { PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { SceneTree, type SceneTreeProps } from 'react-three-pickable/ui'
import { expect } from 'storybook/test'

const meta: Meta<typeof SceneTree> = {
  title: 'Panels/SceneTree',
  component: SceneTree,
  argTypes: { style: { control: 'object' } },
}
export default meta

/** Click or hover in the tree or in the scene. Shift selects a range, Ctrl or Cmd toggles, and the arrow keys work. */
export const BesideTheScene: StoryObj<SceneTreeProps> = {
  ...workcellStory({ WorkcellTree }),
  args: { 'aria-label': 'Workcell', style: { colorScheme: 'dark' } },
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole('row', { name: 'Lenses', selected: true }, PATIENCE)).toBeVisible()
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
