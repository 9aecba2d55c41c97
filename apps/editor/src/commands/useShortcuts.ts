import { useEffect } from 'react'
import type { Editor } from '../state/Editor.ts'
import { moveCameraByKey } from './cameraKeys.ts'
import { matches, type Command } from './Command.ts'
import { COMMANDS } from './commands.ts'
import { TOOLS } from './tools.ts'
import { VIEW_COMMANDS } from './viewCommands.ts'

/** The view has `data-typing` while a part's name is being typed into it. */
const TEXT_FIELD =
  '[data-typing], textarea, select, input:not([type=range], [type=color], [type=checkbox], [type=radio])'
/** Its value is in the document by now, so an undo there is the document's. */
const COMMITTED_NUMBER = '.pickable-number > input:not([data-editing])'
/** Where Delete means the selection. On any other control it is a slip, or meant for that control. */
const DELETES_FROM =
  'body, .view, .view *, .toolbar button, .top-bar button, .tree :is([role=treegrid], [role=row], [role=gridcell])'

export function useShortcuts(editor: Editor): void {
  useEffect(() => {
    const commands: Command[] = [...Object.values(COMMANDS), ...Object.values(TOOLS), ...VIEW_COMMANDS]
    let isDragging = false
    const onKey = (event: KeyboardEvent): void => {
      if (editor.state.showsShortcuts || event.isComposing) return
      if (event.key === 'Escape' && editor.state.anchor) {
        // One Escape does one thing, so the selection stays.
        event.preventDefault()
        editor.set({ anchor: null })
      }
      const command = commands.find(({ keys }) => keys?.some((each) => matches(each, event)))
      const mayRepeat = command === COMMANDS.undo || command === COMMANDS.redo
      const field = event.target instanceof Element && event.target.matches(TEXT_FIELD) ? event.target : null
      const isTyping = field && !(mayRepeat && field.matches(COMMITTED_NUMBER))
      if (!field) moveCameraByKey(editor.viewpoint, event)
      if (!command || (isTyping && command !== COMMANDS.save && command !== COMMANDS.open)) return
      if (command === COMMANDS.delete && event.target instanceof Element && !event.target.matches(DELETES_FROM)) return
      event.preventDefault()
      // Ahead of the tree's type-ahead, so that a letter means the same wherever the part was picked.
      event.stopPropagation()
      if (!isDragging && (mayRepeat || !event.repeat) && command.isEnabled?.(editor) !== false) command.run(editor)
    }
    const listening = new AbortController()
    const options = { capture: true, signal: listening.signal }
    window.addEventListener('keydown', onKey, options)
    for (const type of ['keydown', 'keyup', 'pointerdown'] as const) {
      window.addEventListener(type, (event) => (editor.isKeyRepeating = 'repeat' in event && event.repeat), options)
    }
    // An undo in the middle of a drag would change what the drag started from.
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      window.addEventListener(type, (event) => (isDragging = (event.buttons & 1) === 1), options)
    }
    return () => listening.abort()
  }, [editor])
}
