import { FurnishedRoom } from '@pickable/scenes/examples/FurnishedRoom.tsx'
import { pageStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor, within } from 'storybook/test'
import { Box3, Vector3 } from 'three'

/** Give a Pickable a drag handler, and a mouse, a finger or a pen can drag it. See [Dragging](?path=/docs/guides-dragging--docs). */
const meta: Meta = { title: 'Picking/Dragging' }
export default meta

/** `under` is the surface behind the piece that is dragged. `pickDrop` finds the same for a drop from the palette. */
export const FurnishingARoom: StoryObj = {
  ...pageStory({ FurnishedRoom }),
  play: async ({ canvasElement, userEvent }) => {
    const story = driveStory(canvasElement)
    const crate = await story.find('crate-1')
    const onPlatform = new Vector3(1.2, 1, -1)
    story.drag([new Vector3(-1.5, 0.8, 1.5), new Vector3(0, 0, 1), onPlatform])
    await waitFor(() => expect(crate.position.distanceTo(onPlatform)).toBeLessThan(0.01), PATIENCE)

    const onFloor = new Vector3(-1.5, 0, 1)
    const canvas = story.renderer().domElement
    const { left, top, width } = canvas.getBoundingClientRect()
    const [x, y] = story.pixelOf(onFloor)
    const scale = width / canvas.width
    const init = {
      bubbles: true,
      dataTransfer: new DataTransfer(),
      clientX: left + x * scale,
      clientY: top + y * scale,
    }
    within(canvasElement).getByRole('button', { name: 'drum' }).dispatchEvent(new DragEvent('dragstart', init))
    canvas.dispatchEvent(new DragEvent('drop', init))
    await expect((await story.find('drum-2')).position.distanceTo(onFloor)).toBeLessThan(0.1)

    // Pieces that are pressed each get a place of their own.
    for (const name of ['crate', 'drum', 'crate'])
      await userEvent.click(within(canvasElement).getByRole('button', { name }))
    const pieces = await Promise.all(['drum-2', 'crate-3', 'drum-4', 'crate-5'].map((name) => story.find(name)))
    const boxes = pieces.map((piece) => new Box3().setFromObject(piece))
    await expect(boxes.filter((box) => boxes.some((other) => other !== box && other.intersectsBox(box)))).toEqual([])
  },
}
