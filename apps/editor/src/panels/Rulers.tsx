import { useLayoutEffect, useRef, type ReactElement } from 'react'
import { positionOf, type Anchor } from 'react-three-pickable'
import type { Vector3 } from 'three'
import { formatLength } from '../actions/measure.ts'
import type { Editor } from '../state/Editor.ts'
import { spreadLabels } from './spreadLabels.ts'
import { useAfterFrames } from './useAfterFrames.ts'

/** How far a label's centre is above its line, as a part of its height. */
const LIFT = 0.8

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
  /** Both of its ends are behind something. */
  isCovered: boolean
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
  const { doc, anchor, aim, rulerEnds, isXRay } = editor.state
  const pointOf = (end: Anchor): Vector3 | null => (rulerEnds.has(end) ? positionOf(doc.picking, end) : null)
  const rulerOf = (from: Vector3 | null, to: Vector3 | null, isDraft: boolean, isCovered: boolean): Ruler[] => {
    const line = from && to && spotsOf(editor, from, to)
    if (!line) return []
    const length = isDraft && from.equals(to) ? null : formatLength(from.distanceTo(to))
    // A snapped point has the marker instead.
    const dots = isDraft && aim?.snap ? line.slice(0, anchor ? 1 : 0) : line
    return [{ line, dots, length, isDraft, isCovered }]
  }
  const start = anchor ? pointOf(anchor) : (aim?.point ?? null)
  return [
    ...doc.measurements.flatMap(({ from, to }) => {
      const isCovered = !isXRay && [from, to].every((end) => rulerEnds.get(end) === 'covered')
      return rulerOf(pointOf(from), pointOf(to), false, isCovered)
    }),
    ...rulerOf(start, aim?.point ?? start, true, false),
  ]
}

/** Moves the labels off each other. Their sizes are known only once they are in the page. */
function arrangeLabels(root: HTMLElement): void {
  const labels = [...root.querySelectorAll<HTMLElement>('output, span')]
  const boxes = labels.map(({ offsetLeft: x, offsetTop, offsetWidth: width, offsetHeight: height }) => ({
    x,
    y: offsetTop - LIFT * height,
    width,
    height,
  }))
  for (const [at, shift] of spreadLabels(boxes, root.clientHeight).entries()) {
    const label = labels[at]!
    const down = shift - LIFT * boxes[at]!.height
    label.style.transform = `translateY(${down}px)`
    label.parentElement!.querySelector('.leader')?.setAttribute('y2', String(shift === 0 ? 0 : down))
  }
}

/** Measurements, drawn over the canvas so that they stay sharp and are never in the way of a pick. */
export function Rulers(): ReactElement {
  const rulers = useAfterFrames(readRulers)
  const root = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => arrangeLabels(root.current!))
  // Rulers are placed in percent, so the view can change its size with no render.
  useLayoutEffect(() => {
    const element = root.current!
    const observer = new ResizeObserver(() => arrangeLabels(element))
    observer.observe(element)
    return () => observer.disconnect()
  }, [])
  return (
    <div ref={root} className="rulers">
      {rulers.map(({ line: [a, b], dots, length, isDraft, isCovered }, index) => {
        const ends = { x1: `${a.x}%`, y1: `${a.y}%`, x2: `${b.x}%`, y2: `${b.y}%` }
        const middle = { left: `${(a.x + b.x) / 2}%`, top: `${(a.y + b.y) / 2}%` }
        return (
          <div key={index} data-draft={isDraft || undefined} data-covered={isCovered || undefined}>
            <svg aria-hidden>
              <line className="halo" {...ends} />
              <line {...ends} />
              {length && (
                <svg x={middle.left} y={middle.top} overflow="visible">
                  <line className="leader" />
                </svg>
              )}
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
