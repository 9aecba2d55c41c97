import { CUBE_JOINTS, CubeChain } from '@pickable/scenes/CubeChain.tsx'
import { OUTLINE } from '@pickable/scenes/palette.ts'
import { JointSliders } from '@pickable/scenes/stage/JointSliders.tsx'
import { SelectionPanel } from '@pickable/scenes/stage/SelectionPanel.tsx'
import { Stage } from '@pickable/scenes/stage/Stage.tsx'
import { centreOf, driveStory } from '@pickable/scenes/stage/story-driver.ts'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Outline, PickingLayer, PickingProvider } from 'react-three-pickable'
import { expect, fireEvent } from 'storybook/test'
import { Vector3 } from 'three'

const meta: Meta = {
  title: 'Joint',
}
export default meta

/**
 * Four nested `<Joint>`s in an orthographic view. The sliders write to the store's pose, and each cube carries those
 * after it. A click selects the innermost joint; its outline covers the joints nested in it.
 */
export const JoinedCubes: StoryObj = {
  render: () => (
    <PickingProvider>
      <Stage
        orthographic
        frameloop="demand"
        camera={{ position: [-4, 10, 20], zoom: 85 }}
        target={[1.5, 1.6, 1.5]}
        panels={
          <>
            <JointSliders joints={CUBE_JOINTS} />
            <SelectionPanel />
          </>
        }
      >
        <PickingLayer />
        <CubeChain />
        <gridHelper args={[8, 8, '#475569', '#293548']} position={[1, -0.01, 1]} />
        <Outline color={OUTLINE} width={3} />
      </Stage>
    </PickingProvider>
  ),
  play: async ({ canvas, canvasElement, step }) => {
    const story = driveStory(canvasElement)
    const [base, wrist] = await Promise.all([story.find('base'), story.find('wrist')])
    const turnShoulder = (degrees: number): Promise<unknown> =>
      fireEvent.change(canvas.getByRole('slider', { name: 'shoulder' }), { target: { value: degrees } })

    await step('A slider moves the cubes after its joint, and no others', async () => {
      await turnShoulder(-90)
      await expect(centreOf(base).distanceTo(new Vector3(0.5, 0.5, 0.5))).toBeCloseTo(0)
      await expect(centreOf(wrist).distanceTo(new Vector3(3.5, -1.5, 3.5))).toBeCloseTo(0)
    })
    await step('A cube is picked where it has moved to', async () => {
      await turnShoulder(-20)
      story.click(centreOf(wrist))
      await story.expectPanelToName(['wrist'])
    })
  },
}
