import { memo, useId, useRef } from 'react'
import type { CSSProperties, KeyboardEvent, MouseEvent, ReactNode, SyntheticEvent } from 'react'
import { useLocale } from 'react-aria/I18nProvider'
import { useGridListItem } from 'react-aria/useGridList'
import { useStore } from 'zustand/react'
import { findItem } from '../../core.ts'
import type { PickableInfo, PickingStore } from '../../core.ts'
import { Icon } from '../Icon.tsx'
import { MAX_ITEMS } from '../model/ItemGroup.ts'
import { counted, itemLabel } from '../model/labels.ts'
import type { GetItemLabel, GetLabel } from '../model/labels.ts'
import { hiddenStatus, lockedStatus } from '../model/rowStatus.ts'
import type { Status } from '../model/rowStatus.ts'
import type { TreeRow } from '../model/TreeRow.ts'
import type { TreeRows } from '../model/TreeRows.ts'
import { useHoverSource } from '../useHoverSource.ts'
import { useJointType } from '../useJointType.ts'
import { placeRow } from '../VirtualRows.tsx'
import { ignoringActions, isActionsKey, isFromActions } from './actionEvents.ts'
import { nodeOf } from './collectionOf.ts'
import type { RowState } from './collectionOf.ts'
import { RenameField } from './RenameField.tsx'
import { StatusToggle } from './StatusToggle.tsx'
import type { TreeEdits } from './useTreeEdits.ts'

interface RowProps {
  store: PickingStore
  getRows: () => TreeRows
  index: number
  state: RowState
  /** How many of its items are selected, when that is not all of it. */
  selectedItems: number | undefined
  active: boolean
  /** It has been picked up to be moved. */
  held: boolean
  /** A drag is over it, and may end there. */
  isDropTarget: boolean
  edits: TreeEdits
  getLabel: GetLabel
  getItemLabel: GetItemLabel | undefined
  renderActions: ((info: PickableInfo) => ReactNode) | undefined
  renderMark: ((info: PickableInfo, index?: number) => ReactNode) | undefined
  setOpen(keys: readonly string[], open: boolean): void
}

const stop = (event: SyntheticEvent): void => event.stopPropagation()
/** A press on the arrow is not a press on the row. */
const OWN_PRESSES = { onPointerDown: stop, onMouseDown: stop, onDoubleClick: stop }

/** What the row of a Pickable or a group says about its items. */
function notesOn({ group, items }: TreeRow, selected: number | undefined, hidden: number): string {
  const notes = [
    selected !== undefined && (group ? `${selected} of ${group.indices.length} selected` : counted(selected, 'item')),
    hidden > 0 && `${hidden} hidden`,
    items?.items.isCut && `first ${counted(MAX_ITEMS, 'item')}`,
  ]
  return notes.filter(Boolean).join(', ')
}

function TreeRowView(props: RowProps): ReactNode {
  const { store, getRows, index, state, selectedItems, active, edits, getLabel, renderActions, setOpen } = props
  const rows = getRows()
  const row = rows.at(index)!
  const { key: ownKey, id, item, group, node, parent, level, open, opens } = row
  const ref = useRef<HTMLDivElement>(null)
  const { rowProps, gridCellProps, isSelected } = useGridListItem({ node: nodeOf(row) }, state, ref)
  const isWhole = !row.indices
  const { pointerProps, focusProps } = useHoverSource(store, { id, index: item, indices: group?.indices })
  const isHovered = useStore(store, ({ hovered }) => hovered !== null && rows.hoveredKey(hovered) === ownKey)
  const [inward, outward] = useLocale().direction === 'rtl' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowRight', 'ArrowLeft']
  const isJoint = useJointType(store, id) !== undefined && isWhole
  const label =
    item === undefined
      ? (group?.name ?? getLabel(node.info))
      : itemLabel(node.info, item, findItem(store, id, item), props.getItemLabel)
  const hidden = hiddenStatus(edits.getHidden(), rows, row)
  const locked = lockedStatus(store, rows, row)
  const describe = (word: string, status: Status | null): string | null =>
    status && (status.from ? `${word} with ${getLabel(status.from)}` : word)
  const [hiddenText, lockedText] = [describe('hidden', hidden), describe('locked', locked)]
  const { toggleHidden, setLocked } = edits
  const notes = item === undefined ? notesOn(row, selectedItems, hidden ? 0 : edits.getHidden().itemCount(row)) : ''
  const mark = !group && props.renderMark?.(node.info, item)
  const markId = useId()
  const toggle = (): void => {
    if (opens) setOpen([ownKey], !open)
  }

  const onKeyDownCapture = (event: KeyboardEvent<HTMLDivElement>): void => {
    const key = event.target === event.currentTarget ? event.key : null
    if (opens && key === (open ? outward : inward)) toggle()
    else if (key === outward) state.selectionManager.setFocusedKey(parent?.key ?? ownKey)
    else return rowProps.onKeyDownCapture?.(event)
    event.preventDefault()
    event.stopPropagation()
  }
  const onKeyDown = (event: KeyboardEvent<HTMLDivElement>): void => {
    if (isActionsKey(event)) return
    if (edits.takesKey(event, row)) {
      event.preventDefault()
      stop(event)
    } else if (!isFromActions(event)) rowProps.onKeyDown?.(event)
    else if (event.key === 'Enter' || event.key === ' ') stop(event)
    // React Aria moves between a row's buttons as the key goes down to them. Here the button has had its turn first.
    else rowProps.onKeyDownCapture?.(event)
  }
  const onDoubleClick = ({ ctrlKey, metaKey, shiftKey, target }: MouseEvent): void => {
    if (ctrlKey || metaKey || shiftKey) return
    if ((target as Element).matches('.pickable-label') && edits.canRename(row)) edits.startRename(row)
    else toggle()
  }
  const ownProps = { ...ignoringActions({ ...rowProps, onKeyDownCapture, onDoubleClick }), onKeyDown }

  return (
    <div
      {...ownProps}
      {...pointerProps}
      {...focusProps}
      ref={ref}
      // React Aria makes this from the key without its spaces, so two rows could share one.
      id={undefined}
      className="pickable-row"
      style={{ ...placeRow(index), '--_level': level } as CSSProperties}
      aria-label={[label, isJoint && 'joint', notes, hiddenText, lockedText].filter(Boolean).join(', ')}
      aria-describedby={mark ? markId : undefined}
      aria-rowindex={index + 1}
      aria-level={level + 1}
      aria-posinset={row.position}
      aria-setsize={row.siblingCount}
      aria-expanded={opens ? open : undefined}
      aria-busy={row.items?.isPending || undefined}
      data-partly-selected={(group && selectedItems !== undefined) || undefined}
      data-selected={isSelected || undefined}
      data-active={active || undefined}
      data-hovered={isHovered || undefined}
      data-unselectable={!node.selectable || undefined}
      data-hidden={hidden ? true : undefined}
      data-locked={locked ? true : undefined}
      data-moving={props.held || undefined}
      data-drop-target={props.isDropTarget || undefined}
    >
      <div {...gridCellProps} className="pickable-cell">
        {/* Not a button: the row says whether it is open, and the arrow keys change that. */}
        <span
          {...(opens && { ...OWN_PRESSES, onClick: (event: SyntheticEvent) => (stop(event), toggle()) })}
          className="pickable-twisty"
          aria-hidden="true"
        >
          {opens && <Icon name="chevron" />}
        </span>
        <Icon name={isJoint ? 'joint' : isWhole ? 'pickable' : group ? 'group' : 'item'} />
        {edits.renaming === ownKey ? (
          <RenameField label={label} onEnd={(name) => edits.endRename(row, name)} />
        ) : (
          // Not the whole row, where it would keep the text in the app's fields from being selected.
          <span className="pickable-label" title={label} draggable={(edits.moves && isWhole && !locked) || undefined}>
            {label}
          </span>
        )}
        {mark ? (
          <span id={markId} className="pickable-mark">
            {mark}
          </span>
        ) : null}
        {notes && (
          <span className="pickable-note" title={notes}>
            {notes}
          </span>
        )}
        {renderActions && isWhole && <span className="pickable-actions">{renderActions(node.info)}</span>}
        {(hidden || locked || toggleHidden || setLocked) && (
          <span className="pickable-actions pickable-toggles" data-idle={(!hidden && !locked) || undefined}>
            <StatusToggle
              kind="locked"
              label={label}
              status={lockedText}
              inherited={Boolean(locked?.from)}
              onToggle={setLocked && isWhole ? () => setLocked(id, !locked) : undefined}
            />
            <StatusToggle
              kind="hidden"
              label={label}
              status={hiddenText}
              inherited={Boolean(hidden?.from)}
              onToggle={toggleHidden && (() => toggleHidden(row))}
            />
          </span>
        )}
      </div>
    </div>
  )
}

export const Row: (props: RowProps) => ReactNode = memo(TreeRowView)
