import type { ReactElement } from 'react'
import { SceneTree, type SceneTreeProps } from 'react-three-pickable/ui'
import { Workcell } from '../Workcell.tsx'

export function WorkcellTree(props: SceneTreeProps): ReactElement {
  return (
    <Workcell selected="crate-2">
      <SceneTree {...props} />
    </Workcell>
  )
}
