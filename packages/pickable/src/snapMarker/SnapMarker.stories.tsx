import { SnappedRuler } from '@pickable/scenes/examples/SnappedRuler.tsx'
import { slider } from '@pickable/scenes/manual/controls.ts'
import { pageStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { SnapMarker, type SnapMarkerProps } from 'react-three-pickable'
import { expect, within } from 'storybook/test'
import { Vector3 } from 'three'

const meta: Meta<typeof SnapMarker> = { title: 'Picking/SnapMarker', component: SnapMarker }
export default meta

/** The layer's `snap` moves each hit to a corner or an edge, and the marker shows where. */
export const Measuring: StoryObj<Omit<SnapMarkerProps, 'hit'>> = {
  ...pageStory({ SnappedRuler }),
  args: { size: 12, color: '#22c55e' },
  argTypes: { size: slider(6, 40) },
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('cube')
    story.click(new Vector3(-0.52, 0.52, -0.5))
    story.click(new Vector3(0.48, -0.48, 0.5))
    await expect(await within(canvasElement).findByText('1.732 m', {}, PATIENCE)).toBeVisible()
    story.drag([new Vector3(0.1, 0.48, 0.5)], 0)
  },
}
