import { OrbitControls } from '@react-three/drei'
import { useLayoutEffect, useRef, useState, type ReactElement } from 'react'
import {
  Appearance,
  createPickingStore,
  findTransform,
  Outline,
  Pickable,
  PickingLayer,
  PickingProvider,
  usePickingStoreApi,
  type PickSelection,
} from 'react-three-pickable'
import { applyTransforms } from 'react-three-pickable/gizmo'
import { Inspector, SceneTree, type SceneTreeProps } from 'react-three-pickable/ui'
import { Matrix4, type InstancedMesh } from 'three'
import { Canvas } from '../stage/Canvas.tsx'

type Triple = [number, number, number]

interface Thing {
  name: string
  parentId: string | null
  size: Triple
  color: string
  locked?: boolean
  position?: Triple
  quaternion?: [number, number, number, number]
  scale?: Triple
  /** Only while a stretched parent shears it. */
  matrix?: number[]
}

const ROOM: Record<string, Thing> = {
  table: { name: 'Table', parentId: null, size: [2.4, 0.8, 1.4], color: '#b08968', position: [-1, 0, 0] },
  tray: { name: 'Tray', parentId: 'table', size: [1.1, 0.06, 0.8], color: '#e2e8f0', position: [-0.4, 0.8, 0] },
  cup: { name: 'Cup', parentId: 'tray', size: [0.25, 0.3, 0.25], color: '#f87171', position: [0.2, 0.06, 0] },
  book: { name: 'Book', parentId: 'table', size: [0.5, 0.12, 0.7], color: '#60a5fa', position: [0.7, 0.8, 0] },
  chest: { name: 'Chest', parentId: null, size: [1, 1.2, 1], color: '#64748b', position: [1.6, 0, -0.5], locked: true },
  vase: { name: 'Vase', parentId: 'chest', size: [0.3, 0.6, 0.3], color: '#34d399', position: [0, 1.2, 0] },
}

function Things({ room, inside }: { room: Record<string, Thing>; inside: string | null }): ReactElement[] {
  return Object.entries(room)
    .filter(([, { parentId }]) => parentId === inside)
    .map(([id, { name, size, color, locked, position, quaternion, scale }]) => (
      <Pickable key={id} id={id} data={{ name }} {...{ locked, position, quaternion, scale }}>
        <mesh position-y={size[1] / 2}>
          <boxGeometry args={size} />
          <meshStandardMaterial color={color} />
        </mesh>
        <Things room={room} inside={id} />
      </Pickable>
    ))
}

/** No prop can say a shear. */
function Shears({ room }: { room: Record<string, Thing> }): null {
  const store = usePickingStoreApi()
  useLayoutEffect(() => {
    applyTransforms(
      store,
      Object.entries(room).map(([id, thing]) => ({ ...thing, id })),
    )
  }, [store, room])
  return null
}

function Stools({ locked }: { locked: boolean }): ReactElement {
  const mesh = useRef<InstancedMesh>(null)
  useLayoutEffect(() => {
    for (let at = 0; at < 3; at++) mesh.current!.setMatrixAt(at, new Matrix4().setPosition(at * 0.8 - 1.8, 0.2, 1.3))
  }, [])
  return (
    <Pickable id="Stools" indexed locked={locked}>
      <instancedMesh ref={mesh} args={[undefined, undefined, 3]}>
        <cylinderGeometry args={[0.25, 0.25, 0.4]} />
        <meshStandardMaterial color="#fbbf24" />
      </instancedMesh>
    </Pickable>
  )
}

export function EditedRoom(props: SceneTreeProps): ReactElement {
  const [store] = useState(() => createPickingStore({ selection: [{ id: 'cup' }] }))
  const [room, setRoom] = useState(ROOM)
  const [stoolsLocked, lockStools] = useState(false)
  const [hidden, setHidden] = useState<PickSelection>([])
  const change = (id: string, changes: Partial<Thing>): void =>
    setRoom((before) => ({ ...before, [id]: { ...before[id]!, ...changes } }))
  const reparent = (ids: string[], parentId: string | null): void => {
    for (const id of ids)
      change(id, { parentId, matrix: undefined, ...findTransform(store, id, { relativeTo: parentId }) })
  }

  return (
    <PickingProvider store={store}>
      <div style={{ display: 'flex', flexWrap: 'wrap', minHeight: '100%', background: '#0f172a', colorScheme: 'dark' }}>
        <div style={{ flex: '999 1 360px', minWidth: 0, minHeight: 300, maxHeight: '100vh', position: 'relative' }}>
          <Canvas frameloop="demand" camera={{ position: [3, 4, 8], fov: 36 }} style={{ position: 'absolute' }}>
            <hemisphereLight args={['white', '#1e293b', 1.2]} />
            <directionalLight position={[3, 8, 6]} intensity={2.2} />
            <OrbitControls makeDefault target={[0, 0.6, 0]} />
            <PickingLayer hover />
            <Things room={room} inside={null} />
            <Shears room={room} />
            <Stools locked={stoolsLocked} />
            <Appearance of={hidden} hidden />
            <Outline color="orange" width={3} />
          </Canvas>
        </div>
        <div style={{ flex: '1 1 300px', display: 'grid', gridTemplate: '380px auto / 100%', gap: 8, padding: 12 }}>
          <SceneTree
            showItems
            hidden={hidden}
            onHiddenChange={setHidden}
            onLockedChange={(id, locked) => (id in room ? change(id, { locked }) : lockStools(locked))}
            canRename={({ id }) => id in room}
            onRename={(id, name) => change(id, { name })}
            canReparent={(ids, parentId) => ![...ids, parentId].includes('Stools')}
            onReparent={reparent}
            {...props}
          />
          <Inspector
            onTransformsChange={(transforms) => {
              for (const after of transforms) {
                if (after.id in room) change(after.id, { matrix: undefined, ...after })
                else applyTransforms(store, [after])
              }
            }}
          />
        </div>
      </div>
    </PickingProvider>
  )
}
