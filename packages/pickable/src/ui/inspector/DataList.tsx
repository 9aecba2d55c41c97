import { useMemo, useState } from 'react'
import type { ReactNode } from 'react'
import { Icon } from '../Icon.tsx'
import { entriesOf } from '../model/describeData.ts'
import type { DataEntry } from '../model/describeData.ts'

const PAGE = 50

interface DataListProps {
  value: unknown
  /** The values that lead to this one, which is how a cycle is known. */
  within?: readonly unknown[]
}

/** One level of any value. Deeper levels are read only when they are opened. */
export function DataList({ value, within }: DataListProps): ReactNode {
  const [limit, setLimit] = useState(PAGE)
  const path = useMemo(() => [...(within ?? []), value], [within, value])
  const { entries, more } = useMemo(() => entriesOf(path, limit), [path, limit])
  return (
    <ul className="pickable-data">
      {entries.map((entry, at) => (
        <li key={at}>{entry.opens ? <Branch entry={entry} within={path} /> : <Field {...entry} />}</li>
      ))}
      {more && (
        <li>
          <button type="button" className="pickable-button" onClick={() => setLimit(limit + PAGE)}>
            Show more
          </button>
        </li>
      )}
    </ul>
  )
}

export function Field({ name, text }: { name: string; text: string }): ReactNode {
  return (
    <div className="pickable-field">
      <span className="pickable-name" title={name}>
        {name}
      </span>{' '}
      <span className="pickable-value">{text}</span>
    </div>
  )
}

function Branch({ entry, within }: { entry: DataEntry; within: readonly unknown[] }): ReactNode {
  const [open, setOpen] = useState(false)
  return (
    <>
      <button type="button" className="pickable-field" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span className="pickable-name" title={entry.name}>
          {entry.name}
        </span>{' '}
        <span className="pickable-value">
          {entry.text}
          <Icon name="chevron" />
        </span>
      </button>
      {open && <DataList value={entry.value} within={within} />}
    </>
  )
}
