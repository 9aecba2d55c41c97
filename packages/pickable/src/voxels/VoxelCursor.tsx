import { useThree } from '@react-three/fiber'
import { useImperativeHandle, useState } from 'react'
import type { ReactNode, Ref } from 'react'
import { Quaternion, Vector3 } from 'three'
import type { ColorRepresentation } from 'three'
import type { VoxelHit } from './voxelAt.ts'
import { PickThrough } from '../index.ts'

export interface VoxelCursorHandle {
  show(voxel: VoxelHit | null): void
}

const FORWARD = new Vector3(0, 0, 1)
/** A little over half a cell, so that the lines are not lost in the faces. */
const HALF = 0.505
const EDGES = new Float32Array(
  [0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7].flatMap((corner) =>
    [1, 2, 4].map((bit) => (corner & bit ? HALF : -HALF)),
  ),
)

/** A wire box on a cell, with its face tinted. It holds its own state, so that hovering renders nothing else. */
export function VoxelCursor({ color, ref }: { color: ColorRepresentation; ref: Ref<VoxelCursorHandle> }): ReactNode {
  const [voxel, setVoxel] = useState<VoxelHit | null>(null)
  const invalidate = useThree((state) => state.invalidate)
  useImperativeHandle(ref, () => ({
    show(next) {
      setVoxel(next)
      invalidate()
    },
  }))
  if (!voxel) return null
  const face = new Vector3(...voxel.face)
  return (
    <PickThrough
      name="voxel cursor"
      position={new Vector3(...voxel.cell).addScalar(0.5)}
      quaternion={new Quaternion().setFromUnitVectors(FORWARD, face.lengthSq() > 0 ? face : FORWARD)}
    >
      <lineSegments>
        <bufferGeometry>
          <bufferAttribute attach="attributes-position" args={[EDGES, 3]} />
        </bufferGeometry>
        <lineBasicMaterial color={color} toneMapped={false} />
      </lineSegments>
      <mesh position-z={HALF} visible={face.lengthSq() > 0}>
        <planeGeometry />
        <meshBasicMaterial color={color} toneMapped={false} transparent opacity={0.4} depthWrite={false} />
      </mesh>
    </PickThrough>
  )
}
