import type { ReactElement } from 'react'
import { useSelection } from 'react-three-pickable'
import { shownKeys, type Command } from '../commands/Command.ts'
import { useEditor, useEditorState } from '../state/context.ts'

interface CommandButtonProps {
  command: Command
  /** Shows the label beside the icon, where there is room. */
  labelled?: boolean
  /** For the tooltip, after the label. */
  detail?: string
}

export function CommandButton({ command, labelled = false, detail }: CommandButtonProps): ReactElement {
  const editor = useEditor()
  const { label, icon: Icon, keys } = command
  // Whether a command applies also depends on the selection, which is in the other store.
  useSelection()
  const isEnabled = useEditorState(() => command.isEnabled?.(editor) ?? true)
  const isOn = useEditorState(() => command.isOn?.(editor))
  return (
    <button
      type="button"
      className="button"
      aria-label={label}
      aria-pressed={isOn}
      aria-disabled={!isEnabled}
      title={[label, detail, keys && `(${shownKeys(keys[0]!)})`].filter(Boolean).join(' ')}
      onClick={() => isEnabled && command.run(editor)}
    >
      <Icon size={18} strokeWidth={1.75} />
      {labelled && <span className="button-label">{label}</span>}
    </button>
  )
}
