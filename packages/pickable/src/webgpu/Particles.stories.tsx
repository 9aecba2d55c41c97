import { PickableStars } from '@pickable/scenes/examples/PickableStars.tsx'
import { slider } from '@pickable/scenes/manual/controls.ts'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { OUTLINE } from '@pickable/scenes/palette.ts'
import { HoverPanel } from '@pickable/scenes/stage/HoverPanel.tsx'
import { SelectionPanel } from '@pickable/scenes/stage/SelectionPanel.tsx'
import { driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { Vector2, Vector3 } from 'three'
import type { BufferAttribute, WebGPURenderer } from 'three/webgpu'

/** The way to the buffer that the compute shader writes. */
type Stars = { material: { positionNode: { node: { value: BufferAttribute } } } }

const meta: Meta = {
  title: 'Picking/Compute particles',
  tags: ['!autodocs'],
}
export default meta

/**
 * 100,000 stars whose places a compute shader writes, so a raycaster has nothing to test. Each is hovered, selected and
 * outlined by itself, and the material needs no set-up for it.
 */
export const Galaxy: StoryObj<{ speed: number }> = {
  ...sceneStory(
    { PickableStars },
    {
      camera: { position: [0, 6.6, 8.6], fov: 38 },
      target: [0, -0.5, 0],
      aspect: 1.6,
      needs: { renderer: 'webgpu', because: 'WebGLRenderer has no compute shaders.' },
      panels: (
        <>
          <HoverPanel />
          <SelectionPanel hint="Time stops while you point at a star. Click to select it, or hold Shift and draw round many." />
        </>
      ),
    },
  ),
  args: { speed: 1 },
  argTypes: { speed: slider(0, 5, 0.1) },
  play: async ({ canvas, canvasElement, step }) => {
    const story = driveStory(canvasElement)
    const { material } = (await story.find('stars')) as unknown as Stars
    // Near the core, where some star is always within reach. A glowing one is up to 20 pixels across.
    const aim = new Vector3(0.7, 0, 0.5)
    const pixelsBetween = (a: number[], b: number[]): number =>
      new Vector2(...a).distanceTo(new Vector2(...b)) / devicePixelRatio
    const panel = (name: string): HTMLElement => canvas.getByRole('region', { name })
    let star: { index: number; pixel: number[] }

    const expectRing = async (color: string): Promise<void> => {
      const ring = await story.pixelsIn(color)
      await expect(ring.length).toBeGreaterThan(30)
      await expect(Math.max(...ring.map((pixel) => pixelsBetween(pixel, star.pixel)))).toBeLessThan(24)
    }

    await step('The hovered star is one that the compute shader has put under the pointer', async () => {
      story.drag([aim], 0)
      await story.withoutFrames(() =>
        waitFor(() => expect(panel('Under the pointer')).toHaveTextContent(/stars, item \d+/), PATIENCE),
      )
      await waitFor(async () => {
        const index = Number(/\d+/.exec(panel('Under the pointer').textContent))
        const buffer = material.positionNode.node.value
        const floats = new Float32Array(
          await (story.renderer() as unknown as WebGPURenderer).getArrayBufferAsync(buffer),
        )
        star = { index, pixel: story.pixelOf(new Vector3().fromArray(floats, index * buffer.itemSize)) }
        await expect(pixelsBetween(star.pixel, story.pixelOf(aim))).toBeLessThan(16)
        await expectRing('#4ade80')
        await expect(panel('Under the pointer')).toHaveTextContent(new RegExp(`item ${index}$`))
      }, PATIENCE)
    })
    await step('A click selects that star, and outlines it alone', async () => {
      story.click(aim)
      await story.expectPanelToName(['stars'])
      await expect(canvas.getByText(`item ${star.index}`)).toBeVisible()
      await waitFor(() => expectRing(OUTLINE), PATIENCE)
    })
    story.leave()
  },
}
