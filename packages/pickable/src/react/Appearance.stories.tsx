import { HeatedColumns } from '@pickable/scenes/examples/HeatedColumns.tsx'
import { RestyledShapes } from '@pickable/scenes/examples/RestyledShapes.tsx'
import { slider } from '@pickable/scenes/manual/controls.ts'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { centreOf, driveStory } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Appearance, type AppearanceProps } from 'react-three-pickable'
import { expect } from 'storybook/test'
import { Vector3 } from 'three'

const meta: Meta<typeof Appearance> = {
  title: 'Effects/Appearance',
  component: Appearance,
  argTypes: { opacity: slider(0, 1, 0.05), color: { control: 'color' } },
}
export default meta

/**
 * What you click turns into a pink ghost. For an x-ray, set `of` to `all` and `except` to `selection`. Then turn on
 * `hidden` to isolate the selection.
 */
export const Playground: StoryObj<AppearanceProps> = {
  ...sceneStory(
    { RestyledShapes },
    { camera: { position: [1, 3.5, 9], fov: 35 }, target: [0, 0.9, 0], defaultSelection: [{ id: 'knot' }] },
  ),
  args: { of: 'selection', except: undefined, opacity: 0.5, color: '#f472b6', hidden: false, pickThrough: false },
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    story.click(centreOf(await story.find('crate')))
    await story.expectPanelToName(['crate'])
  },
}

/** One InstancedMesh with one material. Functions colour it by heat and fade the cold, and what you click is hidden. */
export const ByIndex: StoryObj = {
  ...sceneStory({ HeatedColumns }, { camera: { position: [4, 11, 9], fov: 35 }, aspect: 1.1 }),
  play: async ({ canvas, canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('cubes')
    story.click(new Vector3(-2.5, 0.5, 2.5))
    await expect(await canvas.findByText(/columns/, {}, { timeout: 30_000 })).toBeVisible()
  },
}
