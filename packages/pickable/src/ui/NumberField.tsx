import { useEffect, useRef, useState } from 'react'
import type { ChangeEvent, KeyboardEvent, ReactNode } from 'react'
import { isShortcut } from './model/isShortcut.ts'
import { parseDecimal } from './model/parseDecimal.ts'
import { tidy } from './model/displayRange.ts'
import type { DisplayRange } from './model/displayRange.ts'
import { useDecimalMark } from './useDecimals.ts'

interface NumberFieldProps {
  label: string
  /** `null` where several things differ. The field is then empty, with `text` as its placeholder. */
  value: number | null
  /** `value` as it is shown, without its unit. */
  text: string
  range: Pick<DisplayRange, 'unit' | 'min' | 'max' | 'step'>
  readOnly: boolean
  /** Why a number cannot be taken, if it cannot. */
  faultIn?(value: number): string | undefined
  onChange(value: number): void
}

/** How long a field that has lost the focus says why it did not take the text. */
const REFUSAL_MS = 8000

// jsdom cannot scroll.
const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView?.({ block: 'nearest' })

const finite = (limit: number): number | undefined => (Number.isFinite(limit) ? limit : undefined)

/** Not React Aria's field, which takes only its locale's decimal mark and would read `1,5` as 15 in English. */
export function NumberField({ label, value, text, range, readOnly, faultIn, onChange }: NumberFieldProps): ReactNode {
  const [draft, setDraft] = useState<string | null>(null)
  const decimalMark = useDecimalMark()
  const parsed = draft === null ? null : parseDecimal(draft, decimalMark)
  const typed = parsed?.value ?? null
  const fault = typed === null ? parsed?.fault : faultIn?.(typed)
  /** Why the last text was not taken. */
  const [refusal, setRefusal] = useState<string>()
  const finish = (next: number | null): void => {
    setDraft(null)
    setRefusal(undefined)
    if (next !== null && !faultIn?.(next)) onChange(next)
  }
  const onBlur = (): void => {
    finish(typed)
    if (draft?.trim()) setRefusal(fault)
  }

  // Undo takes back what is being typed. It is heard on the window, since an app's own undo may stop the key there.
  const input = useRef<HTMLInputElement>(null)
  const editing = draft !== null
  useEffect(() => {
    if (!editing) return
    const view = input.current!.ownerDocument.defaultView!
    const onUndo = (event: globalThis.KeyboardEvent): void => {
      if (!isShortcut(event, 'z') && !isShortcut(event, 'y')) return
      event.preventDefault()
      event.stopPropagation()
      setDraft(null)
      setRefusal(undefined)
    }
    view.addEventListener('keydown', onUndo, true)
    return () => view.removeEventListener('keydown', onUndo, true)
  }, [editing])
  useEffect(() => {
    if (editing || !refusal) return
    const timer = setTimeout(() => setRefusal(undefined), REFUSAL_MS)
    return () => clearTimeout(timer)
  }, [editing, refusal])
  const onInput = ({ nativeEvent, target }: ChangeEvent<HTMLInputElement>): void => {
    // The browser's own undo brings back text that the value has long since left.
    if ((nativeEvent as InputEvent).inputType?.startsWith('history')) finish(null)
    else {
      setDraft(target.value)
      setRefusal(undefined)
    }
  }

  const onKeyDown = (event: KeyboardEvent): void => {
    if (readOnly || event.nativeEvent.isComposing) return
    const direction = Number(event.key === 'ArrowUp') - Number(event.key === 'ArrowDown')
    const from = typed ?? value
    if (direction && from !== null) finish(tidy(from + direction * range.step * (event.shiftKey ? 10 : 1)))
    else if (draft === null) return
    else if (event.key === 'Escape') finish(null)
    else if (event.key !== 'Enter') return
    else if (fault) setRefusal(fault)
    else finish(typed)
    event.preventDefault()
    event.stopPropagation()
  }

  return (
    <span className="pickable-number" data-unit={(value !== null && range.unit) || undefined}>
      <input
        ref={input}
        className="pickable-input"
        role="spinbutton"
        aria-label={label}
        aria-valuenow={value ?? undefined}
        aria-valuetext={value === null ? text : text + range.unit}
        aria-valuemin={finite(range.min)}
        aria-valuemax={finite(range.max)}
        aria-invalid={(editing && refusal !== undefined) || undefined}
        title={refusal}
        data-editing={editing || undefined}
        // A phone's decimal keypad may have no minus sign.
        inputMode={range.min < 0 ? 'text' : 'decimal'}
        autoComplete="off"
        spellCheck={false}
        readOnly={readOnly}
        value={draft ?? (value === null ? '' : text)}
        placeholder={value === null ? text : undefined}
        onChange={onInput}
        onFocus={(event) => event.target.select()}
        onBlur={onBlur}
        onKeyDown={onKeyDown}
      />
      {refusal && (
        <span ref={reveal} className="pickable-fault" role="alert">
          {refusal}
        </span>
      )}
    </span>
  )
}
