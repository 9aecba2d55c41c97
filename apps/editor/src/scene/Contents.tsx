import type { ReactElement } from 'react'
import { IdBufferView, Outline, PickingProvider } from 'react-three-pickable'
import { useEditorState } from '../state/context.ts'
import { isVoxelTool } from '../state/EditorState.ts'
import { Arrangement } from './Arrangement.tsx'
import { Studio } from './Studio.tsx'
import { ThingView } from './ThingView.tsx'
import { Tools } from './Tools.tsx'

/** The canvas has a provider of its own, so that a document's things and its store always change together. */
export function Contents(): ReactElement {
  const doc = useEditorState((state) => state.doc)
  const showsIds = useEditorState((state) => state.showsIds)
  const tool = useEditorState((state) => state.tool)
  return (
    <PickingProvider key={doc.key} store={doc.picking}>
      <Studio />
      {doc.things.map((thing) => (
        <ThingView key={thing.id} thing={thing} />
      ))}
      <Arrangement doc={doc} />
      <Tools doc={doc} />
      {!isVoxelTool(tool) && <Outline of="hover" color="#ffb866" width={1.5} hidden="hide" nested={false} />}
      <Outline color="#ff8a1f" width={3} />
      {showsIds && <IdBufferView />}
    </PickingProvider>
  )
}
