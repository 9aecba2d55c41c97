import type { ReactElement } from 'react'
import { usePickingStore, type PickableInfo } from 'react-three-pickable'
import { Inspector, type InspectorProps } from 'react-three-pickable/ui'
import { Workcell } from '../Workcell.tsx'

function ParentField({ parentId }: Pick<PickableInfo, 'parentId'>): ReactElement | null {
  const select = usePickingStore((state) => state.select)
  if (parentId === null) return null
  return (
    <button type="button" className="pickable-field" onClick={() => select(parentId)}>
      <span className="pickable-name">Part of</span> <u>{parentId}</u>
    </button>
  )
}

export function WorkcellInspector(props: InspectorProps): ReactElement {
  return (
    <Workcell selected="crate-2">
      <Inspector {...props}>{({ parentId }) => <ParentField parentId={parentId} />}</Inspector>
    </Workcell>
  )
}
