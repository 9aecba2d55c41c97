import { NodeEffects } from '@pickable/scenes/examples/NodeEffects.tsx'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { OUTLINE } from '@pickable/scenes/palette.ts'
import { centreOf, driveStory } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { NodeImageEffect } from 'react-three-pickable/webgpu'
import { expect } from 'storybook/test'

const meta: Meta<typeof NodeImageEffect> = {
  title: 'Effects/NodeImageEffect',
  component: NodeImageEffect,
}
export default meta

/**
 * Two effects of one line each, and `bloom` from three's addons. The control sets the mosaic's `order`: at 1 it runs
 * after the scanlines. The outline follows them all and stays sharp.
 */
export const EffectChain: StoryObj<{ order?: number; glow?: boolean }> = {
  ...sceneStory(
    { NodeEffects },
    {
      camera: { position: [1, 3.5, 9], fov: 35 },
      target: [0, 0.9, 0],
      defaultSelection: [{ id: 'crate' }],
      needs: { renderer: 'webgpu', because: 'its effects are TSL. ImageEffect takes GLSL.' },
    },
  ),
  args: { order: 0, glow: true },
  argTypes: { order: { control: 'inline-radio', options: [0, 1] } },
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const crate = centreOf(await story.find('crate'))
    await story.expectToShow(OUTLINE)
    const { data, width } = await story.picture()
    const greenAt = (x: number, y: number): number => data[(y * width + x) * 4 + 1]!
    // The top left corner is plain background, until the scanlines shade its rows.
    await expect(new Set(Array.from({ length: 8 }, (_, y) => greenAt(0, y))).size).toBeGreaterThan(2)
    // So is the sky over the crate, until the glow reaches it.
    const [x, y] = story.pixelOf(crate.setY(1.6))
    await expect(greenAt(x, y)).toBeGreaterThan(greenAt(0, y) + 5)
  },
}
