import { MovingSpheres as Spheres } from '@pickable/scenes/MovingSpheres.tsx'
import { OUTLINE } from '@pickable/scenes/palette.ts'
import { SelectionPanel } from '@pickable/scenes/stage/SelectionPanel.tsx'
import { Stage } from '@pickable/scenes/stage/Stage.tsx'
import { centreOf, driveStory } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Outline, PickingLayer, PickingProvider } from 'react-three-pickable'
import { expect } from 'storybook/test'
import type { Object3D } from 'three'

interface Args {
  count: number
  speed: number
}

const meta: Meta<Args> = {
  title: 'PickingLayer',
  args: { count: 300, speed: 1 },
  argTypes: {
    count: { control: { type: 'range', min: 30, max: 30_000, step: 30 } },
    speed: { control: { type: 'range', min: 0, max: 5, step: 0.1 } },
  },
}
export default meta

/** Every sphere is its own `<Pickable>`. A click reads the sphere's id back from the GPU, wherever it has moved to. */
export const MovingSpheres: StoryObj<Args> = {
  render: ({ count, speed }) => (
    <PickingProvider>
      <Stage camera={{ position: [0, 3, 12], fov: 40 }} panels={<SelectionPanel />}>
        <PickingLayer />
        <Spheres count={count} speed={speed} />
        <Outline color={OUTLINE} width={3} />
      </Stage>
    </PickingProvider>
  ),
  play: async ({ args, canvasElement }) => {
    const story = driveStory(canvasElement)
    const spheres = (await story.find('spheres')).getObjectsByProperty('isMesh', true)
    await expect(spheres.length).toBe(args.count)

    // The spheres are of one size, so nothing covers the centre of the nearest.
    const distance = (sphere: Object3D): number => sphere.position.distanceTo(story.cameraPosition())
    const nearest = spheres.reduce((best, sphere) => (distance(sphere) < distance(best) ? sphere : best))
    story.click(centreOf(nearest))
    await story.expectPanelToName([nearest.name])
  },
}
