import { useState } from 'react'
import type { KeyboardEvent, ReactNode } from 'react'
import { parseDecimal } from '../model/parseDecimal.ts'
import { tidy } from '../model/displayRange.ts'
import type { DisplayRange } from '../model/displayRange.ts'

interface NumberFieldProps {
  label: string
  value: number
  /** `value` as it is shown, without its unit. */
  text: string
  range: DisplayRange
  readOnly: boolean
  onChange(value: number): void
}

const finite = (limit: number): number | undefined => (Number.isFinite(limit) ? limit : undefined)

/** Not React Aria's field, which takes only its locale's decimal mark and would read `1,5` as 15 in English. */
export function NumberField({ label, value, text, range, readOnly, onChange }: NumberFieldProps): ReactNode {
  const [draft, setDraft] = useState<string | null>(null)
  const typed = draft === null ? null : parseDecimal(draft)
  const [refused, setRefused] = useState(false)
  const finish = (next: number | null): void => {
    setDraft(null)
    setRefused(false)
    if (next !== null) onChange(next)
  }

  const onKeyDown = (event: KeyboardEvent): void => {
    if (readOnly || event.nativeEvent.isComposing) return
    const direction = Number(event.key === 'ArrowUp') - Number(event.key === 'ArrowDown')
    if (direction) finish(tidy((typed ?? value) + direction * range.step * (event.shiftKey ? 10 : 1)))
    else if (draft === null) return
    else if (event.key === 'Escape') finish(null)
    else if (event.key !== 'Enter') return
    else if (typed === null) setRefused(true)
    else finish(typed)
    event.preventDefault()
    event.stopPropagation()
  }

  return (
    <span className="pickable-number" data-unit={range.unit || undefined}>
      <input
        className="pickable-input"
        role="spinbutton"
        aria-label={label}
        aria-valuenow={value}
        aria-valuetext={text + range.unit}
        aria-valuemin={finite(range.min)}
        aria-valuemax={finite(range.max)}
        aria-invalid={(refused && typed === null) || undefined}
        // A phone's decimal keypad may have no minus sign.
        inputMode={range.min < 0 ? 'text' : 'decimal'}
        autoComplete="off"
        spellCheck={false}
        readOnly={readOnly}
        value={draft ?? text}
        onChange={(event) => setDraft(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={() => finish(typed)}
        onKeyDown={onKeyDown}
      />
    </span>
  )
}
