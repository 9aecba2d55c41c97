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
  type PickSelection,
} from 'react-three-pickable'
import { applyTransforms, SelectionGizmo, type GizmoEndEvent } from 'react-three-pickable/gizmo'
import { Inspector, SceneTree } from 'react-three-pickable/ui'
import truckUrl from '../models/truck.gltf?url'
import { Canvas } from '../stage/Canvas.tsx'
import { Framing } from '../stage/Framing.tsx'
import './workshopViewer.css'

const TOOLS = { Select: null, Move: 'translate', Turn: 'rotate' } as const
type Transforms = GizmoEndEvent['before']

function Viewer(): ReactElement {
  const store = usePickingStoreApi()
  const model = useGLTF(truckUrl)
  const hasSelection = useSelection().length > 0
  const [tool, setTool] = useState<keyof typeof TOOLS>('Move')
  const [isolate, setIsolate] = useState(false)
  const [xRay, setXRay] = useState(false)
  const [hidden, setHidden] = useState<PickSelection>([])
  const [undoSteps, setUndoSteps] = useState<Transforms[]>([])
  const mode = TOOLS[tool]

  function undo(): void {
    applyTransforms(store, undoSteps.at(-1)!)
    setUndoSteps(undoSteps.slice(0, -1))
  }
  return (
    <main className="viewer">
      <section className="viewer-scene">
        <Canvas frameloop="demand" camera={{ position: [8, 5.5, 11], fov: 30 }}>
          <PickingLayer hover />
          <KeyboardPicking />
          <PickableModel id="truck" model={model} />
          <Appearance of={hidden} hidden />
          {isolate && hasSelection && <Appearance of="all" except="selection" hidden />}
          {xRay && <Appearance of="all" except="selection" opacity={0.2} />}
          <Outline of="hover" color="white" width={1.5} />
          <Outline color="#ffa62b" width={3} />
          {mode && (
            <SelectionGizmo
              mode={mode}
              onEnd={({ before, cancelled }) => cancelled || setUndoSteps([...undoSteps, before])}
            />
          )}
          <Workshop />
        </Canvas>
        <div className="viewer-tools">
          <span>
            {(['Select', 'Move', 'Turn'] as const).map((name) => (
              <button key={name} aria-pressed={name === tool} onClick={() => setTool(name)}>
                {name}
              </button>
            ))}
            <button disabled={undoSteps.length === 0} onClick={undo}>
              Undo
            </button>
          </span>
          <span>
            <button aria-pressed={isolate} onClick={() => setIsolate(!isolate)}>
              Isolate
            </button>
            <button aria-pressed={xRay} onClick={() => setXRay(!xRay)}>
              X-ray
            </button>
            <button disabled={!hasSelection} onClick={() => frameSelection(store)}>
              Zoom to selection
            </button>
          </span>
        </div>
        <p>Choose a part here or in the list. Drag to look around.</p>
      </section>
      <aside>
        <h2>Parts</h2>
        <SceneTree hidden={hidden} onHiddenChange={setHidden} />
        <h2>Properties</h2>
        <Inspector
          onTransformsChange={(after, before) => {
            applyTransforms(store, after)
            setUndoSteps([...undoSteps, before])
          }}
        />
      </aside>
    </main>
  )
}

function Workshop(): ReactElement {
  return (
    <>
      <OrbitControls makeDefault target={[0, 1.2, 0]} maxPolarAngle={Math.PI / 2} />
      <Framing aspect={1.2} />
      <hemisphereLight args={['white', '#334155', 1.8]} />
      <directionalLight position={[4, 9, 6]} intensity={2.4} />
      <directionalLight position={[-6, 3, -5]} intensity={1} color="#93c5fd" />
      <mesh position-y={-0.08}>
        <cylinderGeometry args={[4.2, 4.3, 0.15, 96]} />
        <meshStandardMaterial color="#334155" />
      </mesh>
      <polarGridHelper args={[4.2, 12, 4, 96, '#7c8ba1', '#7c8ba1']} />
    </>
  )
}

export function WorkshopViewer(): ReactElement {
  return (
    <PickingProvider defaultSelection={[{ id: 'truck/Cab' }]}>
      <Viewer />
    </PickingProvider>
  )
}
