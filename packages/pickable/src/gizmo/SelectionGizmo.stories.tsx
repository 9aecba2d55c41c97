import { MovedCrates } from '@pickable/scenes/examples/MovedCrates.tsx'
import type { MovedCratesProps } from '@pickable/scenes/examples/MovedCrates.tsx'
import { slider } from '@pickable/scenes/manual/controls.ts'
import { pageStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { centreOf, driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { SelectionGizmo } from 'react-three-pickable/gizmo'
import { expect, userEvent, waitFor, within } from 'storybook/test'
import { Vector3 } from 'three'

const meta: Meta<typeof SelectionGizmo> = { title: 'Picking/SelectionGizmo', component: SelectionGizmo }
export default meta

/** The handles follow the selection. `onEnd` gives one undo step for each drag, and `frameSelection` zooms to it. */
export const WithUndo: StoryObj<MovedCratesProps> = {
  ...pageStory({ MovedCrates }),
  args: {
    mode: 'translate',
    space: 'world',
    pivot: 'center',
    axes: 'xyz',
    constrain: 'none',
    size: 1,
    translationSnap: 0,
    rotationSnap: 0,
    scaleSnap: 0,
  },
  argTypes: {
    space: { if: { arg: 'mode', neq: 'scale' } },
    axes: { control: 'select', options: ['xyz', 'xz', 'xy', 'yz', 'x', 'y', 'z'] },
    constrain: { control: 'inline-radio', options: ['none', 'same height', 'one unit at most'] },
    size: slider(0.5, 2, 0.1),
    translationSnap: { ...slider(0, 2, 0.25), if: { arg: 'mode', eq: 'translate' } },
    rotationSnap: { ...slider(0, 1.5, 0.05), if: { arg: 'mode', eq: 'rotate' } },
    scaleSnap: { ...slider(0, 1, 0.05), if: { arg: 'mode', eq: 'scale' } },
  },
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const crate = await story.find('crate')
    const start = centreOf(crate)
    story.drag([new Vector3(-1.3, 0.5, 1), new Vector3(-2.3, 0.5, 1)])
    await expect(centreOf(crate).x).toBeCloseTo(start.x - 1)
    const undo = within(canvasElement).getByRole('button', { name: 'Undo' })
    await waitFor(() => expect(undo).toBeEnabled(), PATIENCE)
    await userEvent.click(undo)
    await expect(centreOf(crate).x).toBeCloseTo(start.x)
  },
}
