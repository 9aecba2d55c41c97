import type { ReactElement } from 'react'
import { IdBufferView, Outline, PickingProvider, usePickingStore } from 'react-three-pickable'
import { useEditorState } from '../state/context.ts'
import { isVoxelTool } from '../state/EditorState.ts'
import { Arrangement } from './Arrangement.tsx'
import { RulerPins } from './RulerPins.tsx'
import { SectionPlane } from './SectionPlane.tsx'
import { Studio } from './Studio.tsx'
import { ThingView } from './ThingView.tsx'
import { Tools } from './Tools.tsx'
import { picksInside } from './useXRayPicks.ts'
import { XRay } from './XRay.tsx'

/** Round what a click would select. In x-ray that may be deep inside, and its outline shows through. */
function HoverOutline(): ReactElement {
  const showsThrough = useEditorState((state) => state.isXRay)
  const inner = useEditorState((state) => (picksInside(state) ? state.xRayHover : null))
  const isHovering = usePickingStore((state) => state.hovered !== null)
  return (
    <Outline
      of={inner && isHovering ? [{ id: inner }] : 'hover'}
      color="#ffb866"
      width={1.5}
      hidden={showsThrough ? 'show' : 'hide'}
      nested={false}
    />
  )
}

/** The canvas has a provider of its own, so that a document's things and its store always change together. */
export function Contents(): ReactElement {
  const doc = useEditorState((state) => state.doc)
  const showsIds = useEditorState((state) => state.showsIds)
  const isXRay = useEditorState((state) => state.isXRay)
  const section = useEditorState((state) => state.section)
  const tool = useEditorState((state) => state.tool)
  return (
    <PickingProvider key={doc.key} store={doc.picking}>
      <Studio />
      {doc.things.map((thing) => (
        <ThingView key={thing.id} thing={thing} />
      ))}
      <Arrangement doc={doc} />
      {isXRay && <XRay doc={doc} />}
      {section && <SectionPlane doc={doc} section={section} />}
      <RulerPins doc={doc} />
      <Tools doc={doc} />
      {!isVoxelTool(tool) && <HoverOutline />}
      <Outline color="#ff8a1f" width={3} hidden={isXRay ? 'show' : undefined} />
      {showsIds && <IdBufferView />}
    </PickingProvider>
  )
}
