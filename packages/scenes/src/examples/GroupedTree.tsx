import { OrbitControls } from '@react-three/drei'
import { useState, type CSSProperties, type ReactElement } from 'react'
import {
  Appearance,
  Outline,
  Pickable,
  PickingLayer,
  PickingProvider,
  type Item,
  type PickSelection,
} from 'react-three-pickable'
import { SceneTree, type SceneTreeProps } from 'react-three-pickable/ui'
import { BoxGeometry, Color, InstancedMesh, Matrix4, MeshStandardMaterial } from 'three'
import { BACKGROUND } from '../palette.ts'
import { Canvas } from '../stage/Canvas.tsx'

const SHELVES = 4
const PLACES = 8
const COUNT = 3 * SHELVES * PLACES
const GOODS = [
  ['Tea', '#7fb069'],
  ['Coffee', '#a9714b'],
  ['Rice', '#e6dcc3'],
] as const

// The tree stands beside the scene, or under it on a phone.
const LAYOUT: CSSProperties = {
  display: 'grid',
  grid: 'auto-flow minmax(0, 1fr) / repeat(auto-fit, minmax(300px, 1fr))',
  gap: 12,
  boxSizing: 'border-box',
  height: '100%',
  padding: 12,
  background: BACKGROUND,
  colorScheme: 'dark',
}

const rackOf = (index: number) => Math.floor(index / (SHELVES * PLACES))
const shelfOf = (index: number) => Math.floor(index / PLACES) % SHELVES
const goodsOf = (index: number) => GOODS[(index + (index >> 2)) % GOODS.length]!

function getItem(index: number): Item {
  return {
    label: `${goodsOf(index)[0]} ${index + 1}`,
    group: [`Rack ${'ABC'[rackOf(index)]}`, `Shelf ${shelfOf(index) + 1}`],
  }
}

function makeCrates(): InstancedMesh {
  const mesh = new InstancedMesh(new BoxGeometry(0.8, 0.7, 0.8), new MeshStandardMaterial(), COUNT)
  for (let index = 0; index < COUNT; index++) {
    const place = new Matrix4().makeTranslation((index % PLACES) - 3.5, shelfOf(index) - 1.5, 3 - rackOf(index) * 3)
    mesh.setMatrixAt(index, place)
    mesh.setColorAt(index, new Color(goodsOf(index)[1]))
  }
  return mesh
}

export function GroupedTree(props: SceneTreeProps): ReactElement {
  const [crates] = useState(makeCrates)
  const [hidden, setHidden] = useState<PickSelection>([])
  return (
    <PickingProvider defaultSelection={[{ id: 'Crates', indices: [10] }]}>
      <div style={LAYOUT}>
        <Canvas frameloop="demand" camera={{ position: [14, 10, 16], fov: 45 }}>
          <OrbitControls makeDefault />
          <ambientLight />
          <directionalLight position={[3, 8, 5]} intensity={2} />
          <PickingLayer hover />
          <Pickable id="Crates" indexed getItem={getItem}>
            <primitive object={crates} />
          </Pickable>
          <Outline width={3} />
          <Appearance of="hover" color="skyblue" />
          <Appearance of={hidden} hidden />
        </Canvas>
        <SceneTree showItems hidden={hidden} onHiddenChange={setHidden} {...props} />
      </div>
    </PickingProvider>
  )
}
