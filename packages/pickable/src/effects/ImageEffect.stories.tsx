import { TwoEffects } from '@pickable/scenes/examples/TwoEffects.tsx'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { OUTLINE } from '@pickable/scenes/palette.ts'
import { driveStory } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { ImageEffect } from 'react-three-pickable'
import { expect } from 'storybook/test'

const meta: Meta<typeof ImageEffect> = { title: 'Effects/ImageEffect', component: ImageEffect }
export default meta

/**
 * Two effects of a few lines each. The control sets the mosaic's `order`: at 1 it runs after the scanlines. The
 * outline follows both and stays sharp.
 */
export const EffectChain: StoryObj<{ order?: number }> = {
  ...sceneStory(
    { TwoEffects },
    {
      camera: { position: [1, 3.5, 9], fov: 35 },
      target: [0, 0.9, 0],
      defaultSelection: [{ id: 'crate' }],
      needs: { renderer: 'webgl', because: 'its effects are GLSL. NodeImageEffect takes TSL.' },
    },
  ),
  args: { order: 0 },
  argTypes: { order: { control: 'inline-radio', options: [0, 1] } },
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.expectToShow(OUTLINE)
    // The top left corner is plain background, until the scanlines shade its rows.
    const { data, width } = await story.picture()
    const blues = Array.from({ length: 8 }, (_, row) => data[row * width * 4 + 2])
    await expect(new Set(blues).size).toBeGreaterThan(2)
  },
}
