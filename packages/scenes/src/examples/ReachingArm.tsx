import { TransformControls } from '@react-three/drei'
import { useState, type ReactElement } from 'react'
import { JointDragging, Outline, PickingLayer, solveIk, usePickingStoreApi } from 'react-three-pickable'
import type { Mesh } from 'three'
import { Arm } from '../Arm.tsx'

function IkTarget(): ReactElement {
  const store = usePickingStoreApi()
  const [target, setTarget] = useState<Mesh | null>(null)
  const [reached, setReached] = useState(true)
  const follow = (): void => {
    const result = solveIk(store, { end: 'tool', target: target!.position, restarts: 0 })
    store.getState().setPose(result.pose)
    setReached(result.reached)
  }
  return (
    <>
      <mesh ref={setTarget} name="target" position={[1.6, 2.86, 0]}>
        <sphereGeometry args={[0.12]} />
        <meshBasicMaterial color={reached ? '#ffa62b' : '#f43f5e'} />
      </mesh>
      {target && <TransformControls object={target} size={0.7} onObjectChange={follow} />}
    </>
  )
}

export function ReachingArm(): ReactElement {
  return (
    <>
      <PickingLayer />
      <JointDragging mode="ik" />
      <Arm />
      <IkTarget />
      <gridHelper args={[10, 10, '#475569', '#293548']} />
      <Outline color="#ffa62b" nested={false} />
    </>
  )
}
