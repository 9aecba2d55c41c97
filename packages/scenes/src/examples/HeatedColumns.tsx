import type { ReactElement } from 'react'
import { Appearance, Pickable, PickingLayer } from 'react-three-pickable'
import { CubeField } from '../CubeField.tsx'

const HOT = [{ id: 'columns', indices: [12, 13, 14, 15, 16, 17] }]
const IDLE = [{ id: 'columns', indices: [24, 25, 26, 27, 28, 29] }]

export function HeatedColumns(): ReactElement {
  return (
    <>
      <PickingLayer hover />
      <Pickable id="columns" indexed>
        <CubeField side={6} spacing={1} />
      </Pickable>
      <Appearance of={HOT} color="orangered" />
      <Appearance of={IDLE} opacity={0.25} />
      <Appearance of="hover" color="white" />
      <Appearance of="selection" hidden />
    </>
  )
}
