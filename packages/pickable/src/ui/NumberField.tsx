import { useEffect, useRef, useState } from 'react'
import type { ChangeEvent, KeyboardEvent, ReactNode } from 'react'
import { isShortcut } from './model/isShortcut.ts'
import { parseDecimal } from './model/parseDecimal.ts'
import { tidy } from './model/displayRange.ts'
import type { DisplayRange } from './model/displayRange.ts'

interface NumberFieldProps {
  label: string
  value: number
  /** `value` as it is shown, without its unit. */
  text: string
  range: Pick<DisplayRange, 'unit' | 'min' | 'max' | 'step'>
  readOnly: boolean
  /** Why a number cannot be taken, if it cannot. */
  faultIn?(value: number): string | undefined
  onChange(value: number): void
}

const finite = (limit: number): number | undefined => (Number.isFinite(limit) ? limit : undefined)

/** Not React Aria's field, which takes only its locale's decimal mark and would read `1,5` as 15 in English. */
export function NumberField({ label, value, text, range, readOnly, faultIn, onChange }: NumberFieldProps): ReactNode {
  const [draft, setDraft] = useState<string | null>(null)
  const typed = draft === null ? null : parseDecimal(draft)
  const fault = draft === null ? undefined : typed === null ? 'Type a number' : faultIn?.(typed)
  const [refused, setRefused] = useState(false)
  const finish = (next: number | null): void => {
    setDraft(null)
    setRefused(false)
    if (next !== null && !faultIn?.(next)) onChange(next)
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
      setRefused(false)
    }
    view.addEventListener('keydown', onUndo, true)
    return () => view.removeEventListener('keydown', onUndo, true)
  }, [editing])
  const onInput = ({ nativeEvent, target }: ChangeEvent<HTMLInputElement>): void => {
    // The browser's own undo brings back text that the value has long since left.
    if ((nativeEvent as InputEvent).inputType?.startsWith('history')) finish(null)
    else setDraft(target.value)
  }

  const onKeyDown = (event: KeyboardEvent): void => {
    if (readOnly || event.nativeEvent.isComposing) return
    const direction = Number(event.key === 'ArrowUp') - Number(event.key === 'ArrowDown')
    if (direction) finish(tidy((typed ?? value) + direction * range.step * (event.shiftKey ? 10 : 1)))
    else if (draft === null) return
    else if (event.key === 'Escape') finish(null)
    else if (event.key !== 'Enter') return
    else if (fault) setRefused(true)
    else finish(typed)
    event.preventDefault()
    event.stopPropagation()
  }

  return (
    <span className="pickable-number" data-unit={range.unit || undefined}>
      <input
        ref={input}
        className="pickable-input"
        role="spinbutton"
        aria-label={label}
        aria-valuenow={value}
        aria-valuetext={text + range.unit}
        aria-valuemin={finite(range.min)}
        aria-valuemax={finite(range.max)}
        aria-invalid={(refused && fault !== undefined) || undefined}
        title={refused ? fault : undefined}
        data-editing={editing || undefined}
        // A phone's decimal keypad may have no minus sign.
        inputMode={range.min < 0 ? 'text' : 'decimal'}
        autoComplete="off"
        spellCheck={false}
        readOnly={readOnly}
        value={draft ?? text}
        onChange={onInput}
        onFocus={(event) => event.target.select()}
        onBlur={() => finish(typed)}
        onKeyDown={onKeyDown}
      />
    </span>
  )
}
