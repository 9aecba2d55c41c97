import type { LucideIcon } from 'lucide-react'
import type { Editor } from '../state/Editor.ts'

/** One thing that a button and a shortcut both do. */
export interface Command {
  label: string
  icon: LucideIcon
  /** Such as `Mod+Shift+Z`, where Mod is Ctrl or Cmd. The first is the one shown on the button. */
  keys?: readonly string[]
  run(editor: Editor): unknown
  isEnabled?(editor: Editor): boolean
  /** For a tool or a toggle. */
  isOn?(editor: Editor): boolean
}

export function matches(keys: string, event: KeyboardEvent): boolean {
  const parts = keys.split('+')
  const key = parts.at(-1)!
  if (event.altKey || parts.includes('Mod') !== (event.ctrlKey || event.metaKey)) return false
  // Some layouts need Shift for a sign or a digit.
  if (/^[^a-z]$/i.test(key)) return event.key === key
  // On a layout without Latin letters, the key's place stands in.
  const typed = /^[^ -~]$/.test(event.key) ? event.code.replace('Key', '') : event.key
  return typed.toLowerCase() === key.toLowerCase() && parts.includes('Shift') === event.shiftKey
}

export function shownKeys(keys: string): string {
  return keys.replace('Mod', /Mac|iPhone|iPad/.test(navigator.userAgent) ? 'Cmd' : 'Ctrl')
}
