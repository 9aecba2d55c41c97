import { FirstPersonWorld } from '@pickable/scenes/examples/FirstPersonWorld.tsx'
import { Hedges, SPACING } from '@pickable/scenes/examples/Hedges.tsx'
import { OrbitWorld } from '@pickable/scenes/examples/OrbitWorld.tsx'
import { VoxelSteps } from '@pickable/scenes/examples/VoxelSteps.tsx'
import { slider } from '@pickable/scenes/manual/controls.ts'
import { pageStory, sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { OUTLINE } from '@pickable/scenes/palette.ts'
import { HintPanel } from '@pickable/scenes/stage/HintPanel.tsx'
import { driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import { BLOCK, BLOCK_NAMES } from '@pickable/scenes/voxels/blocks.ts'
import { YARD_LEVEL } from '@pickable/scenes/voxels/homestead.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Voxels, type VoxelsProps } from 'react-three-pickable/voxels'
import { expect, fn, waitFor } from 'storybook/test'
import { Vector3 } from 'three'

const meta: Meta<typeof Voxels> = { title: 'Voxels/Voxels', component: Voxels }
export default meta

type Story = StoryObj<Omit<VoxelsProps, 'grid'>>

const BLOCK_VALUES = {
  control: { type: 'select', labels: Object.fromEntries(BLOCK_NAMES.map((name) => [BLOCK[name], name])) },
  options: Object.values(BLOCK),
} as const

/** A grid with a colour for each value. A click uses `tool`, and a right click or a long press `secondaryTool`. */
export const Playground: Story = {
  ...sceneStory(
    { VoxelSteps },
    {
      camera: { position: [10, 11, 14], fov: 36 },
      aspect: 1.05,
      target: [0, 1, 0],
      panels: <HintPanel hint="Click or right-click a face to use a tool. Drag to orbit." />,
    },
  ),
  args: { tool: 'add', secondaryTool: 'remove', value: 1, highlight: OUTLINE, onEdit: fn() },
  argTypes: { value: slider(1, 5) },
  play: async ({ args, canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('steps')
    story.click(new Vector3(0.5, 4, 0.5))
    await waitFor(() => expect(args.onEdit).toHaveBeenCalledWith([{ cell: [0, 4, 0], before: 0, after: 1 }]), PATIENCE)
  },
}

/** `onEdit` reports each change in a form that `grid.revert` undoes and `grid.apply` does again. */
export const OrbitBuilder: Story = {
  ...pageStory({ OrbitWorld }),
  args: { tool: 'add', secondaryTool: 'remove', value: BLOCK.grass },
  argTypes: { value: BLOCK_VALUES },
  play: async ({ canvas, canvasElement, userEvent }) => {
    const story = driveStory(canvasElement)
    await story.find('world')
    const count = (): number => Number.parseInt(canvas.getByText(/ voxels$/).textContent)
    const before = count()
    story.click(new Vector3(15.5, YARD_LEVEL, 18.5))
    await canvas.findByText(`Added 15, ${YARD_LEVEL}, 18`, {}, PATIENCE)
    await userEvent.click(canvas.getByRole('button', { name: 'Undo' }))
    await expect(count()).toBe(before)
    await userEvent.click(canvas.getByRole('button', { name: 'Redo' }))
    await expect(count()).toBe(before + 1)
  },
}

/** Under pointer lock, the layer picks at the centre of the view. `reach` limits how far the ray builds. */
export const FirstPersonBuilder: Story = {
  ...pageStory({ FirstPersonWorld }),
  args: { tool: 'add', secondaryTool: 'remove' },
  play: async ({ canvas, canvasElement, userEvent }) => {
    const story = driveStory(canvasElement)
    await story.find('world')
    await userEvent.keyboard('{w>}')
    await waitFor(() => expect(story.cameraPosition().z).toBeLessThan(22.4), PATIENCE)
    await userEvent.keyboard('{/w}')
    // Only a real click can lock the pointer, so this one goes where the crosshair is.
    story.click(story.cameraPosition().clone().setZ(15))
    await canvas.findByText(`Added 13, ${YARD_LEVEL + 1}, 15`, {}, PATIENCE)
  },
}

/** One grid, drawn twice. Aim at a gap in the leaves: depth finds the wall behind, and the ray stops at the leaves. */
export const DepthAndRay: Story = {
  ...pageStory({ Hedges }),
  args: { highlight: OUTLINE, reach: 4096 },
  argTypes: { reach: { control: { type: 'number', min: 1 } } },
  play: async ({ canvas, canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('ray')
    const expectThroughGap = async (x: number, name: string, found: RegExp): Promise<void> => {
      story.drag([new Vector3(x, 1.5, 2)], 0)
      await waitFor(() => expect(canvas.getByRole('region', { name })).toHaveTextContent(found), PATIENCE)
    }
    await expectThroughGap(SPACING - 0.5, 'Right: by ray', /leaves at -1, 1, 1/)
    await expectThroughGap(0.5 - SPACING, 'Left: by depth', /stone at -?\d, 1, -1/)
  },
}
