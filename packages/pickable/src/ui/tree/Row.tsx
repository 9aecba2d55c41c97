import { memo, useRef } from 'react'
import type { CSSProperties, KeyboardEvent, MouseEvent, ReactNode, SyntheticEvent } from 'react'
import { useLocale } from 'react-aria/I18nProvider'
import { useGridListItem } from 'react-aria/useGridList'
import { useStore } from 'zustand/react'
import type { PickableInfo, PickingStore } from '../../core/index.ts'
import { Icon } from '../Icon.tsx'
import { counted } from '../model/labels.ts'
import type { GetLabel } from '../model/labels.ts'
import type { TreeRows } from '../model/TreeRows.ts'
import { useHoverSource } from '../useHoverSource.ts'
import { useJointType } from '../useJointType.ts'
import { placeRow } from '../VirtualRows.tsx'
import { ignoringActions, isActionsKey, isFromActions } from './actionEvents.ts'
import { nodeOf } from './collectionOf.ts'
import type { RowState } from './collectionOf.ts'

interface RowProps {
  store: PickingStore
  getRows: () => TreeRows
  index: number
  state: RowState
  /** How many of its items are selected, when that is not all of it. */
  itemCount: number | undefined
  active: boolean
  getLabel: GetLabel
  renderActions: ((info: PickableInfo) => ReactNode) | undefined
  setOpen(ids: readonly string[], open: boolean): void
}

const stop = (event: SyntheticEvent): void => event.stopPropagation()
/** A press on the arrow is not a press on the row. */
const OWN_PRESSES = { onPointerDown: stop, onMouseDown: stop, onDoubleClick: stop }

function TreeRowView(props: RowProps): ReactNode {
  const { store, getRows, index, state, itemCount, active, getLabel, renderActions, setOpen } = props
  const rows = getRows()
  const row = rows.at(index)!
  const { id, node, parent, level, open, childCount } = row
  const ref = useRef<HTMLDivElement>(null)
  const { rowProps, gridCellProps, isSelected } = useGridListItem({ node: nodeOf(row) }, state, ref)
  const hoverProps = useHoverSource(store, id)
  const isHovered = useStore(store, ({ hovered }) => hovered !== null && rows.nearest(hovered.id)?.id === id)
  const [inward, outward] = useLocale().direction === 'rtl' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowRight', 'ArrowLeft']
  const isJoint = useJointType(store, id) !== undefined
  const label = getLabel(node.info)
  const items = itemCount === undefined ? null : counted(itemCount, 'item')
  const toggle = (): void => void (childCount > 0 && setOpen([id], !open))

  const onKeyDownCapture = (event: KeyboardEvent<HTMLDivElement>): void => {
    const key = event.target === event.currentTarget ? event.key : null
    if (childCount > 0 && key === (open ? outward : inward)) toggle()
    else if (key === outward) state.selectionManager.setFocusedKey(parent?.id ?? id)
    else return rowProps.onKeyDownCapture?.(event)
    event.preventDefault()
    event.stopPropagation()
  }
  const onKeyDown = (event: KeyboardEvent<HTMLDivElement>): void => {
    if (!isFromActions(event)) return rowProps.onKeyDown?.(event)
    if (isActionsKey(event)) return
    if (event.key === 'Enter' || event.key === ' ') stop(event)
    // React Aria moves between a row's buttons as the key goes down to them. Here the button has had its turn first.
    else rowProps.onKeyDownCapture?.(event)
  }
  const onDoubleClick = ({ ctrlKey, metaKey, shiftKey }: MouseEvent): void => {
    if (!ctrlKey && !metaKey && !shiftKey) toggle()
  }
  const ownProps = { ...ignoringActions({ ...rowProps, onKeyDownCapture, onDoubleClick }), onKeyDown }

  return (
    <div
      {...ownProps}
      {...hoverProps}
      ref={ref}
      // React Aria makes this from the key without its spaces, so two rows could share one.
      id={undefined}
      className="pickable-row"
      style={{ ...placeRow(index), '--_level': level } as CSSProperties}
      aria-label={[label, isJoint && 'joint', items].filter(Boolean).join(', ')}
      aria-rowindex={index + 1}
      aria-level={level + 1}
      aria-posinset={row.position}
      aria-setsize={row.siblingCount}
      aria-expanded={childCount > 0 ? open : undefined}
      data-selected={isSelected || undefined}
      data-active={active || undefined}
      data-hovered={isHovered || undefined}
      data-unselectable={!node.selectable || undefined}
    >
      <div {...gridCellProps} className="pickable-cell">
        {/* Not a button: the row says whether it is open, and the arrow keys change that. */}
        <span
          {...(childCount > 0 && { ...OWN_PRESSES, onClick: (event: SyntheticEvent) => (stop(event), toggle()) })}
          className="pickable-twisty"
          aria-hidden="true"
        >
          {childCount > 0 && <Icon name="chevron" />}
        </span>
        <Icon name={isJoint ? 'joint' : 'pickable'} />
        <span className="pickable-label" title={label}>
          {label}
        </span>
        {items && <span className="pickable-note">{items}</span>}
        {renderActions && <span className="pickable-actions">{renderActions(node.info)}</span>}
      </div>
    </div>
  )
}

export const Row: (props: RowProps) => ReactNode = memo(TreeRowView)
