import { useMemo, useState, type ReactElement } from 'react'
import { PickingLayer, PickingProvider } from 'react-three-pickable'
import { canvasPropsOf, type Kind } from '../kinds/index.ts'
import { Canvas } from '../stage/Canvas.tsx'
import type { Verdict } from './audit.ts'
import { Auditor, type Method } from './Auditor.tsx'

interface ExhibitProps {
  kind: Kind
  method: Method
  changed: boolean
}

/** One kind, with a cross on each sampled pixel where the method names something other than what is drawn. */
export function Exhibit({ kind, method, changed }: ExhibitProps): ReactElement {
  const question = `${method} ${changed}`
  const [sweep, setSweep] = useState<{ question: string; verdicts: Verdict[] }>()
  const [pointed, setPointed] = useState<Verdict | null>(null)
  const scene = useMemo(
    () => (
      <Canvas {...canvasPropsOf(kind)}>
        <PickingLayer {...kind.layer} />
        <kind.Scene changed={changed} />
        <Auditor
          method={method}
          legend={kind.legend}
          onSweep={(verdicts) => setSweep({ question, verdicts })}
          onPoint={setPointed}
        />
      </Canvas>
    ),
    [kind, method, changed, question],
  )
  const verdicts = sweep?.question === question ? sweep.verdicts : null
  const wrong = verdicts?.filter(({ drawn, answer }) => drawn !== answer) ?? []
  return (
    <>
      <div className="gallery-room">
        <div className="gallery-picture">
          <PickingProvider>{scene}</PickingProvider>
          <svg aria-hidden>
            <path d={wrong.map(({ x, y }) => `M${x - 4} ${y - 4}l8 8m0 -8l-8 8`).join('')} />
          </svg>
        </div>
      </div>
      <output aria-label="Result">
        {verdicts ? `${method}: ${wrong.length} wrong of ${verdicts.length} sampled pixels` : 'Sampling…'}
      </output>
      <p>
        {pointed
          ? `Drawn here: ${pointed.drawn}. The ${method} says: ${pointed.answer}.`
          : 'Point at the picture to ask about one pixel.'}
      </p>
    </>
  )
}
