import { useState, type KeyboardEvent, type ReactElement } from 'react'

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i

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
  const typed = draft !== null && DECIMAL.test(draft.trim()) ? Number(draft.replace(',', '.')) : Number.NaN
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
