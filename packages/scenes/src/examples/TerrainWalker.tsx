import { useFrame } from '@react-three/fiber'
import { useRef, type ReactElement } from 'react'
import { Pickable, PickingLayer, PickThrough, usePicker } from 'react-three-pickable'
import { Ray, Vector3, type Group } from 'three'
import { Terrain } from '../Terrain.tsx'

const UP = new Vector3(0, 1, 0)
const DOWN = new Vector3(0, -1, 0)

function Walker(): ReactElement {
  const picker = usePicker()
  const walker = useRef<Group>(null)
  const isAsking = useRef(false)

  useFrame(({ clock }) => {
    // One ray is in flight at a time.
    if (isAsking.current) return
    isAsking.current = true
    const angle = clock.elapsedTime * 0.4
    const above = new Vector3(4 * Math.cos(angle), 10, 4 * Math.sin(angle))
    picker.pickRay(new Ray(above, DOWN), { far: 20 }).then(
      (ground) => {
        isAsking.current = false
        if (!ground) return
        walker.current?.position.copy(ground.point)
        walker.current?.quaternion.setFromUnitVectors(UP, ground.normal)
      },
      () => (isAsking.current = false),
    )
  })

  return (
    <PickThrough name="walker" ref={walker}>
      <mesh position-y={0.5}>
        <capsuleGeometry args={[0.22, 0.55]} />
        <meshStandardMaterial color="#ffa62b" />
      </mesh>
    </PickThrough>
  )
}

export function TerrainWalker(): ReactElement {
  return (
    <>
      <PickingLayer />
      <Pickable id="terrain" selectable={false}>
        <Terrain />
      </Pickable>
      <Walker />
    </>
  )
}
