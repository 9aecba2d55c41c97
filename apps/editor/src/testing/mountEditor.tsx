import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { Box3, Vector3 } from 'three'
import { onTestFinished, vi } from 'vitest'
import { commands, page, userEvent } from 'vitest/browser'
import { objectOf, selectedIds } from '../actions/objects.ts'
import { App } from '../App.tsx'
import { Editor } from '../state/Editor.ts'
import { startSession } from '../storage/startSession.ts'
import type { Contents } from './files.ts'
import { eventually } from './waiting.ts'

export const button = (name) => page.getByRole('button', { name, exact: true })

const frames = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))

/** The whole app. With a database name it starts as the page does; without one it starts empty and stores nothing. */
export async function mountEditor(database?: string) {
  // Or it would rest wherever the last test left it.
  await commands.mouse([['move', 0, 0]])
  const editor = new Editor()
  const stop = database && startSession(editor, database)
  const host = document.body.appendChild(document.createElement('div'))
  const root = createRoot(host)
  root.render(
    <StrictMode>
      <App editor={editor} />
    </StrictMode>,
  )
  const close = () => {
    if (!host.isConnected) return
    if (stop) stop()
    root.unmount()
    host.remove()
  }
  onTestFinished(close)

  const idle = async () => {
    const isReady = (thing) => objectOf(editor.doc, thing.id) && !editor.arriving.has(thing)
    await eventually(
      () => !!editor.viewpoint.onJump && editor.state.progress.size === 0 && editor.doc.things.every(isReady),
    ).toBe(true)
    await frames()
  }
  const toScreen = (point: Vector3): [number, number] => {
    const { x, y } = point.clone().project(editor.viewpoint.camera)
    const box = host.querySelector('canvas').getBoundingClientRect()
    return [box.left + (box.width * (1 + x)) / 2, box.top + (box.height * (1 - y)) / 2]
  }
  const boxOf = (id) => {
    const object = objectOf(editor.doc, id)
    object.updateWorldMatrix(true, true)
    return new Box3().setFromObject(object, true)
  }
  await idle()
  // Keys reach the test's frame only while it has the focus, and no earlier test need have clicked in it.
  window.focus()
  return {
    editor,
    close,
    idle,
    toScreen,
    selected: () => selectedIds(editor.doc),
    pose: () => editor.doc.picking.getState().pose,
    steps: () => editor.state.done.map(({ label }) => label),
    boxOf,
    centreOf: (id) => boxOf(id).getCenter(new Vector3()),
    click: (point: Vector3, options?) => commands.mouse([['click', ...toScreen(point), options]]),
    async press(key) {
      await commands.mouse([['press', key]])
      await frames()
    },
    drag: ([x, y], [across, down], ...beforeRelease) =>
      commands.mouse([['move', x, y], ['down'], ['move', x + across, y + down, 2], ...beforeRelease, ['up']]),
    async drop(contents: Contents) {
      const dataTransfer = new DataTransfer()
      for (const [name, part] of Object.entries(contents)) dataTransfer.items.add(new File([part], name))
      host.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
      await idle()
    },
    /** Through a button and the browser's file input. */
    async choose(buttonName: string, file: File) {
      const dialog = vi.spyOn(HTMLInputElement.prototype, 'click').mockImplementation(() => {})
      await button(buttonName).click()
      const [input] = dialog.mock.contexts
      dialog.mockRestore()
      await userEvent.upload(input, file)
      await idle()
    },
  }
}
