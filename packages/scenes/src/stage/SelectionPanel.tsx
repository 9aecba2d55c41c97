import type { ReactElement } from 'react'
import { usePickable, useSelection, type SelectionEntry } from 'react-three-pickable'

function SelectedItem({ id, indices }: SelectionEntry): ReactElement {
  const data = usePickable(id)?.data
  return (
    <li>
      <strong>{id}</strong>
      {typeof data === 'string' && <span>{data}</span>}
      {indices && <span>{indices.length === 1 ? `item ${indices[0]}` : `${indices.length} items`}</span>}
    </li>
  )
}

const CLICK_HINT = 'Click to select. Shift adds, Ctrl or Cmd toggles. Drag to orbit.'
const TAP_HINT = 'Tap to select. Drag to orbit.'

export function SelectionPanel({ hint }: { hint?: string }): ReactElement {
  const selection = useSelection()
  return (
    <section className="panel" aria-label="Selection">
      <h2>Selection</h2>
      <div aria-live="polite">
        {selection.length === 0 && <p>Nothing selected</p>}
        <ul>
          {selection.map((entry) => (
            <SelectedItem key={entry.id} {...entry} />
          ))}
        </ul>
      </div>
      <p className="panel-hint">{hint ?? (matchMedia('(hover: none)').matches ? TAP_HINT : CLICK_HINT)}</p>
    </section>
  )
}
