import { OrbitControls, useGLTF } from '@react-three/drei'
import { useState, type ReactElement } from 'react'
import {
  Appearance,
  frameSelection,
  Outline,
  PickableModel,
  PickingLayer,
  PickingProvider,
  usePickingStoreApi,
  useSelection,
} from 'react-three-pickable'
import { SelectionGizmo } from 'react-three-pickable/gizmo'
import { SceneTree } from 'react-three-pickable/ui'
import { Canvas } from '../stage/Canvas.tsx'

function Viewer({ url }: { url: string }): ReactElement {
  const model = useGLTF(url)
  const store = usePickingStoreApi()
  const hasSelection = useSelection().length > 0
  const [isolate, setIsolate] = useState(false)
  const [xRay, setXRay] = useState(false)
  return (
    <main style={{ display: 'grid', gridTemplate: '100vh / min(260px, 40vw) minmax(0, 1fr)' }}>
      <aside style={{ display: 'grid', gridTemplateRows: 'auto auto auto minmax(0, 1fr)', gap: 4, padding: 8 }}>
        <button onClick={() => setIsolate(!isolate)}>{isolate ? 'Show all' : 'Isolate'}</button>
        <button onClick={() => setXRay(!xRay)}>{xRay ? 'Solid' : 'X-ray'}</button>
        <button onClick={() => frameSelection(store)}>Zoom to selection</button>
        <SceneTree />
      </aside>
      <Canvas frameloop="demand" camera={{ position: [6, 5, 10], fov: 35 }}>
        <hemisphereLight intensity={2.5} position={[1, 3, 2]} groundColor="#334" />
        <OrbitControls makeDefault />
        <PickingLayer hover />
        <PickableModel id="model" model={model} />
        {hasSelection && isolate && <Appearance of="all" except="selection" hidden />}
        {xRay && <Appearance of="all" except="selection" opacity={0.2} />}
        <Appearance of="hover" color="gold" />
        <Outline />
        <SelectionGizmo />
      </Canvas>
    </main>
  )
}

export function ModelViewer({ url }: { url: string }): ReactElement {
  return (
    <PickingProvider key={url}>
      <Viewer url={url} />
    </PickingProvider>
  )
}
