// A server component. It imports from every entry point that an app ships, and calls what is not a component.
import { Joint, Outline, parsePose, Pickable, PickingLayer, PickingProvider } from 'react-three-pickable'
import { createPickingStore } from 'react-three-pickable/core'
import { SelectionGizmo } from 'react-three-pickable/gizmo'
import { Inspector, JointControls, SceneTree } from 'react-three-pickable/ui'
import { createUrlResolver, Urdf } from 'react-three-pickable/urdf'
import { VoxelGrid } from 'react-three-pickable/voxels'
import { Canvas } from './canvas.js'

const ROBOT = `<robot name="arm"><link name="base"/><link name="hand"/>
  <joint name="wrist" type="continuous"><parent link="base"/><child link="hand"/></joint></robot>`

export default function Page() {
  const { selection } = createPickingStore({ selection: [{ id: 'lid' }] }).getState()
  const grid = new VoxelGrid()
  grid.fill([0, 0, 0], [1, 1, 1], 1)
  const mesh = String(createUrlResolver('https://robots.example/arm.urdf')('hand.stl'))
  return (
    <PickingProvider defaultSelection={selection}>
      <p>{`${grid.count} voxels, ${mesh}`}</p>
      <Canvas style={{ height: 300 }}>
        <PickingLayer hover dragSelect="rect" exactEvents />
        <Pickable id="box">
          <mesh>
            <boxGeometry />
          </mesh>
        </Pickable>
        <Joint id="lid" defaultValue={parsePose('{ "lid": 0.5 }').lid} />
        <Urdf xml={ROBOT} />
        <Outline />
        <SelectionGizmo />
      </Canvas>
      <SceneTree style={{ height: 200 }} />
      <Inspector />
      <JointControls />
    </PickingProvider>
  )
}
