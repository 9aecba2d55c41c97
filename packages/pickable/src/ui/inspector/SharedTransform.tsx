import { useLayoutEffect, useMemo, useReducer, useState } from 'react'
import type { ReactNode } from 'react'
import type { PickingStore, PickSelection } from '../../core.ts'
import { inSlices } from '../model/inSlices.ts'
import { SelectionEditor } from '../model/SelectionEditor.ts'
import type { OnTransforms, SharedTransform as Shared } from '../model/SelectionEditor.ts'
import type { TransformPart } from '../model/TransformEditor.ts'
import { POLL_MS, TransformTable, useCellFormat } from './TransformTable.tsx'

/** A long reading is followed by a rest this many times as long: less if the selection is seen to move. */
const REST = { still: 10, moving: 0.5 }

interface SharedTransformProps {
  store: PickingStore
  getSelection: () => PickSelection
  onChange: OnTransforms | undefined
}

/** What the selected transforms have in common, kept up to date. */
export function SharedTransform({ store, getSelection, onChange }: SharedTransformProps): ReactNode {
  const editor = useMemo(() => new SelectionEditor(store, getSelection()), [store, getSelection])
  const format = useCellFormat(onChange !== undefined)
  const [reading, setReading] = useState<{ editor: SelectionEditor; shared: Shared }>()
  const [edits, readAgain] = useReducer((count: number) => count + 1, 0)
  useLayoutEffect(() => {
    let stop: () => void
    let [sample, shown, took, endedAt] = ['', '', 0, Infinity]
    const read = (): void => {
      const startedAt = performance.now()
      sample = editor.sample()
      endedAt = Infinity
      stop = inSlices(editor.read(), (shared) => {
        endedAt = performance.now()
        took = endedAt - startedAt
        const text = JSON.stringify(shared)
        if (text !== shown) setReading({ editor, shared })
        shown = text
      })
    }
    read()
    const timer = setInterval(() => {
      if (performance.now() - endedAt >= took * (sample === editor.sample() ? REST.still : REST.moving)) read()
    }, POLL_MS)
    return () => {
      stop()
      clearInterval(timer)
    }
  }, [editor, edits])

  // This also drops what was half typed for another selection.
  if (reading?.editor !== editor) return null
  const { all, movable, locked, fixed } = reading.shared
  if (all.least.length === 0) return null
  const editable = onChange !== undefined && movable.least.length > 0
  const { least, most } = editable ? movable : all
  const onEdit = (part: TransformPart, axis: number, value: number): void => {
    const [after, before] = editor.edit(part, axis, value)
    if (after.length > 0) onChange!(after, before)
    readAgain()
  }
  const notes = [
    locked > 0 && `${locked} ${locked === 1 ? 'is' : 'are'} locked and will not move.`,
    fixed > 0 && `${fixed} cannot be moved.`,
  ]
  return (
    <>
      <TransformTable
        heading="Transform"
        label="Shared transform"
        values={least.map((value, at) => (format(value, at) === format(most[at]!, at) ? value : null))}
        format={format}
        onEdit={editable ? onEdit : undefined}
      />
      {onChange && <output className="pickable-note pickable-unmoved">{notes.filter(Boolean).join(' ')}</output>}
    </>
  )
}
