import type { ReactElement } from 'react'
import { Outline, Pickable, PickingLayer, type PickingLayerProps } from 'react-three-pickable'
import { CubeField } from '../CubeField.tsx'

export interface DragSelectionProps extends PickingLayerProps {
  shape: 'lasso' | 'rect'
}

export function DragSelection({ shape, ...props }: DragSelectionProps): ReactElement {
  return (
    <>
      <PickingLayer hover dragSelect={shape} {...props} />
      <Pickable id="columns" indexed>
        <CubeField />
      </Pickable>
      <Outline of="hover" color="white" />
      <Outline color="#ffa62b" fill={0.35} hidden="hide" />
    </>
  )
}
