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
    // A WebGPURenderer has no blocking read.
    const pick = 'isWebGPURenderer' in get().gl ? 'pick' : 'pickSync'
    const ask: Ask = method === 'Picker' ? (x, y) => picker[pick](x, y) : (x, y) => raycastAt(get(), x, y)
    let audit: Audit | undefined
    let verdicts: Verdict[] = []
    let row = 0
    let asking = false
    let stopped = false
    // Picks that are on their way when the canvas goes are refused.
    const unlessStopped = (error: unknown): void => void (stopped || reportError(error))
    const askRow = async (): Promise<void> => {
      // Afresh each time, because text and the like arrive late.
      const now = (audit = new Audit(canvas, legend, ask))
      const { width, height } = get().size
      const y = ((row + 0.5) / ROWS) * height
      const asked = Array.from({ length: COLUMNS }, (_, column) => now.judge(((column + 0.5) / COLUMNS) * width, y))
      for (const verdict of await Promise.all(asked)) if (verdict) verdicts.push(verdict)
      if (stopped || ++row < ROWS) return
      onSweep(verdicts)
      verdicts = []
      row = 0
    }
    const stop = addAfterEffect(() => {
      // The canvas leaves the page some frames before this component is unmounted.
      if (asking || canvas.clientWidth === 0) return
      asking = true
      askRow().then(() => (asking = false), unlessStopped)
    })
    const onMove = (event: PointerEvent): void =>
      void audit?.judge(event.offsetX, event.offsetY).then(onPoint, unlessStopped)
    canvas.addEventListener('pointermove', onMove)
    return () => {
      stopped = true
      stop()
      canvas.removeEventListener('pointermove', onMove)
    }
  }, [get, picker, method, legend, onSweep, onPoint])
  return null
}
