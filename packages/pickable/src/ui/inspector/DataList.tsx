import { useMemo, useState } from 'react'
import type { ReactNode } from 'react'
import { Icon } from '../Icon.tsx'
import { describeData, entriesOf, localText } from '../model/describeData.ts'
import type { DataEntry } from '../model/describeData.ts'
import { useDecimalMark } from '../useDecimals.ts'
import { useGetter } from '../useGetter.ts'

const PAGE = 50

interface DataListProps {
  getValue: () => unknown
  /** The values that lead to this one, which is how a cycle is known. */
  getWithin?: () => readonly unknown[]
}

/** One level of any value. Deeper levels are read only when they are opened. */
export function DataList({ getValue, getWithin }: DataListProps): ReactNode {
  const value = getValue()
  const within = getWithin?.()
  const [limit, setLimit] = useState(PAGE)
  const path = useMemo(() => [...(within ?? []), value], [within, value])
  const decimalMark = useDecimalMark()
  const getPath = useGetter(path)
  const { entries, more } = useMemo(() => entriesOf(path, limit), [path, limit])
  return (
    <ul className="pickable-data">
      {entries.map((entry, at) => (
        <li key={at}>
          {entry.opens ? (
            <Branch getEntry={() => entry} getWithin={getPath} />
          ) : (
            <Field name={entry.name} text={localText(entry, entry.value, decimalMark)} isRemark={entry.isRemark} />
          )}
        </li>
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

export function DataSection({ heading, getData }: { heading: string; getData: () => unknown }): ReactNode {
  const data = getData()
  const summary = useMemo(() => describeData(data), [data])
  const text = localText(summary, data, useDecimalMark())
  if (data === undefined) return null
  return (
    <div className="pickable-section">
      <div className="pickable-heading">{heading}</div>
      {summary.opens ? (
        <DataList getValue={getData} />
      ) : (
        <div className="pickable-value" data-mixed={summary.isRemark}>
          {text}
        </div>
      )}
    </div>
  )
}

export function Field({ name, text, isRemark }: { name: string; text: string; isRemark?: boolean }): ReactNode {
  return (
    <div className="pickable-field">
      <span className="pickable-name" title={name}>
        {name}
      </span>{' '}
      <span className="pickable-value" data-mixed={isRemark || undefined}>
        {text}
      </span>
    </div>
  )
}

function Branch({
  getEntry,
  getWithin,
}: {
  getEntry: () => DataEntry
  getWithin: () => readonly unknown[]
}): ReactNode {
  const entry = getEntry()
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
      {open && <DataList getValue={() => entry.value} getWithin={getWithin} />}
    </>
  )
}
