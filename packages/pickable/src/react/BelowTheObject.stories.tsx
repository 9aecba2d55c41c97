import { BrushedScatter } from '@pickable/scenes/examples/BrushedScatter.tsx'
import { MergedBuilding } from '@pickable/scenes/examples/MergedBuilding.tsx'
import { PaintedFigure } from '@pickable/scenes/examples/PaintedFigure.tsx'
import { TerrainWalker } from '@pickable/scenes/examples/TerrainWalker.tsx'
import { pageStory, sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { HintPanel } from '@pickable/scenes/stage/HintPanel.tsx'
import { driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor, within } from 'storybook/test'
import { Vector3, type CanvasTexture, type Mesh, type MeshStandardMaterial } from 'three'

/** A hit can say more than which object it is on: its triangle and uv, or one wall of a merged mesh. See [Surfaces](?path=/docs/guides-surfaces--docs). */
const meta: Meta = { title: 'Picking/Below the object' }
export default meta

/** `surface` gives the texture coordinates under the pointer, on the figure as it is posed in that frame. */
export const PaintingByUv: StoryObj = {
  name: 'Painting By UV',
  ...sceneStory(
    { PaintedFigure },
    {
      camera: { position: [0, 0.5, 9], fov: 35 },
      frameloop: 'always',
      panels: <HintPanel hint="Move the pointer over the figure, or tap it, to paint." />,
    },
  ),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const { material } = (await story.find('figure')) as Mesh
    const { image } = (material as MeshStandardMaterial).map as CanvasTexture
    const isPainted = (): boolean =>
      image.getContext('2d')!.getImageData(0, 0, image.width, image.height).data.includes(0x3f)
    await story.withoutFrames(async () => {
      for (const y of [0.4, 0.2, 0, -0.2]) story.click(new Vector3(0.15, y, 0.6))
      await waitFor(() => expect(isPainted()).toBe(true), PATIENCE)
    })
  },
}

/** The building is one mesh. `indexBy` names the attribute that numbers its walls and slabs. */
export const WallsOfOneMesh: StoryObj = {
  ...sceneStory(
    { MergedBuilding },
    {
      camera: { position: [9, 9, 15], fov: 35 },
      target: [0, 3, 0],
      hint: 'Click a wall. Hold Shift and drag for a box.',
    },
  ),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('building')
    story.click(new Vector3(4, 3.3, 0))
    await expect(await within(canvasElement).findByText('item 2005', {}, PATIENCE)).toBeVisible()
  },
}

/** `onDragSelectPreview` tells what the lasso would select while it is drawn, and the table follows. */
export const BrushingLive: StoryObj = {
  ...pageStory({ BrushedScatter }),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('samples')
    story.drag([new Vector3(1.2, -0.8, 0), new Vector3(3, -0.6, 0), new Vector3(2.8, 0.9, 0), new Vector3(1.4, 0.5, 0)])
    await expect(await within(canvasElement).findByText(/^\d,\d{3} brushed$/, {}, PATIENCE)).toBeVisible()
  },
}

/** The hills exist only in the vertex shader. `pickRay` looks straight down from above the walker to find them. */
export const WalkingOnTerrain: StoryObj = {
  ...sceneStory(
    { TerrainWalker },
    {
      camera: { position: [9, 10, 14], fov: 40 },
      frameloop: 'always',
      panels: <HintPanel hint="The walker keeps to the ground, also out of view." />,
    },
  ),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const walker = await story.find('walker')
    await story.withoutFrames(() => waitFor(() => expect(walker.position.y).toBeGreaterThan(0.01), PATIENCE))
  },
}
