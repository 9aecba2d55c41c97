import { PickableKnot } from '@pickable/scenes/examples/PickableKnot.tsx'
import { PickableModels } from '@pickable/scenes/examples/PickableModels.tsx'
import { CURSORS } from '@pickable/scenes/manual/controls.ts'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { centreOf, driveStory } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Pickable, type PickableProps } from 'react-three-pickable'
import { expect, fn } from 'storybook/test'
import { Vector3 } from 'three'

const meta: Meta<typeof Pickable> = { title: 'Picking/Pickable', component: Pickable }
export default meta

/** The controls set the knot's props. With `proxy="bounds"`, a click through its holes selects it too. */
export const Playground: StoryObj<PickableProps> = {
  ...sceneStory({ PickableKnot }, { camera: { position: [0, 1, 9], fov: 35 }, aspect: 0.9, target: [0.3, 0, 0] }),
  args: {
    id: 'knot',
    data: 'A trefoil',
    selectable: true,
    disabled: false,
    proxy: undefined,
    cursor: undefined,
    onPick: fn(),
    onSelect: fn(),
    onDeselect: fn(),
  },
  argTypes: { data: { control: 'text' }, cursor: CURSORS },
  play: async ({ args, canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('knot')
    story.click(new Vector3(1.5, 0, 0))
    await story.expectPanelToName(['knot'])
    await expect(args.onSelect).toHaveBeenCalledOnce()
  },
}

/**
 * Each model loads inside a `<Pickable>` that is already mounted. The floor is in no Pickable, so a click on it clears
 * the selection, and from below it hides the models.
 */
export const LoadedModels: StoryObj = {
  ...sceneStory(
    { PickableModels },
    { camera: { position: [0, 3.6, 10.5], fov: 35 }, target: [0, 0.6, 0], shadows: 'percentage' },
  ),
  play: async ({ canvasElement, step }) => {
    const story = driveStory(canvasElement)
    const [bunny, suzanne] = await Promise.all([story.find('bunny'), story.find('suzanne'), story.find('logo')])

    await step('A click selects a model, and Shift adds another', async () => {
      story.click(centreOf(suzanne))
      story.click(centreOf(bunny), { shiftKey: true })
      await story.expectPanelToName(['suzanne', 'bunny'])
    })
    await step('A click on the floor clears the selection', async () => {
      story.click(new Vector3(0, 0, 3))
      await story.expectPanelToName([])
    })
    await step('A model can be selected again', async () => {
      story.click(centreOf(bunny))
      await story.expectPanelToName(['bunny'])
    })
  },
}
