import { Eye, EyeOff } from 'lucide-react'
import type { ReactElement } from 'react'
import type { PickableInfo } from 'react-three-pickable'
import { SceneTree } from 'react-three-pickable/ui'
import { setHidden } from '../actions/selection.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import { splitId } from '../things/Thing.ts'

/** A robot's joints have no data, and go by their names in the URDF. */
export function labelOf({ id, data }: PickableInfo): string {
  return (data as { name?: string } | undefined)?.name ?? splitId(id)[1] ?? id
}

function VisibilityButton({ part }: { part: PickableInfo }): ReactElement {
  const editor = useEditor()
  const isHidden = useEditorState((state) => state.doc.hidden.has(part.id))
  const Icon = isHidden ? EyeOff : Eye
  return (
    <button
      type="button"
      className="button visibility"
      data-hidden={isHidden}
      aria-label={`${isHidden ? 'Show' : 'Hide'} ${labelOf(part)}`}
      onClick={() => setHidden(editor, [part.id], !isHidden)}
    >
      <Icon size={15} strokeWidth={1.75} />
    </button>
  )
}

function renderActions(part: PickableInfo): ReactElement {
  return <VisibilityButton part={part} />
}

export function TreePanel(): ReactElement {
  return <SceneTree className="tree" getLabel={labelOf} renderActions={renderActions} />
}
