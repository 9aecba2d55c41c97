import { useMemo, type ReactElement } from 'react'
import { Outline, Pickable, PickingLayer } from 'react-three-pickable'
import { BoxGeometry, Float32BufferAttribute, type BufferGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

/** One storey's slab and walls: width, height, depth, x, y and z. */
const STOREY = [
  [8.2, 0.2, 5.2, 0, 0, 0],
  [8, 2, 0.2, 0, 1.1, -2.4],
  [0.2, 2, 4.8, -3.9, 1.1, 0.1],
  [0.2, 2, 3, -1, 1.1, -0.8],
  [0.2, 2, 3, 1.6, 1.1, -0.8],
  [0.2, 2, 4.8, 3.9, 1.1, 0.1],
  [2.6, 0.9, 0.2, -2.5, 0.55, 2.4],
  [2.6, 0.9, 0.2, 2.5, 0.55, 2.4],
] as const

/** One geometry and one draw call, as building data comes. Each element's number is in its vertices. */
function building(): BufferGeometry {
  const elements = [0, 1, 2].flatMap((floor) =>
    STOREY.map(([width, height, depth, x, y, z], at) =>
      new BoxGeometry(width, height, depth)
        .translate(x, y + floor * 2.2, z)
        .setAttribute('_feature_id_0', new Float32BufferAttribute(Array(24).fill(1000 * (floor + 1) + at), 1)),
    ),
  )
  return mergeGeometries(elements)
}

export function MergedBuilding(): ReactElement {
  const geometry = useMemo(() => building(), [])
  return (
    <>
      <PickingLayer hover dragSelect="rect" dragSelectKey="shift" />
      <Pickable id="building" indexed indexBy={{ attribute: '_feature_id_0' }}>
        <mesh name="building" geometry={geometry}>
          <meshStandardMaterial color="#94a3b8" />
        </mesh>
      </Pickable>
      <Outline of="hover" color="#4ade80" />
      <Outline color="#ffa62b" width={3} fill={0.3} />
    </>
  )
}
