import { useId, useState, type ReactElement } from 'react'
import { KINDS } from '../kinds/index.ts'
import { METHODS, type Method } from './Auditor.tsx'
import { Exhibit } from './Exhibit.tsx'
import './gallery.css'

export function KindGallery(): ReactElement {
  const [kind, setKind] = useState(KINDS.find(({ name }) => name === 'Skin')!)
  const [method, setMethod] = useState<Method>('Picker')
  const [changed, setChanged] = useState(true)
  const group = useId()
  return (
    <div className="gallery">
      <nav aria-label="Kinds">
        {KINDS.map((one) => (
          <button key={one.name} type="button" aria-pressed={one === kind} onClick={() => setKind(one)}>
            {one.name}
          </button>
        ))}
      </nav>
      <section aria-label={kind.name}>
        <header>
          <h2>{kind.name}</h2>
          {METHODS.map((one) => (
            <label key={one}>
              <input type="radio" name={group} checked={one === method} onChange={() => setMethod(one)} /> {one}
            </label>
          ))}
          <label>
            <input type="checkbox" checked={changed} onChange={(event) => setChanged(event.target.checked)} /> Second
            state
          </label>
        </header>
        <Exhibit key={kind.name} kind={kind} method={method} changed={changed} />
      </section>
    </div>
  )
}
