import type { ReactElement } from 'react'
import { JointControls, type JointControlsProps } from 'react-three-pickable/ui'
import { Workcell } from '../Workcell.tsx'

export function WorkcellJoints(props: JointControlsProps): ReactElement {
  return (
    <Workcell selected="elbow">
      <JointControls {...props} />
    </Workcell>
  )
}
