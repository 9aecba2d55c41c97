import { useState, type KeyboardEvent, type ReactElement } from 'react'
import { formatFixed } from '../formatNumber.ts'

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i

/** One mark with three digits after it, which is how a thousands mark looks too. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/

/** As in the library's fields, an ambiguous mark is taken only if it is the browser's own decimal mark. */
function numberIn(text: string): number {
  const mark = AMBIGUOUS.exec(text)?.[1]
  if (!DECIMAL.test(text) || (mark && !formatFixed(0, 1).includes(mark))) return Number.NaN
  return Number(text.replace(',', '.'))
}

interface PositionFieldProps {
  label: string
  /** The value, as it is shown. */
  text: string
  onChange: (value: number) => void
}

/** Takes a comma or a point as the decimal mark. Enter or leaving the field commits, and Escape cancels. */
export function PositionField({ label, text, onChange }: PositionFieldProps): ReactElement {
  const [draft, setDraft] = useState<string | null>(null)
  const [isRefused, setIsRefused] = useState(false)
  const typed = numberIn(draft?.trim() ?? '')
  const edit = (next: string | null): void => {
    setDraft(next)
    setIsRefused(false)
  }
  const finish = (): void => {
    if (Number.isFinite(typed)) onChange(typed)
    edit(null)
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    if (draft === null || (event.key !== 'Enter' && event.key !== 'Escape')) return
    event.preventDefault()
    event.stopPropagation()
    if (event.key === 'Escape') edit(null)
    else if (Number.isFinite(typed)) finish()
    else setIsRefused(true)
  }
  return (
    <>
      <label className="row position">
        {label}
        <input
          autoComplete="off"
          spellCheck={false}
          aria-invalid={isRefused || undefined}
          value={draft ?? text}
          onChange={({ target }) => edit(target.value)}
          onFocus={({ target }) => target.select()}
          onBlur={finish}
          onKeyDown={onKeyDown}
        />
      </label>
      {isRefused && <p role="alert">Type a number, with no thousands marks.</p>}
    </>
  )
}
