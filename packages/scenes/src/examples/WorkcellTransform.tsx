import type { ReactElement } from 'react'
import { usePickingStoreApi } from 'react-three-pickable'
import { applyTransforms } from 'react-three-pickable/gizmo'
import { Inspector, type InspectorProps } from 'react-three-pickable/ui'
import { Workcell } from '../Workcell.tsx'

function EditingInspector(props: InspectorProps): ReactElement {
  const store = usePickingStoreApi()
  return <Inspector onTransformsChange={(after) => applyTransforms(store, after)} {...props} />
}

export function WorkcellTransform(props: InspectorProps): ReactElement {
  return (
    <Workcell selected="crate-2">
      <EditingInspector {...props} />
    </Workcell>
  )
}
