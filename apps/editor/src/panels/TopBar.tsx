import type { ReactElement } from 'react'
import { COMMANDS } from '../commands/commands.ts'
import { useEditorState } from '../state/context.ts'
import { CommandButton } from './CommandButton.tsx'
import { DocumentName } from './DocumentName.tsx'

const STORAGE = { stored: 'Kept in this browser', pending: 'Storing…', failed: 'Not stored' } as const

export function TopBar(): ReactElement {
  const storage = useEditorState((state) => state.storage)
  const undoes = useEditorState((state) => state.done.at(-1)?.label)
  const redoes = useEditorState((state) => state.undone.at(-1)?.label)
  return (
    <header className="top-bar">
      <h1>
        Pickable <span>editor</span>
      </h1>
      <div className="group">
        <CommandButton command={COMMANDS.new} labelled />
        <CommandButton command={COMMANDS.open} labelled />
        <CommandButton command={COMMANDS.openFolder} labelled />
        <CommandButton command={COMMANDS.save} labelled />
      </div>
      <div className="group">
        <CommandButton command={COMMANDS.undo} detail={undoes} />
        <CommandButton command={COMMANDS.redo} detail={redoes} />
      </div>
      <DocumentName />
      <p className="storage" data-state={storage}>
        {STORAGE[storage]}
      </p>
      <div className="group">
        <CommandButton command={COMMANDS.ids} labelled />
        <CommandButton command={COMMANDS.shortcuts} />
      </div>
    </header>
  )
}
