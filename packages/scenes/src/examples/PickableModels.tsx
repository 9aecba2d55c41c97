import type { ReactElement } from 'react'
import { Outline, PickingLayer } from 'react-three-pickable'
import { ModelsOnFloor } from '../ModelsOnFloor.tsx'

export function PickableModels(): ReactElement {
  return (
    <>
      <PickingLayer />
      <ModelsOnFloor />
      <Outline color="#ffa62b" width={3} />
    </>
  )
}
