import { TwoAnswers } from '@pickable/scenes/examples/TwoAnswers.tsx'
import { pageStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import { pointOnStalk, STALKS } from '@pickable/scenes/Stalk.tsx'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { Vector3 } from 'three'

const meta: Meta = {
  title: 'Picking/Beside the Raycaster',
  tags: ['!autodocs'],
  parameters: { needs: { renderer: 'webgl', because: 'its shader is GLSL.' } },
}
export default meta

/** One pointer on two copies of a scene that a vertex shader bends. */
export const BesideTheRaycaster: StoryObj = {
  name: 'Beside the Raycaster',
  ...pageStory({ TwoAnswers }),
  play: async ({ canvas, canvasElement, userEvent }) => {
    const story = driveStory(canvasElement)
    await userEvent.click(canvas.getByRole('button', { name: 'Pause' }))
    const mesh = await story.find('Green')
    const { properties } = story.renderer()
    const { uniforms } = properties.get(Reflect.get(mesh, 'material')) as { uniforms: { seconds: { value: number } } }
    // The height at which the stalk is furthest from its geometry.
    const { x, y } = [1.6, 2, 2.4, 2.8]
      .map((height) => pointOnStalk(STALKS[2]!, height, uniforms.seconds.value))
      .reduce((a, b) => (Math.abs(a.x) > Math.abs(b.x) ? a : b))
    story.drag([mesh.localToWorld(new Vector3(x, y, 0))], 0)
    await waitFor(async () => {
      await expect(canvas.getByRole('region', { name: 'react-three-pickable' })).toHaveTextContent('✓ Green')
      await expect(canvas.getByRole('region', { name: "three's Raycaster" })).toHaveTextContent('✗')
    }, PATIENCE)
  },
}
