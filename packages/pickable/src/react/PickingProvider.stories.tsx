import { SharedSelection } from '@pickable/scenes/examples/SharedSelection.tsx'
import { pageStory } from '@pickable/scenes/manual/exampleStories.tsx'
import '@pickable/scenes/stage/stage.css'
import { centreOf, driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { PickingProvider, type PickingProviderProps } from 'react-three-pickable'
import { expect, fn, waitFor } from 'storybook/test'

const meta: Meta<typeof PickingProvider> = {
  title: 'Picking/PickingProvider',
  component: PickingProvider,
  // `defaultSelection` is read once, so its control mounts the story afresh.
  decorators: [
    (Story, { args }) => (
      <div key={JSON.stringify(args.defaultSelection)} className="stage" style={{ display: 'grid' }}>
        <Story />
      </div>
    ),
  ],
}
export default meta

/** The checkboxes and the Canvas share one selection. Click either, or start with `[{ "id": "sky" }]`. */
export const CanvasAndDom: StoryObj<PickingProviderProps> = {
  name: 'Canvas And DOM',
  ...pageStory({ SharedSelection }),
  args: { defaultSelection: [], onSelectionChange: fn() },
  argTypes: {
    defaultSelection: { control: 'object', type: { name: 'array', value: { name: 'object', value: {} } } },
  },
  play: async ({ args, canvas, canvasElement, userEvent }) => {
    const story = driveStory(canvasElement)
    story.click(centreOf(await story.find('mint')))
    await waitFor(() => expect(canvas.getByRole('checkbox', { name: 'mint' })).toBeChecked(), PATIENCE)
    await userEvent.click(canvas.getByRole('checkbox', { name: 'lilac' }))
    await expect(args.onSelectionChange).toHaveBeenLastCalledWith([{ id: 'mint' }, { id: 'lilac' }])
  },
}

/** With `selection`, a click only asks for a change, in the Actions panel. Edit the control to make one. */
export const Controlled: StoryObj<PickingProviderProps> = {
  ...pageStory({ SharedSelection }),
  args: { selection: [{ id: 'sky' }], onSelectionChange: fn() },
  argTypes: { selection: { control: 'object' } },
  play: async ({ args, canvas, canvasElement }) => {
    const story = driveStory(canvasElement)
    story.click(centreOf(await story.find('mint')))
    await waitFor(() => expect(args.onSelectionChange).toHaveBeenCalledWith([{ id: 'mint' }]), PATIENCE)
    await expect(canvas.getByRole('checkbox', { name: 'mint' })).not.toBeChecked()
  },
}
