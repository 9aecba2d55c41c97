import { useEffect, useMemo, useRef, type ReactElement } from 'react'
import { Section } from 'react-three-pickable'
import { entriesOf } from '../actions/objects.ts'
import { fitSection, planeOf } from '../actions/section.ts'
import type { Doc } from '../document/Doc.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import { lastEditOf } from '../state/history.ts'
import type { Section as SectionState } from '../state/ViewState.ts'
import { SectionFrame, SectionHandle } from './SectionHandle.tsx'

/** Keeps the plane's range round the things as they are imported, hidden, moved, posed and edited. */
function useFittedSection({ things, placements }: Doc): void {
  const editor = useEditor()
  const lastEdit = useEditorState(lastEditOf)
  const isLoading = useEditorState(({ progress }) => progress.size > 0)
  const known = useRef(new Set(things.map(({ id }) => id)))
  useEffect(() => {
    // An import that was put in its place just now has not been drawn there yet.
    if (isLoading || placements !== editor.doc.placements) return
    const placed = things.filter((thing) => !editor.arriving.has(thing)).map(({ id }) => id)
    fitSection(
      editor,
      placed.filter((id) => !known.current.has(id)),
    )
    known.current = new Set(placed)
  }, [editor, things, placements, lastEdit, isLoading])
}

/** Cuts the document's things, and leaves the ground, the gizmo and the other helpers whole. */
export function SectionPlane({ doc, section }: { doc: Doc; section: SectionState }): ReactElement {
  // The other tools have handles or an aim of their own there.
  const hasHandle = useEditorState(({ tool }) => tool === 'select')
  const { things } = doc
  const voxels = useMemo(() => entriesOf(things.flatMap(({ id, kind }) => (kind === 'voxels' ? id : []))), [things])
  const plane = planeOf(section)
  useFittedSection(doc)
  return (
    <>
      <Section plane={plane} except={voxels} caps={section.isFilled} />
      {/* Voxels have no inner walls to show. */}
      {voxels.length > 0 && <Section plane={plane} of={voxels} />}
      <SectionFrame section={section} />
      {hasHandle && <SectionHandle section={section} />}
    </>
  )
}
