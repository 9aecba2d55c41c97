import { RobotViewer, type RobotViewerProps } from '@pickable/scenes/examples/RobotViewer.tsx'
import { UrdfArm } from '@pickable/scenes/examples/UrdfArm.tsx'
import { pageStory, sceneStory } from '@pickable/scenes/manual/exampleStories.tsx'
import benchArm from '@pickable/scenes/models/bench-arm.urdf?raw'
import { driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Urdf, type UrdfProps } from 'react-three-pickable/urdf'
import { expect, fn } from 'storybook/test'
import { Vector3 } from 'three'

const meta: Meta<typeof Urdf> = {
  title: 'Joints/Urdf',
  component: Urdf,
  argTypes: {
    shapes: { control: 'inline-radio', options: ['visual', 'collision', 'both'] },
  },
}
export default meta

/** Every URDF joint is a `<Joint>`, so selection, outlines and dragging need no set-up. `id` scopes their names. */
export const BenchArm: StoryObj<Omit<UrdfProps, 'xml'>> = {
  ...sceneStory(
    { UrdfArm },
    {
      camera: { position: [3.6, 3.4, 6.4], fov: 38 },
      aspect: 0.9,
      target: [0.2, 1.25, 0],
      shadows: 'percentage',
      hint: 'Drag a link to move it. One finger mimics the other.',
    },
  ),
  args: { id: 'arm', shapes: 'visual', onProgress: fn(), onWarning: fn() },
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    story.click((await story.find('forearm')).localToWorld(new Vector3(0, 0, 0.25)))
    await story.expectPanelToName(['arm/elbow'])
  },
}

function drop(target: HTMLElement, files: Record<string, string>): void {
  const dataTransfer = new DataTransfer()
  for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name))
  target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
}

/**
 * Drop a folder to open your own robot. A bad file leaves the open one alone, and a missing mesh or a faulty joint is
 * reported. A robot with meshes brings a checkbox for `meshUpAxis`.
 */
export const DroppedFiles: StoryObj<RobotViewerProps> = {
  ...pageStory({ RobotViewer }),
  args: { mode: 'joint', shapes: 'visual' },
  argTypes: { mode: { control: 'inline-radio', options: ['joint', 'ik'] } },
  play: async ({ canvas, canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('forearm')
    drop(canvasElement, { 'arm.urdf': benchArm.replace('<child link="palm"', '<child link="hand"') })
    await expect(await canvas.findByRole('alert', {}, PATIENCE)).toHaveTextContent('unknown link "hand"')
    await story.find('forearm')

    const cable = '<visual><geometry><mesh filename="package://arm/cable.stl"/></geometry></visual></link>'
    const faulty = benchArm.replace('</link>', cable).replace('<mimic joint="grip"', '<mimic joint="claw"')
    drop(canvasElement, { 'arm.urdf': faulty.replaceAll('forearm', 'boom') })
    await canvas.findByText(/"grip_mirror".*unknown joint "claw"/, {}, PATIENCE)
    await expect(await canvas.findByRole('status', {}, PATIENCE)).toHaveTextContent('cable.stl')
    story.click((await story.find('boom')).localToWorld(new Vector3(0, 0, 0.25)))
    await story.expectPanelToName(['elbow'])
  },
}
