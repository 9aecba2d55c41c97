import { droppedFiles } from '@pickable/scenes/urdf/droppedFiles.ts'
import { useEffect, useState, type ReactNode } from 'react'
import { openFiles } from '../actions/openFiles.ts'
import { useEditor } from '../state/context.ts'

/** Opens what is dropped anywhere on the page. */
export function DropZone(): ReactNode {
  const editor = useEditor()
  const [isOver, setOver] = useState(false)
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null))
      if (event.type === 'drop') void openFiles(editor, droppedFiles(event.dataTransfer))
    }
    const listening = new AbortController()
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, onDrag, { signal: listening.signal })
    return () => listening.abort()
  }, [editor])
  return isOver && <div className="drop-zone">Drop to open</div>
}
