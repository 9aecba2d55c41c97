import { useGLTF } from '@react-three/drei'
import type { ReactElement } from 'react'
import { Outline, PickableModel, PickingLayer, type PickableModelProps } from 'react-three-pickable'
import truckUrl from '../models/truck.gltf?url'

export function TruckParts(props: Omit<PickableModelProps, 'model'>): ReactElement {
  const gltf = useGLTF(truckUrl)
  return (
    <>
      <PickingLayer hover />
      <PickableModel
        id="truck"
        model={gltf}
        getData={(_, { extras }) => extras && `${(extras as { mass: number }).mass} kg`}
        {...props}
      />
      <Outline of="hover" color="#4ade80" />
      <Outline color="#ffa62b" width={3} />
    </>
  )
}
