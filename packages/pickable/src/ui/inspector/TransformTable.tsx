import type { ReactNode } from 'react'
import { PARTS } from '../model/TransformEditor.ts'
import type { TransformPart } from '../model/TransformEditor.ts'
import { NumberField } from '../NumberField.tsx'
import { useNumberFormatter } from '../useDecimals.ts'

const NAMES = ['Position', 'Rotation', 'Scale', 'In world']
const AXES = ['X', 'Y', 'Z']
/** An Object3D tells no one that it has moved. */
export const POLL_MS = 100
/** A longer number is set smaller: cut short, 0.0002 would read as 0. */
const LONG_TEXT = 6

type CellFormat = (value: number, at: number) => string

export function useCellFormat(isEditing: boolean): CellFormat {
  const units = useNumberFormatter(3)
  const degrees = useNumberFormatter(isEditing ? 2 : 1)
  return (value, at) => (at >= 3 && at < 6 ? degrees : units)(value)
}

interface TransformTableProps {
  heading: string
  label: string
  /** Three to a row. `null` where several things differ. */
  values: readonly (number | null)[]
  format: CellFormat
  onEdit: ((part: TransformPart, axis: number, value: number) => void) | undefined
}

/** An instance has only a matrix, from which a scale of 0 would wipe its rotation for good. */
const faultInScale = (value: number): string | undefined => (value === 0 ? 'A scale cannot be 0' : undefined)

/** A tenth of a unit, or less where all the numbers in the row are small. */
function stepAmong(values: readonly (number | null)[]): number {
  const largest = Math.max(...values.map((value) => Math.abs(value ?? 0)))
  return largest > 0 && largest < 0.01 ? Number(`1e${Math.floor(Math.log10(largest)) - 1}`) : 0.1
}

export function TransformTable({ heading, label, values, format, onEdit }: TransformTableProps): ReactNode {
  const cell = (row: number, axis: number): ReactNode => {
    const value = values[row * 3 + axis] ?? null
    const text = value === null ? 'mixed' : format(value, row * 3 + axis)
    const part = PARTS[row]
    const unit = part === 'rotation' ? '°' : ''
    const shown = value === null ? text : text + unit
    const step = unit ? 1 : stepAmong(values.slice(row * 3, row * 3 + 3))
    return (
      <td
        key={axis}
        title={shown}
        data-long={shown.length > LONG_TEXT || undefined}
        data-mixed={value === null || undefined}
      >
        {onEdit && part ? (
          <NumberField
            {...{ value, text }}
            label={`${NAMES[row]} ${AXES[axis]}`}
            range={{ unit, step, min: -Infinity, max: Infinity }}
            readOnly={false}
            faultIn={part === 'scale' ? faultInScale : undefined}
            onChange={(next) => onEdit(part, axis, next)}
          />
        ) : (
          shown
        )}
      </td>
    )
  }

  return (
    <table className="pickable-section pickable-transform" aria-label={label} data-editable={onEdit ? true : undefined}>
      <thead>
        <tr>
          <th scope="col" className="pickable-heading">
            {heading}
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
