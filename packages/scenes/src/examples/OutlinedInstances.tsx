import type { ReactElement } from 'react'
import { Outline, Pickable, PickingLayer } from 'react-three-pickable'
import { CubeField } from '../CubeField.tsx'

export function OutlinedInstances(): ReactElement {
  return (
    <>
      <PickingLayer hover />
      <Pickable id="columns" indexed>
        <CubeField side={6} spacing={1} />
      </Pickable>
      <Outline of="hover" color="white" hidden="hide" />
      <Outline color="#ffa62b" width={4} fill={0.4} hidden="hide" />
    </>
  )
}
