import { CutOutRing } from '@pickable/scenes/examples/CutOutRing.tsx'
import { DragSelection, type DragSelectionProps } from '@pickable/scenes/examples/DragSelection.tsx'
import { LayerOverShapes } from '@pickable/scenes/examples/LayerOverShapes.tsx'
import { SphereCloud } from '@pickable/scenes/examples/SphereCloud.tsx'
import { CURSORS, slider } from '@pickable/scenes/manual/controls.ts'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import type { MovingSpheresProps } from '@pickable/scenes/MovingSpheres.tsx'
import { OUTLINE } from '@pickable/scenes/palette.ts'
import { HintPanel } from '@pickable/scenes/stage/HintPanel.tsx'
import { centreOf, driveStory } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { PickingLayer, type PickingLayerProps } from 'react-three-pickable'
import { expect, fn } from 'storybook/test'
import { Vector3, type Object3D } from 'three'

const meta: Meta<typeof PickingLayer> = {
  title: 'Picking/PickingLayer',
  component: PickingLayer,
  argTypes: {
    radius: slider(0, 32),
    alphaThreshold: slider(0, 1, 0.05),
  },
}
export default meta

/**
 * Click the shapes, and Alt-click to step to what is behind. The glass has an alpha of 0.3, so a higher `alphaThreshold`
 * lets clicks through it. `hover` and `dragSelect` bring further controls.
 */
export const Playground: StoryObj<PickingLayerProps> = {
  ...sceneStory({ LayerOverShapes }, { camera: { position: [1, 3.5, 9], fov: 35 }, target: [0, 0.9, 0] }),
  args: {
    alphaThreshold: 0.1,
    radius: 3,
    hover: false,
    cursor: 'pointer',
    multiple: true,
    dragSelect: false,
    dragSelectKey: undefined,
    cycle: 'alt',
    clearOnEscape: true,
    onPick: fn(),
  },
  argTypes: {
    cursor: { ...CURSORS, if: { arg: 'hover' } },
    dragSelect: { if: { arg: 'multiple' } },
    dragSelectKey: { if: { arg: 'dragSelect' } },
  },
  play: async ({ args, canvasElement }) => {
    const story = driveStory(canvasElement)
    story.click(centreOf(await story.find('crate')))
    await story.expectPanelToName(['crate'])
    await expect(args.onPick).toHaveBeenCalledWith(
      expect.objectContaining({ hit: expect.objectContaining({ id: 'crate' }) }),
    )
  },
}

/** Drag to select instances. The camera holds still meanwhile. */
export const MarqueeAndLasso: StoryObj<DragSelectionProps> = {
  ...sceneStory(
    { DragSelection },
    {
      camera: { position: [14, 28, 33], fov: 40 },
      target: [0, -2, 0],
      hint: 'Drag to select. Shift adds, Ctrl or Cmd toggles, Escape clears.',
    },
  ),
  args: { shape: 'lasso', dragSelectHidden: false, dragSelectMatch: 'touching' },
  argTypes: { shape: { control: 'inline-radio', options: ['lasso', 'rect'] } },
  play: async ({ canvas, canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('cubes')
    story.drag([
      new Vector3(-6, 1, -4),
      new Vector3(7, 1, -6),
      new Vector3(2, 1, 1),
      new Vector3(5, 1, 8),
      new Vector3(-5, 1, 6),
    ])
    await story.expectPanelToName(['columns'])
    await expect(canvas.getByText(/^\d\d+ items$/)).toBeVisible()
  },
}

/** fiber's raycaster takes the ring for a whole square. With `exactEvents`, the same handlers fire only on the ring. */
export const FibersOwnEvents: StoryObj<PickingLayerProps> = {
  name: "Fiber's Own Events",
  ...sceneStory(
    { CutOutRing },
    {
      camera: { position: [0, 0, 9], fov: 35 },
      aspect: 1,
      flat: true,
      panels: <HintPanel hint="Point into the hole: the ring lights up. Turn on exactEvents, and try again." />,
    },
  ),
  args: { exactEvents: false },
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('ring')
    story.drag([new Vector3()], 0)
    await story.expectToShow(OUTLINE)
  },
}

/** Every sphere is its own `<Pickable>`. A click reads the sphere's id back from the GPU, wherever it has moved to. */
export const MovingSpheres: StoryObj<MovingSpheresProps> = {
  ...sceneStory({ SphereCloud }, { camera: { position: [0, 3, 12], fov: 40 }, frameloop: 'always' }),
  args: { count: 150, speed: 1 },
  argTypes: { count: slider(30, 30_000, 30), speed: slider(0, 5, 0.1) },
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
