import { OrbitControls } from '@react-three/drei'
import { useThree } from '@react-three/fiber'
import { useEffect, useState, type ReactElement } from 'react'
import {
  Appearance,
  frameSelection,
  Outline,
  Pickable,
  PickingLayer,
  PickingProvider,
  usePickingStoreApi,
  type PickSelection,
} from 'react-three-pickable'
import { Inspector, SceneTree } from 'react-three-pickable/ui'
import { DoubleSide } from 'three'
import { IfcPage } from '../ifc/IfcPage.tsx'
import type { IfcModel } from '../ifc/loadIfc.ts'
import { Canvas } from '../stage/Canvas.tsx'

function Building({ model }: { model: IfcModel }): ReactElement {
  const store = usePickingStoreApi()
  const controls = useThree((state) => state.controls)
  useEffect(() => {
    if (controls) frameSelection(store)
  }, [store, controls])
  return (
    <Pickable id="building" indexed indexBy={{ attribute: 'feature' }} getItem={model.getItem}>
      <mesh name="opaque" geometry={model.opaque}>
        <meshLambertMaterial vertexColors side={DoubleSide} />
      </mesh>
      <mesh geometry={model.glass}>
        <meshLambertMaterial vertexColors side={DoubleSide} transparent opacity={0.4} />
      </mesh>
    </Pickable>
  )
}

function Viewer({ model }: { model: IfcModel }): ReactElement {
  const [byClass, setByClass] = useState(false)
  const [hidden, setHidden] = useState<PickSelection>([])
  const kinds = [...new Set(model.elements.map(({ kind }) => kind))].sort()
  const colors = new Map(kinds.map((kind, at) => [kind, `hsl(${137 * at}, 55%, ${55 + 11 * (at % 3)}%)`]))
  return (
    <PickingProvider>
      <Canvas frameloop="demand" flat camera={{ position: [40, 26, 50], fov: 35 }}>
        <PickingLayer />
        <Building model={model} />
        {byClass && <Appearance of="all" color={(_, index) => colors.get(model.elements[index!]!.kind)} />}
        <Appearance of={hidden} hidden />
        <Outline color="white" width={3} />
        <hemisphereLight intensity={1.8} groundColor="gray" />
        <directionalLight position={[2, 6, 4]} intensity={1.5} />
        <OrbitControls makeDefault />
      </Canvas>
      <SceneTree showItems hidden={hidden} onHiddenChange={setHidden} />
      <Inspector />
      <footer aria-label="Legend">
        <label>
          <input type="checkbox" onChange={({ target }) => setByClass(target.checked)} /> Colour by class
        </label>
        {kinds.map((kind) => (
          <b key={kind} style={{ color: byClass ? colors.get(kind) : 'darkgray' }}>
            {kind}
          </b>
        ))}
      </footer>
    </PickingProvider>
  )
}

export default function App(): ReactElement {
  return <IfcPage>{(model) => <Viewer model={model} />}</IfcPage>
}
