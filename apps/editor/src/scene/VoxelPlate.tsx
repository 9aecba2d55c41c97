import type { ReactElement, Ref } from 'react'
import { PickThrough } from 'react-three-pickable'
import { DoubleSide, type Mesh } from 'three'
import type { Triple } from '../document/Placement.ts'

/** In cells. */
const SIDE = 16
const COLOR = '#3b82f6'

/** Something to click in a patch that has no voxels. `centre` is a corner of a cell. */
export function VoxelPlate({ centre, ref }: { centre: Triple; ref: Ref<Mesh> }): ReactElement {
  return (
    <group position={centre}>
      <mesh ref={ref} rotation-x={-Math.PI / 2}>
        <planeGeometry args={[SIDE, SIDE]} />
        <meshBasicMaterial color={COLOR} side={DoubleSide} transparent opacity={0.25} depthWrite={false} />
      </mesh>
      <PickThrough>
        <gridHelper args={[SIDE, SIDE, COLOR, COLOR]} />
      </PickThrough>
    </group>
  )
}
