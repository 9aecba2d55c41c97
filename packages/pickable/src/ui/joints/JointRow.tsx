import { memo } from 'react'
import type { ReactNode } from 'react'
import { useStore } from 'zustand/react'
import type { PickingStore } from '../../core.ts'
import { useJointValue } from '../../joints/hooks.ts'
import { useIsSelected } from '../../react/hooks.ts'
import { Icon } from '../Icon.tsx'
import { displayRangeOf, tidy } from '../model/displayRange.ts'
import type { JointField } from '../model/jointFields.ts'
import { withoutScope } from '../model/labels.ts'
import type { PoseGestures } from '../model/PoseGestures.ts'
import { NumberField } from '../NumberField.tsx'
import { useDecimals } from '../useDecimals.ts'
import { useHoverSource } from '../useHoverSource.ts'
import { placeRow } from '../VirtualRows.tsx'
import { Slider } from './Slider.tsx'
import { useHeldGesture } from './useHeldGesture.ts'

interface JointRowProps extends Omit<JointField, 'joint'> {
  /** The joint's id. */
  id: string
  /** The pose key that it mimics. */
  leader: string | undefined
  /** It, or a Pickable round it. */
  isLocked: boolean
  store: PickingStore
  gestures: PoseGestures
  index: number
  onFocus(key: string): void
}

function JointRowView(props: JointRowProps): ReactNode {
  const { store, gestures, id, leader, isLocked, coordinate, label, index, onFocus } = props
  const { key, defaultValue } = coordinate
  const stored = useJointValue(key)
  const isSelected = useIsSelected(id)
  const isHovered = useStore(store, ({ hovered }) => hovered?.id === id)
  const hoverProps = useHoverSource(store, { id }).pointerProps
  const { heldAt, onDrag, rowProps } = useHeldGesture(gestures, key, stored)
  // A slider with no limits takes its range from the value, which must not shift it under the pointer.

  const range = displayRangeOf(coordinate, heldAt ?? stored)
  const format = useDecimals(range.digits)
  const value = tidy(stored * range.factor)
  const hasNoRange = range.min === range.max
  const readOnly = isLocked || leader !== undefined || hasNoRange
  const whyFixed =
    hasNoRange && leader === undefined && `cannot move: both limits are ${format.format(range.min)}${range.unit}`

  const write = (shown: number): void => {
    // A drag or a typed number may have begun before the lock.
    if (!readOnly) gestures.write([[coordinate, shown / range.factor]])
  }

  return (
    <div
      {...hoverProps}
      {...rowProps}
      className="pickable-joint"
      style={placeRow(index)}
      data-selected={isSelected || undefined}
      data-hovered={isHovered || undefined}
      onFocus={() => onFocus(key)}
    >
      <span className="pickable-label" title={whyFixed ? `${label} ${whyFixed}` : label}>
        {label}
        {leader !== undefined && <span className="pickable-note"> follows {withoutScope(leader)}</span>}
        {isLocked && <span className="pickable-note"> locked</span>}
        {whyFixed && <span className="pickable-note"> {whyFixed}</span>}
      </span>
      <Slider {...{ label, value, range, format }} disabled={readOnly} onChange={write} onHold={onDrag} />
      <NumberField {...{ label, value, range }} text={format.format(value)} readOnly={readOnly} onChange={write} />
      {!readOnly && (
        <button
          type="button"
          className="pickable-button pickable-reset"
          aria-label={`Reset ${label}`}
          title="Reset"
          // Not `disabled`, which would drop the focus as it is pressed.
          aria-disabled={stored === defaultValue}
          onClick={() => gestures.write([[coordinate, defaultValue]])}
        >
          <Icon name="reset" />
        </button>
      )}
    </div>
  )
}

export const JointRow: (props: JointRowProps) => ReactNode = memo(JointRowView)
