import { Suspense, type ReactElement } from 'react'
import { Outline, Pickable, PickBounds, PickingLayer, type PickBoundsProps } from 'react-three-pickable'
import chairUrl from '../models/chair.obj?url'
import tableUrl from '../models/table.obj?url'
import { ObjModel } from '../ObjModel.tsx'

export function BoxedFurniture(props: PickBoundsProps): ReactElement {
  return (
    <>
      <PickingLayer />
      <Suspense>
        <Pickable id="table" proxy="bounds">
          <ObjModel url={tableUrl} name="table" color="#e2e8f0" />
        </Pickable>
        <Pickable id="left chair" proxy="bounds" position-x={-2.2} rotation-y={1.2}>
          <ObjModel url={chairUrl} name="left chair" color="#38bdf8" />
        </Pickable>
        <Pickable id="right chair" proxy="bounds" position={[2.3, 0, 0.4]} rotation-y={-1}>
          <ObjModel url={chairUrl} name="right chair" color="#818cf8" />
        </Pickable>
      </Suspense>
      <PickBounds {...props} />
      <Outline color="#ffa62b" width={3} />
    </>
  )
}
