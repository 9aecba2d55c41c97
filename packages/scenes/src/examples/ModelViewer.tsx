import { OrbitControls, useGLTF } from '@react-three/drei'
import { useState, type ReactElement } from 'react'
import {
  Appearance,
  frameSelection,
  KeyboardPicking,
  Outline,
  PickableModel,
  PickingLayer,
  PickingProvider,
  usePickingStoreApi,
  useSelection,
} from 'react-three-pickable'
import { applyTransforms, SelectionGizmo } from 'react-three-pickable/gizmo'
import { Inspector, SceneTree } from 'react-three-pickable/ui'
import { Canvas } from '../stage/Canvas.tsx'

function Viewer({ url }: { url: string }) {
  const store = usePickingStoreApi()
  const [isolate, setIsolate] = useState(false)
  const [xRay, setXRay] = useState(false)
  return (
    <main style={{ display: 'flex', flexWrap: 'wrap-reverse', height: '100dvh' }}>
      <aside style={{ flex: '1 240px', contain: 'size', display: 'flex', flexDirection: 'column', gap: 4, margin: 8 }}>
        <button onClick={() => setIsolate(!isolate)}>{isolate ? 'Show all' : 'Isolate'}</button>
        <button onClick={() => setXRay(!xRay)}>{xRay ? 'Solid' : 'X-ray'}</button>
        <button onClick={() => frameSelection(store)}>Zoom to selection</button>
        <SceneTree style={{ flex: 1 }} />
        <Inspector style={{ flex: 1 }} onTransformsChange={(after) => applyTransforms(store, after)} />
      </aside>
      <section style={{ flex: '999 400px', contain: 'size', background: '#8885' }}>
        <Canvas frameloop="demand" camera={{ position: [6, 5, 10], fov: 35 }}>
          <hemisphereLight intensity={3} position={[1, 3, 2]} groundColor="#445" />
          <OrbitControls makeDefault target={[0, 1.5, 0]} />
          <PickingLayer hover />
          <KeyboardPicking />
          <PickableModel id="model" model={useGLTF(url)} />
          {useSelection().length > 0 && isolate && <Appearance of="all" except="selection" hidden />}
          {xRay && <Appearance of="all" except="selection" opacity={0.2} />}
          <Appearance of="hover" color="gold" />
          <Outline width={3} />
          <SelectionGizmo />
        </Canvas>
      </section>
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
