import { useThree } from '@react-three/fiber'
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react'
import { Box3, Vector3, type Group } from 'three'

const SPAN = 3

/** Stands a Z-up model of any size upright on a disc. It measures the model again whenever `revision` changes. */
export function Plinth({ revision, children }: { revision: unknown; children: ReactNode }): ReactElement {
  const invalidate = useThree((state) => state.invalidate)
  const holder = useRef<Group>(null)
  useEffect(() => {
    const group = holder.current!
    group.position.setScalar(0)
    group.scale.setScalar(1)
    const bounds = new Box3().setFromObject(group)
    if (bounds.isEmpty()) return
    const scale = SPAN / Math.max(...bounds.getSize(new Vector3()))
    group.scale.setScalar(scale)
    group.position.y = -bounds.min.y * scale
    invalidate()
  }, [revision, invalidate])
  return (
    <>
      <group ref={holder} rotation-x={-Math.PI / 2}>
        {children}
      </group>
      <mesh position-y={-0.04} receiveShadow>
        <cylinderGeometry args={[2, 2, 0.08, 96]} />
        <meshStandardMaterial color="#27364d" />
      </mesh>
    </>
  )
}
