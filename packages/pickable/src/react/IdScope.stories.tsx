import { TwoLamps } from '@pickable/scenes/examples/TwoLamps.tsx'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import { driveStory } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { IdScope, type IdScopeProps } from 'react-three-pickable'
import { Vector3 } from 'three'

const meta: Meta<typeof IdScope> = { title: 'Picking/IdScope', component: IdScope }
export default meta

/** One `<Lamp>` twice, each with a `shade` and a `stand`. The control names the scope on the left. */
export const SameModelTwice: StoryObj<IdScopeProps> = {
  ...sceneStory({ TwoLamps }, { camera: { position: [0, 3, 8], fov: 35 }, aspect: 1.05, target: [0, 1.2, 0] }),
  args: { name: 'desk' },
  play: async ({ args, canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('shade')
    story.click(new Vector3(-1.4, 2, 0))
    story.click(new Vector3(1.4, 0.5, 0), { shiftKey: true })
    await story.expectPanelToName([`${args.name}/shade`, 'hall/stand'])
  },
}
