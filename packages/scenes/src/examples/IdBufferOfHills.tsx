import type { ReactElement } from 'react'
import { IdBufferView, Pickable, PickingLayer, type IdBufferViewProps } from 'react-three-pickable'
import { CubeField } from '../CubeField.tsx'
import { Terrain } from '../Terrain.tsx'

export function IdBufferOfHills(props: IdBufferViewProps): ReactElement {
  return (
    <>
      <PickingLayer />
      <Terrain />
      <Pickable id="columns" indexed position-y={1.5}>
        <CubeField side={5} />
      </Pickable>
      <IdBufferView {...props} />
    </>
  )
}
