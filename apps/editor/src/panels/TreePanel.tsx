import { useMemo, type ReactElement } from 'react'
import type { PickableInfo, PickSelection } from 'react-three-pickable'
import { SceneTree } from 'react-three-pickable/ui'
import { entriesOf } from '../actions/objects.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import { splitId } from '../things/Thing.ts'

/** A robot's joints have no data, and go by their names in the URDF. */
export function labelOf({ id, data }: PickableInfo): string {
  return (data as { name?: string } | undefined)?.name ?? splitId(id)[1] ?? id
}

export function TreePanel(): ReactElement {
  const editor = useEditor()
  const hidden = useEditorState((state) => state.doc.hidden)
  const entries = useMemo(() => entriesOf(hidden), [hidden])
  const onHiddenChange = (next: PickSelection): void =>
    editor.commit(next.length > hidden.size ? 'hide' : 'show', {
      ...editor.doc,
      hidden: new Set(next.map(({ id }) => id)),
    })
  return <SceneTree className="tree" getLabel={labelOf} hidden={entries} onHiddenChange={onHiddenChange} />
}
