import type { ReactElement } from 'react'
import { Outline, Pickable, PickingLayer, type PickingLayerProps } from 'react-three-pickable'
import { CubeField } from '../CubeField.tsx'

export function DragSelection(props: PickingLayerProps): ReactElement {
  return (
    <>
      <PickingLayer {...props} />
      <Pickable id="columns" indexed>
        <CubeField />
      </Pickable>
      <Outline of="hover" color="white" />
      <Outline color="#ffa62b" fill={0.35} hidden="hide" />
    </>
  )
}
