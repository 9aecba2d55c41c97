import { useEffect, useState, type KeyboardEvent, type ReactElement } from 'react'
import { nameOf, renameDocument } from '../actions/documents.ts'
import { useEditor, useEditorState } from '../state/context.ts'

/** The name that a saved file gets. */
export function DocumentName(): ReactElement {
  const editor = useEditor()
  const name = useEditorState((state) => nameOf(state.doc))
  const [draft, setDraft] = useState<string | null>(null)
  useEffect(() => void (document.title = `${name} · Pickable editor`), [name])
  const finish = (): void => {
    if (draft !== null) renameDocument(editor, draft.trim())
    setDraft(null)
  }
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key === 'Escape') setDraft(null)
    if (event.key === 'Enter' && !event.nativeEvent.isComposing) event.currentTarget.blur()
  }
  return (
    <input
      className="document-name"
      aria-label="Document name"
      maxLength={120}
      value={draft ?? name}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={finish}
      onKeyDown={onKeyDown}
    />
  )
}
