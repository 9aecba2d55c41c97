import { HeadsetTable } from '@pickable/scenes/examples/HeadsetTable.tsx'
import { pageStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { EmulatedHeadset } from '@pickable/scenes/stage/EmulatedHeadset.tsx'
import { centreOf, driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { XRPicking, type XRPickingProps } from 'react-three-pickable'
import { expect, userEvent, waitFor, within } from 'storybook/test'

const meta: Meta<typeof XRPicking> = { title: 'Picking/XRPicking', component: XRPicking }
export default meta

const page = pageStory({ HeadsetTable })

/**
 * With no headset, this enters an emulated one. The mouse then aims the right controller, its button is the trigger,
 * and Shift is the grip.
 */
export const InAHeadset: StoryObj<XRPickingProps> = {
  render: (args) => <EmulatedHeadset>{page.render(args)}</EmulatedHeadset>,
  parameters: { ...page.parameters, needs: { renderer: 'webgl', because: 'the emulator draws with WebGL.' } },
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const crate = await story.find('crate')
    await waitFor(() => expect(canvasElement.querySelector('[data-emulated]')).not.toBeNull(), PATIENCE)
    const button = within(canvasElement).getByRole('button', { name: 'Enter or leave VR' })
    await userEvent.click(button)
    const { xr } = story.renderer()
    await waitFor(() => expect(xr.getCamera().cameras).not.toHaveLength(0), PATIENCE)
    const frames = async (count: number): Promise<void> => {
      for (let frame = 0; frame < count; frame++)
        await new Promise((resolve) => xr.getSession()!.requestAnimationFrame(resolve))
    }
    await frames(3)
    story.drag([centreOf(crate)], 0)
    await frames(20)
    story.press(centreOf(crate))
    await frames(2)
    story.drag([centreOf(crate)], 0)
    await story.expectPanelToName(['crate'])
    await userEvent.click(button)
    await waitFor(() => expect(xr.isPresenting).toBe(false), PATIENCE)
  },
}
