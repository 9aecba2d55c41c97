import { useState, type ReactElement } from 'react'
import { Pickable, PickingLayer, PickThrough, type Hit } from 'react-three-pickable'
import { Quaternion, Vector3 } from 'three'
import { Terrain } from '../Terrain.tsx'

const UP = new Vector3(0, 1, 0)

export function MarkedTerrain(): ReactElement {
  const [hit, setHit] = useState<Hit | null>(null)
  return (
    <>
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
            <meshStandardMaterial color="#ffa62b" />
          </mesh>
        </PickThrough>
      )}
    </>
  )
}
