import { PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { EffectChain } from '../effects/ImageEffect.stories.tsx'
import { PosedPuppet } from '../joints/JointDragging.stories.tsx'
import { Playground } from '../react/Outline.stories.tsx'
import { CanvasAndDom } from '../react/PickingProvider.stories.tsx'
import { DepthAndRay } from '../voxels/Voxels.stories.tsx'

/** Tests only: other stories, played with the toolbar's switch turned. */
const meta: Meta = {
  title: 'Renderer switch',
  tags: ['!dev', '!autodocs'],
  globals: { renderer: 'webgpu' },
  parameters: { says: /^WebGPURenderer on WebGPU$/ },
  // Storybook's own build takes `play` away. If that reached Vitest, every story would pass unplayed.
  async beforeEach() {
    await expect(typeof Playground.play).toBe('function')
  },
  afterEach: ({ canvas, parameters }) =>
    waitFor(() => expect(canvas.getByRole('note', { name: 'Renderer' })).toHaveTextContent(parameters.says), PATIENCE),
}
export default meta

export const Outlines: StoryObj = { ...Playground }

export const OwnCanvas: StoryObj = { ...CanvasAndDom }

export const JointDrag: StoryObj = { ...PosedPuppet }

export const Voxels: StoryObj = { ...DepthAndRay }

export const Fallback: StoryObj = {
  ...Playground,
  globals: { renderer: 'fallback' },
  parameters: { says: /^WebGPURenderer on its WebGL2 fallback$/ },
}

export const StaysOnWebGl: StoryObj = {
  ...EffectChain,
  parameters: { ...EffectChain.parameters, says: /^WebGLRenderer This story needs this renderer/ },
}
