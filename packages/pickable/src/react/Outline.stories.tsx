import { OutlineInMosaic } from '@pickable/scenes/examples/OutlineInMosaic.tsx'
import { OutlinedInstances } from '@pickable/scenes/examples/OutlinedInstances.tsx'
import { OutlinedKind, type OutlinedKindProps } from '@pickable/scenes/examples/OutlinedKind.tsx'
import { OutlinedShapes } from '@pickable/scenes/examples/OutlinedShapes.tsx'
import { whyNotDrawn } from '@pickable/scenes/gallery/whyNotDrawn.ts'
import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { slider } from '@pickable/scenes/manual/controls.ts'
import { sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import type { RendererName, RendererNeed } from '@pickable/scenes/manual/rendererChoice.ts'
import { OUTLINE } from '@pickable/scenes/palette.ts'
import { driveStory } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Outline, type OutlineProps } from 'react-three-pickable'
import { expect } from 'storybook/test'
import { Vector3 } from 'three'

const meta: Meta<typeof Outline> = {
  title: 'Effects/Outline',
  component: Outline,
  argTypes: { width: slider(1, 32, 0.25), opacity: slider(0, 1, 0.05), fill: slider(0, 1, 0.05) },
}
export default meta

/** The moon is nested in the knot, and the wall hides a part of it. */
export const Playground: StoryObj<OutlineProps> = {
  ...sceneStory(
    { OutlinedShapes },
    {
      camera: { position: [1, 3.5, 9], fov: 35 },
      target: [0, 0.9, 0],
      defaultSelection: [{ id: 'crate' }, { id: 'knot' }],
    },
  ),
  args: {
    of: 'selection',
    color: 'orange',
    activeColor: undefined,
    width: 2,
    opacity: 1,
    fill: 0,
    hidden: 'dim',
    nested: true,
  },
  play: ({ canvasElement }) => driveStory(canvasElement).expectToShow('#ffa500'),
}

/** The mosaic's `order` is 0. An outline comes after every effect and stays sharp, unless its own `order` is lower. */
export const AmongEffects: StoryObj<OutlineProps> = {
  ...sceneStory(
    { OutlineInMosaic },
    {
      camera: { position: [1, 3.5, 9], fov: 35 },
      target: [0, 0.9, 0],
      defaultSelection: [{ id: 'knot' }],
      needs: { renderer: 'webgl', because: 'its effect is GLSL.' },
    },
  ),
  args: { order: undefined },
  argTypes: { order: { control: 'inline-radio', options: [-1] } },
  play: ({ canvasElement }) => driveStory(canvasElement).expectToShow(OUTLINE),
}

function needsOfKind({ kind }: OutlinedKindProps, asked: RendererName): RendererNeed | undefined {
  const chosen = KINDS.find(({ name }) => name === kind)
  const because = chosen && whyNotDrawn(chosen, asked === 'fallback')
  return because ? { renderer: 'webgl', because } : undefined
}

/** The outline follows what the shaders draw, holes included. `changed` puts the scene into its second state. */
export const HardKinds: StoryObj<OutlinedKindProps> = {
  render: (args) => <OutlinedKind {...args} />,
  // The scenes are the tests' own, and no code to copy.
  parameters: { needs: needsOfKind, docs: { codePanel: false } },
  args: { kind: 'discard', changed: false },
  argTypes: { kind: { control: 'select', options: KINDS.map(({ name }) => name) } },
  play: ({ canvasElement }) => driveStory(canvasElement).expectToShow('#ffffff'),
}

/** One InstancedMesh. Each selected instance gets its own line, also where it touches the next. */
export const TouchingInstances: StoryObj = {
  ...sceneStory(
    { OutlinedInstances },
    {
      camera: { position: [4, 11, 9], fov: 35 },
      aspect: 1.1,
      defaultSelection: [{ id: 'columns', indices: [2, 14, 15, 20, 21, 22] }],
    },
  ),
  play: async ({ canvas, canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('cubes')
    story.click(new Vector3(-2.5, 0.5, 2.5), { shiftKey: true })
    await expect(await canvas.findByText('7 items', {}, { timeout: 30_000 })).toBeVisible()
  },
}
