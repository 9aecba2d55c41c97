import { useState, type ReactElement } from 'react'
import {
  Pickable,
  PickingLayer,
  PickingProvider,
  PickThrough,
  SnapMarker,
  type Hit,
  type SnapMarkerProps,
} from 'react-three-pickable'
import { Stage } from '../stage/Stage.tsx'

export function SnappedRuler(marker: Omit<SnapMarkerProps, 'hit'>): ReactElement {
  const [hovered, setHovered] = useState<Hit | null>(null)
  const [ends, setEnds] = useState<Hit[]>([])
  const [from, to] = ends

  const panel = (
    <section className="panel" aria-label="Distance">
      <h2>Distance</h2>
      <p aria-live="polite">{from && to ? `${from.point.distanceTo(to.point).toFixed(3)} m` : 'Click two points.'}</p>
      <p className="panel-hint">The pointer snaps to corners, midpoints and edges. The cube is 1 m wide.</p>
    </section>
  )
  return (
    <PickingProvider>
      <Stage frameloop="demand" camera={{ position: [2.5, 2.4, 4], fov: 35 }} panels={panel}>
        <PickingLayer
          hover
          snap={['vertex', 'midpoint', 'edge']}
          radius={12}
          onHover={setHovered}
          onPick={({ hit }) => hit && setEnds((before) => (before.length === 1 ? [...before, hit] : [hit]))}
        />
        <Pickable id="parts" selectable={false}>
          <mesh name="cube">
            <boxGeometry />
            <meshStandardMaterial color="#38bdf8" />
          </mesh>
          <mesh position={[1.3, -0.2, -0.2]}>
            <cylinderGeometry args={[0.4, 0.4, 0.6, 6]} />
            <meshStandardMaterial color="#c084fc" flatShading />
          </mesh>
        </Pickable>
        <SnapMarker hit={hovered} {...marker} />
        {ends.map((end, at) => (
          <SnapMarker key={at} hit={end} color="#ffa62b" size={8} />
        ))}
        {from && to && (
          <PickThrough>
            <lineSegments renderOrder={1} frustumCulled={false}>
              <bufferGeometry>
                <bufferAttribute attach="attributes-position" args={[Float32Array.of(...from.point, ...to.point), 3]} />
              </bufferGeometry>
              <lineBasicMaterial color="#ffa62b" depthTest={false} />
            </lineSegments>
          </PickThrough>
        )}
      </Stage>
    </PickingProvider>
  )
}
