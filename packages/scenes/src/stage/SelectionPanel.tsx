import type { ReactElement } from 'react'
import { usePickable, useSelection } from 'react-three-pickable'

function SelectedItem({ id }: { id: string }): ReactElement {
  const data = usePickable(id)?.data
  return (
    <li>
      <strong>{id}</strong>
      {typeof data === 'string' && <span>{data}</span>}
    </li>
  )
}

export function SelectionPanel(): ReactElement {
  const selection = useSelection()
  return (
    <section className="panel" aria-label="Selection">
      <h2>Selection</h2>
      <div aria-live="polite">
        {selection.length === 0 && <p>Nothing selected</p>}
        <ul>
          {selection.map(({ id }) => (
            <SelectedItem key={id} id={id} />
          ))}
        </ul>
      </div>
      <p className="panel-hint">Click to select. Shift adds, Ctrl or Cmd toggles. Drag to orbit.</p>
    </section>
  )
}
