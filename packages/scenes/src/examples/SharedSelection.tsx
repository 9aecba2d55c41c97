import type { ReactElement } from 'react'
import {
  Outline,
  Pickable,
  PickingLayer,
  PickingProvider,
  useIsSelected,
  usePickingStore,
  type PickingProviderProps,
} from 'react-three-pickable'
import { Canvas } from '../stage/Canvas.tsx'

const COLORS = { sky: '#38bdf8', mint: '#2dd4bf', lilac: '#c084fc' }

/** Outside the Canvas, and on the same store. */
function Checkbox({ id }: { id: string }): ReactElement {
  const select = usePickingStore((state) => state.select)
  return (
    <label>
      <input type="checkbox" checked={useIsSelected(id)} onChange={() => select(id, 'toggle')} /> {id}
    </label>
  )
}

export function SharedSelection(props: PickingProviderProps): ReactElement {
  return (
    <PickingProvider {...props}>
      <div style={{ display: 'grid', gap: 16, width: 'min(100%, 680px)', margin: 'auto' }}>
        <Canvas frameloop="demand" camera={{ position: [0, 2, 7], fov: 30 }} style={{ height: 'auto', aspectRatio: 2 }}>
          <hemisphereLight args={['white', '#1e293b', 1.2]} />
          <directionalLight position={[3, 8, 6]} intensity={2.2} />
          <PickingLayer />
          {Object.entries(COLORS).map(([id, color], index) => (
            <Pickable key={id} id={id} position-x={2.2 * (index - 1)} rotation-y={0.6}>
              <mesh name={id} scale={1.2}>
                <boxGeometry />
                <meshStandardMaterial color={color} />
              </mesh>
            </Pickable>
          ))}
          <Outline color="#ffa62b" width={3} />
        </Canvas>
        <div style={{ display: 'flex', justifyContent: 'center', gap: 32 }}>
          {Object.keys(COLORS).map((id) => (
            <Checkbox key={id} id={id} />
          ))}
        </div>
      </div>
    </PickingProvider>
  )
}
