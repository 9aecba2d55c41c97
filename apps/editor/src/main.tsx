import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './App.tsx'
import { Editor } from './state/Editor.ts'
import { startSession } from './storage/startSession.ts'

const editor = new Editor()
startSession(editor, 'react-three-pickable-editor')

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App editor={editor} />
  </StrictMode>,
)
