import { X } from 'lucide-react'
import { useCallback, useRef, type ReactElement } from 'react'
import { findPickable, type PickableInfo } from 'react-three-pickable'
import { clearMeasurements, deleteMeasurement, formatLength, lengthOf } from '../actions/measure.ts'
import { useEditor } from '../state/context.ts'
import type { Editor } from '../state/Editor.ts'
import { useLabelOf } from './labels.ts'
import { useAfterFrames } from './useAfterFrames.ts'

interface Row {
  figure: string
  parts: string
  isHidden: boolean
}

function readRows({ doc, state }: Editor, labelOf: (info: PickableInfo) => string): Row[] {
  return doc.measurements.map((measurement) => {
    const ids = [...new Set([measurement.from.id, measurement.to.id])]
    const length = lengthOf(doc, measurement)
    return {
      figure: length === undefined ? '…' : formatLength(length),
      parts: ids
        .flatMap((id) => findPickable(doc.picking, id) ?? [])
        .map(labelOf)
        .join(' to '),
      isHidden: length !== undefined && !(state.rulerEnds.has(measurement.from) && state.rulerEnds.has(measurement.to)),
    }
  })
}

export function MeasurementsSection(): ReactElement {
  const editor = useEditor()
  const labelOf = useLabelOf()
  const rows = useAfterFrames(useCallback((now: Editor) => readRows(now, labelOf), [labelOf]))
  const heading = useRef<HTMLHeadingElement>(null)
  const remove = (index: number): void => {
    // Rows are keyed by place, so only the last one's button goes. Its focus would fall to the page.
    if (index === rows.length - 1) heading.current!.focus()
    deleteMeasurement(editor, editor.doc.measurements[index]!)
  }
  return (
    <section className="measurements">
      <h2 ref={heading} tabIndex={-1}>
        Measurements
      </h2>
      <ol aria-label="Measurements">
        {rows.map(({ figure, parts, isHidden }, index) => (
          <li key={index}>
            <span className="muted" title={parts}>
              {isHidden ? `Hidden: ${parts}` : parts}
            </span>
            <strong>{figure}</strong>
            <button
              type="button"
              className="button"
              aria-label={`Delete measurement ${index + 1}`}
              title="Delete this measurement"
              onClick={() => remove(index)}
            >
              <X size={16} />
            </button>
          </li>
        ))}
      </ol>
      <p className="muted">In the units of the files: metres for glTF and URDF.</p>
      {rows.length > 0 && (
        <div className="row">
          <button type="button" className="button outlined" onClick={() => clearMeasurements(editor)}>
            Clear measurements
          </button>
        </div>
      )}
    </section>
  )
}
