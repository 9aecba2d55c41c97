import type { ReactElement } from 'react'
import type { Vector3 } from 'three'
import { shownPointOf } from '../actions/anchors.ts'
import { formatLength } from '../actions/measure.ts'
import type { Editor } from '../state/Editor.ts'
import { useAfterFrames } from './useAfterFrames.ts'

/** In percent of the view. */
interface Spot {
  x: number
  y: number
}

interface Ruler {
  line: [Spot, Spot]
  dots: Spot[]
  length: string | null
  /** Its second point is only under the pointer. */
  isDraft: boolean
}

/** The part of a line that is beyond the near plane, so that a ruler stays when the camera passes one of its ends. */
function spotsOf({ viewpoint: { camera } }: Editor, from: Vector3, to: Vector3): [Spot, Spot] | null {
  const [a, b] = [from, to].map((end) => end.clone().applyMatrix4(camera.matrixWorldInverse)) as [Vector3, Vector3]
  const limit = -camera.near
  if (!(a.z < limit || b.z < limit)) return null
  const spotOf = (end: Vector3, other: Vector3): Spot => {
    const seen = end.z < limit ? end.clone() : end.clone().lerp(other, (limit - end.z) / (other.z - end.z))
    const { x, y } = seen.applyMatrix4(camera.projectionMatrix)
    return { x: 50 + 50 * x, y: 50 - 50 * y }
  }
  return [spotOf(a, b), spotOf(b, a)]
}

function readRulers(editor: Editor): Ruler[] {
  const { state } = editor
  const { doc, anchor, aim } = state
  const rulerOf = (from: Vector3 | undefined, to: Vector3 | undefined, isDraft: boolean): Ruler[] => {
    const line = from && to && spotsOf(editor, from, to)
    if (!line) return []
    const length = isDraft && from.equals(to) ? null : formatLength(from.distanceTo(to))
    // A snapped point has the marker instead.
    const dots = isDraft && aim?.snap ? line.slice(0, anchor ? 1 : 0) : line
    return [{ line, dots, length, isDraft }]
  }
  const start = anchor ? shownPointOf(state, anchor) : aim?.point
  return [
    ...doc.measurements.flatMap(({ from, to }) => rulerOf(shownPointOf(state, from), shownPointOf(state, to), false)),
    ...rulerOf(start, aim?.point ?? start, true),
  ]
}

/** Measurements, drawn over the canvas so that they stay sharp and are never in the way of a pick. */
export function Rulers(): ReactElement {
  return (
    <div className="rulers">
      {useAfterFrames(readRulers).map(({ line: [a, b], dots, length, isDraft }, index) => {
        const ends = { x1: `${a.x}%`, y1: `${a.y}%`, x2: `${b.x}%`, y2: `${b.y}%` }
        const middle = { left: `${(a.x + b.x) / 2}%`, top: `${(a.y + b.y) / 2}%` }
        return (
          <div key={index} data-draft={isDraft || undefined}>
            <svg aria-hidden>
              <line className="halo" {...ends} />
              <line {...ends} />
              {dots.map(({ x, y }, at) => (
                <circle key={at} cx={`${x}%`} cy={`${y}%`} r={4} />
              ))}
            </svg>
            {length && isDraft && <span style={middle}>{length}</span>}
            {length && !isDraft && (
              // It changes in every frame of an animation, which is too often to be read out.
              <output aria-label="Length" aria-live="off" style={middle}>
                {length}
              </output>
            )}
          </div>
        )
      })}
    </div>
  )
}
