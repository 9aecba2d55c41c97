import { CubeField } from '@pickable/scenes/CubeField.tsx'
import chairUrl from '@pickable/scenes/models/chair.obj?url'
import tableUrl from '@pickable/scenes/models/table.obj?url'
import { ObjModel } from '@pickable/scenes/ObjModel.tsx'
import { OUTLINE, PALETTE } from '@pickable/scenes/palette.ts'
import { SelectionPanel } from '@pickable/scenes/stage/SelectionPanel.tsx'
import { Stage } from '@pickable/scenes/stage/Stage.tsx'
import { centreOf, driveStory, PATIENCE } from '@pickable/scenes/stage/story-driver.ts'
import { Terrain } from '@pickable/scenes/Terrain.tsx'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Suspense, useState, type ReactElement } from 'react'
import {
  IdBufferView,
  Outline,
  Pickable,
  PickBounds,
  PickingLayer,
  PickingProvider,
  PickThrough,
} from 'react-three-pickable'
import type { Hit, IdBufferViewProps, PickBoundsProps, PickingLayerProps } from 'react-three-pickable'
import { expect, waitFor } from 'storybook/test'
import { Quaternion, Vector3 } from 'three'

const meta: Meta = { title: 'Picking' }
export default meta

const UP = new Vector3(0, 1, 0)

function MarkedTerrain(): ReactElement {
  const [hit, setHit] = useState<Hit | null>(null)
  const figures = (vector: Vector3): string =>
    vector
      .toArray()
      .map((part) => part.toFixed(2))
      .join(', ')
  const panel = (
    <section className="panel" aria-label="Marker">
      <h2>Marker</h2>
      {hit && <p>Point {figures(hit.point)}</p>}
      {hit && <p>Normal {figures(hit.normal)}</p>}
      <p className="panel-hint">Click the terrain to stand a marker on it.</p>
    </section>
  )
  return (
    <PickingProvider>
      <Stage frameloop="demand" camera={{ position: [8, 9, 12], fov: 40 }} panels={panel}>
        <PickingLayer />
        <Pickable id="terrain" selectable={false} onPick={(event) => setHit(event.hit)}>
          <Terrain />
        </Pickable>
        {hit && (
          <PickThrough
            name="marker"
            position={hit.point}
            quaternion={new Quaternion().setFromUnitVectors(UP, hit.normal)}
          >
            <mesh position-y={0.5} rotation-x={Math.PI}>
              <coneGeometry args={[0.2, 1]} />
              <meshStandardMaterial color={OUTLINE} />
            </mesh>
          </PickThrough>
        )}
      </Stage>
    </PickingProvider>
  )
}

/** The hills exist only in the vertex shader. A hit's `point` and `normal` are on them all the same. */
export const MarkerOnTerrain: StoryObj = {
  render: () => <MarkedTerrain />,
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('terrain')
    story.click(new Vector3(0, 1, 0))
    await expect((await story.find('marker')).position.y).toBeGreaterThan(0.2)
  },
}

/** With `proxy="bounds"`, a click between a chair's legs selects it. The outline still follows the real shape. */
export const BoundsProxies: StoryObj<PickBoundsProps> = {
  args: { of: 'all', color: '#64748b' },
  argTypes: { of: { control: 'inline-radio', options: ['all', 'selection'] } },
  render: (args) => (
    <PickingProvider>
      <Stage
        frameloop="demand"
        camera={{ position: [3, 4, 8], fov: 40 }}
        target={[0, 0.8, 0]}
        panels={<SelectionPanel />}
      >
        <PickingLayer />
        <Suspense>
          <Pickable id="table" proxy="bounds">
            <ObjModel url={tableUrl} name="table" color={PALETTE[4]} />
          </Pickable>
          <Pickable id="left chair" proxy="bounds" position-x={-2.2} rotation-y={1.2}>
            <ObjModel url={chairUrl} name="left chair" color={PALETTE[0]} />
          </Pickable>
          <Pickable id="right chair" proxy="bounds" position={[2.3, 0, 0.4]} rotation-y={-1}>
            <ObjModel url={chairUrl} name="right chair" color={PALETTE[1]} />
          </Pickable>
        </Suspense>
        <PickBounds {...args} />
        <Outline color={OUTLINE} width={3} />
      </Stage>
    </PickingProvider>
  ),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    story.click(centreOf(await story.find('right chair')).setY(0.3))
    await story.expectPanelToName(['right chair'])
  },
}

/** Drag to select instances. The camera holds still meanwhile; set a key to leave plain drags to it. */
export const MarqueeAndLasso: StoryObj<PickingLayerProps> = {
  args: { dragSelect: 'lasso', dragSelectHidden: false, hover: true },
  argTypes: {
    dragSelect: { control: 'inline-radio', options: ['rect', 'lasso'] },
    dragSelectKey: { control: 'inline-radio', options: [undefined, 'shift', 'alt', 'ctrl'] },
  },
  render: (args) => (
    <PickingProvider>
      <Stage
        frameloop="demand"
        camera={{ position: [14, 26, 30], fov: 40 }}
        panels={<SelectionPanel hint="Drag to select. Shift adds, Ctrl or Cmd toggles, Escape clears." />}
      >
        <PickingLayer {...args} />
        <Pickable id="columns" indexed>
          <CubeField />
        </Pickable>
        <Outline of="hover" color="white" />
        <Outline color={OUTLINE} fill={0.35} hidden="hide" />
      </Stage>
    </PickingProvider>
  ),
  play: async ({ canvas, canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('cubes')
    story.drag([
      new Vector3(-6, 1, -4),
      new Vector3(7, 1, -6),
      new Vector3(2, 1, 1),
      new Vector3(5, 1, 8),
      new Vector3(-5, 1, 6),
    ])
    await story.expectPanelToName(['columns'])
    await expect(canvas.getByText(/^\d\d+ items$/)).toBeVisible()
  },
}

/** What the picking layer sees. Move the pointer for a readout. */
export const IdBuffer: StoryObj<IdBufferViewProps> = {
  args: { show: 'id', opacity: 1, readout: true },
  argTypes: {
    show: { control: 'inline-radio', options: ['id', 'depth', 'normal'] },
    opacity: { control: { type: 'range', min: 0, max: 1, step: 0.05 } },
  },
  render: (args) => (
    <PickingProvider>
      <Stage frameloop="demand" camera={{ position: [8, 9, 12], fov: 40 }} target={[0, 1, 0]}>
        <PickingLayer />
        <Terrain />
        <Pickable id="columns" indexed position-y={1.5}>
          <CubeField side={5} />
        </Pickable>
        <IdBufferView {...args} />
      </Stage>
    </PickingProvider>
  ),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('cubes')
    story.drag([new Vector3(0, 2, 0)], 0)
    await waitFor(() => expect(document.querySelector('.pickable-readout')).toHaveTextContent('(columns)'), PATIENCE)
  },
}
