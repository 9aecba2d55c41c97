import { use, useId, useState, type ReactElement } from 'react'
import { KINDS } from '../kinds/index.ts'
import { NODE_KINDS } from '../kinds/nodes/index.ts'
import { RendererContext } from '../stage/Canvas.tsx'
import { METHODS, type Method } from './Auditor.tsx'
import { Exhibit } from './Exhibit.tsx'
import { whyNotDrawn } from './whyNotDrawn.ts'
import './gallery.css'

export function KindGallery(): ReactElement {
  const [kind, setKind] = useState(KINDS.find(({ name }) => name === 'Displacement map')!)
  const [method, setMethod] = useState<Method>('Picker')
  const [changed, setChanged] = useState(true)
  const group = useId()
  const nodeRenderer = use(RendererContext)
  // An exhibit cannot move the renderer's clock to a second state, and one that runs freely would outrun the answers.
  const kinds = nodeRenderer ? [...KINDS, ...NODE_KINDS.filter((one) => !one.secondsToChange)] : KINDS
  const refusal = nodeRenderer && whyNotDrawn(kind, nodeRenderer.isFallback)
  return (
    <div className="gallery">
      <nav aria-label="Kinds">
        {kinds.map((one) => (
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
            <input type="checkbox" checked={changed} onChange={(event) => setChanged(event.target.checked)} /> Change
            the scene
          </label>
        </header>
        <p>
          {method === 'Picker' ? 'This library' : "three's Raycaster"} is asked what is at each point of a grid. A cross
          marks an answer that differs from what is drawn there. Switch the method to compare.
        </p>
        {refusal ? (
          <output>{refusal}</output>
        ) : (
          <Exhibit key={kind.name} kind={kind} method={method} changed={changed} />
        )}
      </section>
    </div>
  )
}
