import { CutMachine, type CutMachineProps } from '@pickable/scenes/examples/CutMachine.tsx'
import { FloorPlan } from '@pickable/scenes/examples/FloorPlan.tsx'
import { slider } from '@pickable/scenes/manual/controls.ts'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { OUTLINE } from '@pickable/scenes/palette.ts'
import { driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Section } from 'react-three-pickable'
import { expect, waitFor } from 'storybook/test'
import { Vector3 } from 'three'

const meta: Meta<typeof Section> = { title: 'Effects/Section', component: Section }
export default meta

/**
 * Click a cut face to select its solid. Holes stay open, and the bolts show inside the base that they overlap.
 * Set `except` to `selection` to keep what you select whole.
 */
export const Playground: StoryObj<CutMachineProps> = {
  ...sceneStory(
    { CutMachine },
    { camera: { position: [3, 2.5, 8], fov: 35 }, target: [0, -0.3, 0], defaultSelection: [{ id: 'wheel' }] },
  ),
  args: { cut: 'front', constant: 0, of: 'all', except: undefined, caps: true },
  argTypes: {
    cut: {
      description: 'Which planes this example passes as `plane`.',
      control: 'inline-radio',
      options: ['front', 'top', 'slanted', 'front and top'],
    },
    constant: { description: 'The `constant` of each of those planes.', ...slider(-1.5, 1.5, 0.05) },
    caps: { control: 'inline-radio', options: [true, false, 'crimson'] },
  },
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('base')
    await story.expectToShow(OUTLINE)
    // Points on the plane. Uncut, the front of the housing or the wheel would hide all but the last.
    const caps = [
      ['housing', -0.6, 0.85],
      ['shaft', 1.3, 0],
      ['bearing', -0.6, -0.46],
      ['wheel', 1.3, -0.36],
      ['bolts', 2.1, -1.45],
    ] as const
    for (const [id, x, y] of caps) {
      story.click(new Vector3(x, y, 0))
      await story.expectPanelToName([id])
    }
  },
}

/** One merged mesh, with caps of one colour. Each wall has its own cap, which hovers and selects that wall. */
export const AFloorPlan: StoryObj<{ height: number }> = {
  ...sceneStory({ FloorPlan }, { camera: { position: [5, 13, 11], fov: 35 }, target: [0, 1.2, 0] }),
  args: { height: 2.9 },
  argTypes: { height: slider(0, 6.6, 0.05) },
  play: async ({ canvasElement, args }) => {
    const story = driveStory(canvasElement)
    await story.find('building')
    const onCap = new Vector3(1.6, args.height, -0.8)
    await waitFor(async () => {
      const [{ data, width }, [x, y]] = [await story.picture(), story.pixelOf(onCap)]
      const [red, green] = data.slice(4 * (y * width + x))
      await expect(red).toBeGreaterThan(2 * green!)
    }, PATIENCE)
    story.click(onCap)
    await story.expectPanelToName(['building'])
    await expect(canvasElement).toHaveTextContent('2004')
  },
}
