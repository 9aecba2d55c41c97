import type { ReactElement, ReactNode } from 'react'
import { PickingProvider } from 'react-three-pickable'
import { useShortcuts } from './commands/useShortcuts.ts'
import { DropZone } from './panels/DropZone.tsx'
import { Notices } from './panels/Notices.tsx'
import { Rulers } from './panels/Rulers.tsx'
import { Shortcuts } from './panels/Shortcuts.tsx'
import { Sidebars } from './panels/Sidebars.tsx'
import { TopBar } from './panels/TopBar.tsx'
import { ViewControls } from './panels/ViewControls.tsx'
import { ViewBoundary } from './scene/ViewBoundary.tsx'
import { Viewport } from './scene/Viewport.tsx'
import { EditorContext, useEditorState } from './state/context.ts'
import type { Editor } from './state/Editor.ts'
import './styles/theme.css'
import './styles/layout.css'
import './styles/controls.css'
import './styles/overlays.css'
import './styles/documentName.css'
import './styles/touch.css'

function OpenDocument({ children }: { children: ReactNode }): ReactElement {
  return <PickingProvider store={useEditorState((state) => state.doc.picking)}>{children}</PickingProvider>
}

export function App({ editor }: { editor: Editor }): ReactElement {
  useShortcuts(editor)
  return (
    <EditorContext value={editor}>
      <div className="editor">
        <main className="view" aria-label="3D view">
          <ViewBoundary>
            <Viewport />
          </ViewBoundary>
          <Rulers />
        </main>
        <OpenDocument>
          <TopBar />
          <section className="over-view" aria-label="Tools and messages">
            <ViewControls />
            <Notices />
          </section>
          <Sidebars />
        </OpenDocument>
        <Shortcuts />
        <DropZone />
      </div>
    </EditorContext>
  )
}
