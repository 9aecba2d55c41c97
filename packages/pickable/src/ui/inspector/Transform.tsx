import { useCallback, useMemo, useReducer, useSyncExternalStore } from 'react'
import type { ReactNode } from 'react'
import type { Object3D } from 'three'
import type { PickableTransform, PickingStore } from '../../core.ts'
import { cellsOf, shownObject } from '../model/readTransform.ts'
import { PARTS, TransformEditor } from '../model/TransformEditor.ts'
import { NumberField } from '../NumberField.tsx'
import { useNumberFormatter } from '../useDecimals.ts'

const NAMES = ['Position', 'Rotation', 'Scale', 'In world']
const AXES = ['X', 'Y', 'Z']
/** An Object3D tells no one that it has moved. */
const POLL_MS = 100
const FRAME_MS = 16
/** A longer number is set smaller: cut short, 0.0002 would read as 0. */
const LONG_TEXT = 6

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

/** An instance has only a matrix, from which a scale of 0 would wipe its rotation for good. */
const faultInScale = (value: number): string | undefined => (value === 0 ? 'A scale cannot be 0' : undefined)

/** A tenth of a unit, or less where all the numbers in the row are small. */
function stepAmong(values: readonly number[]): number {
  const largest = Math.max(...values.map(Math.abs))
  return largest > 0 && largest < 0.01 ? Number(`1e${Math.floor(Math.log10(largest)) - 1}`) : 0.1
}

/** A table of position, rotation and scale, kept up to date. Give it a key, so that what is half typed goes with its object. */
export function Transform({ store, id, index, isPartial, getObject, isJoint, onChange }: TransformProps): ReactNode {
  const units = useNumberFormatter(3)
  const degrees = useNumberFormatter(onChange ? 2 : 1)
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
  const format = (value: number, at: number): string => (at >= 3 && at < 6 ? degrees : units)(value)
  // As text, so that only a change that shows is rendered.
  useSyncExternalStore(subscribe, () => {
    const { values, editable } = read()
    return [editable, ...values.map(format)].join('\t')
  })
  const { values, isItem, editable } = read()

  const cell = (row: number, axis: number): ReactNode => {
    const value = values[row * 3 + axis]!
    const text = format(value, row * 3 + axis)
    const part = PARTS[row]
    const unit = part === 'rotation' ? '°' : ''
    const isLong = (text + unit).length > LONG_TEXT || undefined
    if (!editable || !part) {
      return (
        <td key={axis} title={text + unit} data-long={isLong}>
          {text + unit}
        </td>
      )
    }
    const step = unit ? 1 : stepAmong(values.slice(row * 3, row * 3 + 3))
    const ask = (next: number): void => {
      const change = editor.edit(part, axis, next)
      if (change) onChange!(...change)
      // Sooner than the next reading, for an app that moves the object at once and for one that renders first.
      renderAgain()
      setTimeout(renderAgain, FRAME_MS)
    }
    return (
      <td key={axis} title={text + unit} data-long={isLong}>
        <NumberField
          {...{ value, text }}
          label={`${NAMES[row]} ${AXES[axis]}`}
          range={{ unit, step, min: -Infinity, max: Infinity }}
          readOnly={false}
          faultIn={part === 'scale' ? faultInScale : undefined}
          onChange={ask}
        />
      </td>
    )
  }

  return (
    <table
      className="pickable-section pickable-transform"
      aria-label={isItem ? `Transform of item ${index}` : 'Transform'}
      data-editable={editable || undefined}
    >
      <thead>
        <tr>
          <th scope="col" className="pickable-heading">
            {isItem ? `Item ${index}` : 'Transform'}
          </th>
          {AXES.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {NAMES.slice(0, values.length / 3).map((name, row) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {AXES.map((_, axis) => cell(row, axis))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
