import { chosenFiles } from '@pickable/scenes/urdf/droppedFiles.ts'
import type { Editor } from '../state/Editor.ts'
import type { Files } from '../things/Thing.ts'
import { openFiles } from './openFiles.ts'

/** Shows the browser's file dialog, and opens what is chosen. */
export function chooseFiles(
  editor: Editor,
  options: Partial<Pick<HTMLInputElement, 'accept' | 'multiple' | 'webkitdirectory'>>,
  open: (files: Files) => Promise<void> = (files) => openFiles(editor, files),
): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true }, options)
  input.addEventListener('cancel', () => input.remove())
  input.addEventListener('change', () => {
    void open(chosenFiles(input.files!))
    input.remove()
  })
  // Safari sends no events to an input that is not in the page.
  document.body.append(input)
  input.click()
}
