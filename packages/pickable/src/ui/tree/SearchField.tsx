import { useRef } from 'react'
import type { ReactNode } from 'react'
import { Icon } from '../Icon.tsx'

interface SearchFieldProps {
  label: string
  value: string
  onChange(value: string): void
  /** The down arrow or Enter was pressed. */
  onLeave(): void
}

export function SearchField({ label, value, onChange, onLeave }: SearchFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  const clear = (): void => {
    onChange('')
    input.current?.focus()
  }
  return (
    <div className="pickable-search">
      <Icon name="search" />
      <input
        ref={input}
        className="pickable-input"
        type="search"
        aria-label={label}
        placeholder="Search"
        autoComplete="off"
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing) return
          if (event.key === 'ArrowDown' || event.key === 'Enter') onLeave()
          else if (event.key === 'Escape' && value) clear()
          else return
          event.preventDefault()
          event.stopPropagation()
        }}
      />
      {value && (
        <button type="button" className="pickable-button" aria-label="Clear search" tabIndex={-1} onClick={clear}>
          <Icon name="clear" />
        </button>
      )}
    </div>
  )
}
