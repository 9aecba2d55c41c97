import { addAfterEffect } from '@react-three/fiber'
import { useEffect, useState, type ReactElement } from 'react'
import { pointOf } from '../actions/measure.ts'
import type { Anchor } from '../document/Doc.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import type { Editor } from '../state/Editor.ts'

/** In percent of the view. */
interface Ruler {
  ends: { x: number; y: number }[]
  length: string | null
}

function rulerOf({ doc, viewpoint }: Editor, anchors: Anchor[]): Ruler | [] {
  const points = anchors.flatMap((anchor) => pointOf(doc, anchor) ?? [])
  const length = points[1]
    ?.distanceTo(points[0]!)
    .toLocaleString('en', { maximumSignificantDigits: 4, useGrouping: false })
  const projected = points.map((point) => point.project(viewpoint.camera))
  if (points.length < anchors.length || projected.some(({ z }) => !(Math.abs(z) <= 1))) return []
  return { ends: projected.map(({ x, y }) => ({ x: 50 + 50 * x, y: 50 - 50 * y })), length: length ?? null }
}

/** Measurements, drawn over the canvas so that they stay sharp and are never in the way of a pick. */
export function Rulers(): ReactElement {
  const editor = useEditor()
  const measurements = useEditorState((state) => state.doc.measurements)
  const anchor = useEditorState((state) => state.anchor)
  const [rulers, setRulers] = useState<Ruler[]>([])
  useEffect(() => {
    const spans = [...measurements.map(({ from, to }) => [from, to]), ...(anchor ? [[anchor]] : [])]
    const update = (): void => setRulers(spans.flatMap((span) => rulerOf(editor, span)))
    update()
    if (spans.length > 0) return addAfterEffect(update)
  }, [editor, measurements, anchor])
  return (
    <div className="rulers">
      {rulers.map(({ ends, length }, index) => {
        const [a, b] = [ends[0]!, ends.at(-1)!]
        return (
          <div key={index}>
            <svg aria-hidden>
              <line x1={`${a.x}%`} y1={`${a.y}%`} x2={`${b.x}%`} y2={`${b.y}%`} />
              {ends.map(({ x, y }, at) => (
                <circle key={at} cx={`${x}%`} cy={`${y}%`} r={4} />
              ))}
            </svg>
            {length && (
              <output aria-label="Length" style={{ left: `${(a.x + b.x) / 2}%`, top: `${(a.y + b.y) / 2}%` }}>
                {length}
              </output>
            )}
          </div>
        )
      })}
    </div>
  )
}
