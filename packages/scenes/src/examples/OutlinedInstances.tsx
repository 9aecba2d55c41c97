import type { ReactElement } from 'react'
import { Outline, Pickable, PickingLayer, type OutlineProps } from 'react-three-pickable'
import { CubeField } from '../CubeField.tsx'

export function OutlinedInstances(props: OutlineProps): ReactElement {
  return (
    <>
      <PickingLayer hover />
      <Pickable id="columns" indexed>
        <CubeField side={6} spacing={1} />
      </Pickable>
      <Outline of="hover" color="white" hidden="hide" />
      <Outline {...props} />
    </>
  )
}
