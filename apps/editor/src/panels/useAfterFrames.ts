import { addAfterEffect } from '@react-three/fiber'
import { useEffect, useState } from 'react'
import { useEditor } from '../state/context.ts'
import type { Editor } from '../state/Editor.ts'

/**
 * Plain data that is read from the scene, kept up to date after each frame and each change of state. Parts move
 * without telling anyone, but never without a frame. `read` must be stable.
 */
export function useAfterFrames<Data>(read: (editor: Editor) => Data): Data {
  const editor = useEditor()
  const [data, setData] = useState(() => read(editor))
  useEffect(() => {
    let last: string | undefined
    const update = (): void => {
      const next = read(editor)
      const text = JSON.stringify(next)
      if (text !== last) setData(next)
      last = text
    }
    update()
    const stops = [addAfterEffect(update), editor.store.subscribe(update)]
    return () => stops.forEach((stop) => stop())
  }, [editor, read])
  return data
}
