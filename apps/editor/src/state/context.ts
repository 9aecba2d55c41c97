import { createContext, use, type Context } from 'react'
import { useStore } from 'zustand/react'
import type { Editor } from './Editor.ts'
import type { EditorState } from './EditorState.ts'

export const EditorContext: Context<Editor | null> = createContext<Editor | null>(null)

export function useEditor(): Editor {
  return use(EditorContext)!
}

export function useEditorState<Slice>(selector: (state: EditorState) => Slice): Slice {
  return useStore(useEditor().store, selector)
}
