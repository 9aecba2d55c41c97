import { addAfterEffect, useThree } from '@react-three/fiber'
import { useEffect } from 'react'
import { usePicker } from 'react-three-pickable'
import type { Legend } from '../kinds/legend.ts'
import { raycastAt } from '../kinds/raycast.ts'
import { Audit, type Ask, type Verdict } from './audit.ts'

export const METHODS = ['Picker', 'Raycaster'] as const
export type Method = (typeof METHODS)[number]

const COLUMNS = 32
const ROWS = 24

interface AuditorProps {
  method: Method
  legend: Legend
  /** Called after each sweep over a grid of pixels. */
  onSweep(verdicts: Verdict[]): void
  onPoint(verdict: Verdict | null): void
}

/** Questions one method again and again, a row of pixels after each frame, and under the pointer. */
export function Auditor({ method, legend, onSweep, onPoint }: AuditorProps): null {
  const get = useThree((state) => state.get)
  const picker = usePicker()
  useEffect(() => {
    const canvas = get().gl.domElement
    const ask: Ask = method === 'Picker' ? (x, y) => picker.pickSync(x, y) : (x, y) => raycastAt(get(), x, y)
    let audit: Audit | undefined
    let verdicts: Verdict[] = []
    let row = 0
    const stop = addAfterEffect(() => {
      // Afresh each time, because text and the like arrive late.
      audit = new Audit(canvas, legend, ask)
      const { width, height } = get().size
      for (let column = 0; column < COLUMNS; column++) {
        const verdict = audit.judge(((column + 0.5) / COLUMNS) * width, ((row + 0.5) / ROWS) * height)
        if (verdict) verdicts.push(verdict)
      }
      if (++row < ROWS) return
      onSweep(verdicts)
      verdicts = []
      row = 0
    })
    const onMove = (event: PointerEvent): void => onPoint(audit?.judge(event.offsetX, event.offsetY) ?? null)
    canvas.addEventListener('pointermove', onMove)
    return () => {
      stop()
      canvas.removeEventListener('pointermove', onMove)
    }
  }, [get, picker, method, legend, onSweep, onPoint])
  return null
}
