import type { Editor } from '../state/Editor.ts'
import type { Notice } from '../state/EditorState.ts'

/** The next work on files dismisses this topic. */
export const REMARKS = 'missing'

/** Adds to the note about what was last opened, so that one file's remark does not replace another's. */
export function remark(editor: Editor, sentences: readonly string[], actions: Notice['actions'] = []): void {
  const shown = editor.state.notices.find(({ topic }) => topic === REMARKS)
  const added = sentences.filter((sentence) => !shown?.text.includes(sentence))
  if (added.length === 0) return
  editor.notify({
    topic: REMARKS,
    tone: 'note',
    text: [...(shown ? [shown.text] : []), ...added].join(' '),
    actions: [...(shown?.actions ?? []), ...actions],
  })
}
