import { CircleDashed, ScanEye } from 'lucide-react'
import { useCallback, useMemo, type ReactElement, type ReactNode } from 'react'
import { usePickables, type PickableInfo, type PickSelection } from 'react-three-pickable'
import { SceneTree } from 'react-three-pickable/ui'
import { entriesOf } from '../actions/objects.ts'
import { setHidden, toggleIsolation } from '../actions/selection.ts'
import { isolationOf, reveal } from '../actions/visibility.ts'
import { modelPartOf } from '../document/Doc.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import { useLabelOf } from './labels.ts'

function RowButton({
  label,
  onClick,
  children,
}: {
  label: string
  onClick(): void
  children: ReactNode
}): ReactElement {
  return (
    <button
      type="button"
      className="pickable-button pickable-toggle"
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      {children}
    </button>
  )
}

export function TreePanel(): ReactElement {
  const editor = useEditor()
  const labelOf = useLabelOf()
  const hidden = useEditorState((state) => state.doc.hidden)
  const isolated = useEditorState((state) => state.doc.isolated)
  const things = useEditorState((state) => state.doc.things)
  // No eye could show what the file itself hides.
  const filter = useCallback(({ id }: PickableInfo) => !modelPartOf({ things }, id)?.isHiddenInFile, [things])
  const pickables = usePickables()
  const isolation = useMemo(() => isolationOf(pickables, isolated), [pickables, isolated])
  const entries = useMemo(() => entriesOf(new Set([...hidden, ...isolation.outside])), [hidden, isolation])

  // An eye adds one entry at the end, or takes one out.
  const onHiddenChange = (next: PickSelection): void => {
    if (next.length > entries.length) setHidden(editor, [next.at(-1)!.id], true)
    else reveal(editor, entries.find(({ id }, at) => id !== next[at]?.id)!.id, isolation)
  }
  const renderActions = (info: PickableInfo): ReactNode => {
    if (hidden.has(info.id)) return null
    if (isolation.around.has(info.id)) {
      return (
        <RowButton
          label={`Only part of ${labelOf(info)} shows. Show all of it`}
          onClick={() => reveal(editor, info.id, isolation)}
        >
          <CircleDashed size={14} />
        </RowButton>
      )
    }
    return (
      isolated.includes(info.id) && (
        <RowButton label={`${labelOf(info)} is isolated. End the isolation`} onClick={() => toggleIsolation(editor)}>
          <ScanEye size={14} color="var(--accent)" />
        </RowButton>
      )
    )
  }
  return (
    <SceneTree
      className="tree"
      getLabel={labelOf}
      filter={filter}
      hidden={entries}
      onHiddenChange={onHiddenChange}
      renderActions={isolated.length > 0 ? renderActions : undefined}
    />
  )
}
