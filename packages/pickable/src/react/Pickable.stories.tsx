import { ModelsOnFloor } from '@pickable/scenes/ModelsOnFloor.tsx'
import { OUTLINE } from '@pickable/scenes/palette.ts'
import { SelectionPanel } from '@pickable/scenes/stage/SelectionPanel.tsx'
import { Stage } from '@pickable/scenes/stage/Stage.tsx'
import { centreOf, driveStory } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Outline, PickingLayer, PickingProvider } from 'react-three-pickable'
import { Vector3 } from 'three'

interface Args {
  outlineColor: string
  outlineWidth: number
}

const meta: Meta<Args> = {
  title: 'Pickable',
  args: { outlineColor: OUTLINE, outlineWidth: 3 },
  argTypes: {
    outlineColor: { control: 'color' },
    outlineWidth: { control: { type: 'range', min: 1, max: 12, step: 1 } },
  },
}
export default meta

/**
 * Each model loads inside a `<Pickable>` that is already mounted. The floor is in no Pickable, so a click on it clears
 * the selection, and from below it hides the models.
 */
export const LoadedModels: StoryObj<Args> = {
  render: ({ outlineColor, outlineWidth }) => (
    <PickingProvider>
      <Stage
        shadows="percentage"
        frameloop="demand"
        camera={{ position: [0, 3.6, 10.5], fov: 35 }}
        target={[0, 0.6, 0]}
        panels={<SelectionPanel />}
      >
        <PickingLayer />
        <ModelsOnFloor />
        <Outline color={outlineColor} width={outlineWidth} />
      </Stage>
    </PickingProvider>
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
