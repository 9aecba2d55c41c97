import type { ReactElement } from 'react'
import { Inspector } from 'react-three-pickable/ui'

export function SelectionSection(): ReactElement {
  return (
    <section>
      <h2>Selection</h2>
      <Inspector className="inspector" />
    </section>
  )
}
