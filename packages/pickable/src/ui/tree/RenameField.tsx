import { useLayoutEffect, useRef } from 'react'
import type { KeyboardEvent, ReactNode } from 'react'

interface RenameFieldProps {
  label: string
  /** With `null` when the name is to stay. */
  onEnd(name: string | null): void
}

/** Takes the place of a row's label. Enter or leaving it commits, and Escape cancels. */
export function RenameField({ label, onEnd }: RenameFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  const ended = useRef(false)
  useLayoutEffect(() => {
    input.current!.focus()
    input.current!.select()
  }, [])

  const end = (commits: boolean): void => {
    if (ended.current) return
    ended.current = true
    const name = input.current!.value.trim()
    onEnd(commits && name && name !== label.trim() ? name : null)
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    // Safari ends a composition before the Enter that ends it, and marks that key only by its code.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return
    if (event.key !== 'Enter' && event.key !== 'Escape') return
    event.preventDefault()
    event.stopPropagation()
    end(event.key === 'Enter')
    input.current!.closest<HTMLElement>('.pickable-row')!.focus()
  }

  return (
    <span className="pickable-actions pickable-rename">
      <input
        ref={input}
        className="pickable-input"
        aria-label={`Name of ${label}`}
        autoComplete="off"
        spellCheck={false}
        defaultValue={label}
        onKeyDown={onKeyDown}
        onBlur={() => end(true)}
      />
    </span>
  )
}
