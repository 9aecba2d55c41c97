import { PinnedFigure } from '@pickable/scenes/examples/PinnedFigure.tsx'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { HintPanel } from '@pickable/scenes/stage/HintPanel.tsx'
import { driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Pin } from 'react-three-pickable'
import { expect, waitFor, within } from 'storybook/test'
import { Vector3 } from 'three'

const meta: Meta<typeof Pin> = { title: 'Picking/Pin', component: Pin }
export default meta

/** Each click adds a pin, which stays on the skin. A pin that cannot be seen is drawn faint. */
export const OnASkin: StoryObj = {
  ...sceneStory(
    { PinnedFigure },
    {
      frameloop: 'always',
      camera: { position: [0, 0.5, 8], fov: 40 },
      panels: <HintPanel hint="Click an arm to pin it, and drag to look from behind." />,
    },
  ),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const badge = (text: string): Promise<HTMLElement> => within(canvasElement).findByText(text, {}, PATIENCE)
    await story.find('figure')
    await expect(await badge('1')).toHaveStyle({ opacity: 1 })
    await expect(await badge('2')).toHaveStyle({ opacity: 0.3 })
    story.click(new Vector3(0.85, 0.55, 0.2))
    const added = await badge('3')
    const { top } = added.getBoundingClientRect()
    await waitFor(() => expect(added.getBoundingClientRect().top).not.toBe(top), PATIENCE)
  },
}
