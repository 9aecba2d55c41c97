import { useCallback, useMemo, useReducer, useSyncExternalStore } from 'react'
import type { ReactNode } from 'react'
import type { Object3D } from 'three'
import type { PickableTransform, PickingStore } from '../../core.ts'
import { cellsOf, shownObject } from '../model/readTransform.ts'
import { TransformEditor } from '../model/TransformEditor.ts'
import type { TransformPart } from '../model/TransformEditor.ts'
import { POLL_MS, TransformTable, useCellFormat } from './TransformTable.tsx'

const FRAME_MS = 16

interface TransformProps {
  store: PickingStore
  id: string
  /** The active item. */
  index: number | undefined
  /** Only some of its items are selected, so an edit must not move all of it. */
  isPartial: boolean
  getObject: () => Object3D
  isJoint: boolean
  onChange: ((after: PickableTransform, before: PickableTransform) => void) | undefined
}

/** A table of position, rotation and scale, kept up to date. Give it a key, so that what is half typed goes with its object. */
export function Transform({ store, id, index, isPartial, getObject, isJoint, onChange }: TransformProps): ReactNode {
  const format = useCellFormat(onChange !== undefined)
  const editor = useMemo(() => new TransformEditor(store, id, index), [store, id, index])
  const [, renderAgain] = useReducer((count: number) => count + 1, 0)
  const subscribe = useCallback(
    (notify: () => void) => {
      const timer = setInterval(notify, POLL_MS)
      const unsubscribe = store.subscribe(notify)
      return () => {
        clearInterval(timer)
        unsubscribe()
      }
    },
    [store],
  )
  const read = (): { values: number[]; isItem: boolean; editable: boolean } => {
    const whole = shownObject(getObject(), isJoint)
    const own = onChange && (isPartial ? index !== undefined : !isJoint) ? editor.read() : null
    const isItem = own !== null && isPartial
    return { values: cellsOf(isItem ? own : { ...whole, ...own }), isItem, editable: own !== null && editor.canEdit }
  }
  // As text, so that only a change that shows is rendered.
  useSyncExternalStore(subscribe, () => {
    const { values, editable } = read()
    return [editable, ...values.map(format)].join('\t')
  })
  const { values, isItem, editable } = read()

  const onEdit = (part: TransformPart, axis: number, next: number): void => {
    const change = editor.edit(part, axis, next)
    if (change) onChange!(...change)
    // Sooner than the next reading, for an app that moves the object at once and for one that renders first.
    renderAgain()
    setTimeout(renderAgain, FRAME_MS)
  }
  return (
    <TransformTable
      {...{ values, format }}
      heading={isItem ? `Item ${index}` : 'Transform'}
      label={isItem ? `Transform of item ${index}` : 'Transform'}
      onEdit={editable ? onEdit : undefined}
    />
  )
}
