import { OUTLINE } from '@pickable/scenes/palette.ts'
import { Stage } from '@pickable/scenes/stage/Stage.tsx'
import { driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import { BLOCK, BLOCK_NAMES } from '@pickable/scenes/voxels/blocks.ts'
import { BuilderPanel } from '@pickable/scenes/voxels/BuilderPanel.tsx'
import { FirstPersonStage } from '@pickable/scenes/voxels/FirstPersonStage.tsx'
import { Flight } from '@pickable/scenes/voxels/Flight.tsx'
import { hedge } from '@pickable/scenes/voxels/hedge.ts'
import { homestead, YARD_LEVEL } from '@pickable/scenes/voxels/homestead.ts'
import { useBlockAtlas } from '@pickable/scenes/voxels/useBlockAtlas.ts'
import { useEditHistory } from '@pickable/scenes/voxels/useEditHistory.ts'
import { VoxelReadout } from '@pickable/scenes/voxels/VoxelReadout.tsx'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState, type ReactElement } from 'react'
import { PickingLayer, PickingProvider } from 'react-three-pickable'
import { Voxels, type VoxelHit, type VoxelsProps } from 'react-three-pickable/voxels'
import { expect, waitFor } from 'storybook/test'
import { Vector3 } from 'three'

type Args = Omit<VoxelsProps, 'grid'>
type Story = StoryObj<Args>

const TOOLS = ['add', 'remove', 'paint']

const meta: Meta<typeof Voxels> = {
  title: 'Voxels',
  component: Voxels,
  argTypes: {
    method: { control: 'inline-radio', options: ['depth', 'ray'] },
    tool: { control: 'inline-radio', options: TOOLS },
    secondaryTool: { control: 'inline-radio', options: TOOLS },
    value: {
      control: { type: 'select', labels: Object.fromEntries(BLOCK_NAMES.map((name) => [BLOCK[name], name])) },
      options: Object.values(BLOCK),
    },
    reach: { control: { type: 'range', min: 1, max: 64 } },
    highlight: { control: 'color' },
  },
}
export default meta

function OrbitWorld(args: Args): ReactElement {
  const [grid] = useState(homestead)
  const atlas = useBlockAtlas()
  const history = useEditHistory(grid)
  const hint = `Click to ${args.tool}, right-click to ${args.secondaryTool}. Drag to orbit.`
  return (
    <PickingProvider>
      <Stage
        frameloop="demand"
        camera={{ position: [40, 30, 50], fov: 36 }}
        target={[14, 4, 14]}
        panels={<BuilderPanel grid={grid} history={history} hint={hint} />}
      >
        <PickingLayer hover />
        <Voxels {...args} name="world" grid={grid} atlas={atlas} onEdit={history.record} />
      </Stage>
    </PickingProvider>
  )
}

/** `onEdit` reports each change in a form that `grid.revert` undoes and `grid.apply` does again. */
export const OrbitBuilder: Story = {
  args: { tool: 'add', secondaryTool: 'remove', value: BLOCK.planks, method: 'depth', highlight: OUTLINE },
  render: (args) => <OrbitWorld {...args} />,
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

function FirstPersonWorld(args: Args): ReactElement {
  const [grid] = useState(homestead)
  const atlas = useBlockAtlas()
  const history = useEditHistory(grid)
  const hint = `W, A, S and D move; E rises and Q sinks. Click to ${args.tool}, right-click to ${args.secondaryTool}. Escape frees the pointer.`
  return (
    <PickingProvider>
      <FirstPersonStage
        camera={{ position: [13.5, YARD_LEVEL + 1.5, 22.5], rotation: [0, 0, 0], fov: 65 }}
        panels={<BuilderPanel grid={grid} history={history} hint={hint} />}
      >
        <PickingLayer hover />
        <Flight grid={grid} />
        <Voxels {...args} name="world" grid={grid} atlas={atlas} onEdit={history.record} />
      </FirstPersonStage>
    </PickingProvider>
  )
}

/** Under pointer lock, the layer picks at the centre of the view. `reach` limits how far the ray builds. */
export const FirstPersonBuilder: Story = {
  args: { tool: 'add', secondaryTool: 'remove', value: BLOCK.stone, method: 'ray', reach: 12 },
  render: (args) => <FirstPersonWorld {...args} />,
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

const SPACING = 2.6
const EYE = new Vector3(0, 2.5, 13)

function Hedges(args: Args): ReactElement {
  const [grid] = useState(hedge)
  const atlas = useBlockAtlas()
  const [byDepth, setByDepth] = useState<VoxelHit | null>(null)
  const [byRay, setByRay] = useState<VoxelHit | null>(null)
  const panels = (
    <>
      <VoxelReadout title="Left: by depth" voxel={byDepth} hint="It sees through the gaps in leaves and glass." />
      <VoxelReadout title="Right: by ray" voxel={byRay} hint="It takes every voxel as solid." />
    </>
  )
  const shared = { ...args, grid, atlas, selectable: false }
  return (
    <PickingProvider>
      <Stage frameloop="demand" camera={{ position: EYE.toArray(), fov: 40 }} target={[0, 1.5, 0]} panels={panels}>
        <PickingLayer hover />
        <Voxels {...shared} name="depth" method="depth" position-x={-SPACING} onVoxelHover={setByDepth} />
        <Voxels {...shared} name="ray" method="ray" position-x={SPACING} onVoxelHover={setByRay} />
      </Stage>
    </PickingProvider>
  )
}

/** One grid, drawn twice. Aim at a gap in the leaves: depth finds the wall behind, and the ray stops at the leaves. */
export const DepthAndRay: Story = {
  args: { highlight: OUTLINE },
  parameters: { controls: { include: ['highlight', 'reach'] } },
  render: (args) => <Hedges {...args} />,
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
