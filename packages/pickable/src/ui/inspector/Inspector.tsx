'use client'

/* oxlint-disable jsx-a11y/prefer-tag-over-role -- a fieldset is for form controls, and brings its own layout */
import { useMemo, useRef } from 'react'
import type { ReactNode } from 'react'
import { useStore } from 'zustand/react'
import type { PickableInfo, PickableTransform, PickingStore, SelectionEntry } from '../../core.ts'
import { usePickable } from '../../react/hooks.ts'
import { Icon } from '../Icon.tsx'
import { describeData, localText } from '../model/describeData.ts'
import { indexRuns } from '../model/indexRuns.ts'
import { counted, defaultLabel, withoutScope } from '../model/labels.ts'
import { activeItem, rowKey } from '../model/rowKeys.ts'
import { Panel } from '../Panel.tsx'
import type { PanelProps } from '../Panel.tsx'
import { useDecimalMark } from '../useDecimals.ts'
import { useJointType } from '../useJointType.ts'
import { usePanelStore } from '../usePanelStore.ts'
import { DataList, Field } from './DataList.tsx'
import { Transform } from './Transform.tsx'
import { useKeptFocus } from './useKeptFocus.ts'

export interface InspectorProps extends PanelProps {
  /**
   * Your own fields, shown while something is selected. A function is called with the Pickable that was selected last,
   * once that has mounted.
   */
  children?: ReactNode | ((info: PickableInfo) => ReactNode)
  /**
   * Makes the transform editable, and is called with each edit: apply `after` yourself. If an instance was selected
   * last, `after` and `before` are that instance's transforms.
   */
  onTransformChange?: (after: PickableTransform, before: PickableTransform) => void
}

/** A DOM panel that shows the id, indices, transform and `data` of whatever was selected last. */
export function Inspector({ children, onTransformChange, ...panel }: InspectorProps): ReactNode {
  const store = usePanelStore('<Inspector>')
  const selection = useStore(store, (state) => state.selection)
  const entry = selection.at(-1)
  const root = useRef<HTMLDivElement>(null)
  useKeptFocus(root)
  return (
    <Panel {...panel} ref={root} aria-label={panel['aria-label'] ?? 'Inspector'} store={store} kind="inspector">
      {entry ? (
        <Details
          store={store}
          getEntry={() => entry}
          others={selection.length - 1}
          getLabel={panel.getLabel}
          onTransformChange={onTransformChange}
        >
          {children}
        </Details>
      ) : (
        <p className="pickable-empty" tabIndex={-1}>
          Nothing selected
        </p>
      )}
    </Panel>
  )
}

interface DetailsProps extends Pick<InspectorProps, 'children' | 'getLabel' | 'onTransformChange'> {
  store: PickingStore
  /** Large values go down as functions, because React's development build walks any other prop that changes. */
  getEntry: () => SelectionEntry
  others: number
}

function Details({
  store,
  getEntry,
  others,
  getLabel = defaultLabel,
  onTransformChange,
  children,
}: DetailsProps): ReactNode {
  const { id, indices, activeIndex } = getEntry()
  const index = activeItem(getEntry())
  const info = usePickable(id)
  const jointType = useJointType(store, id)
  const label = info ? getLabel(info) : withoutScope(id)
  const runs = useMemo(() => indices && indexRuns(indices, 12), [indices])
  const fields = typeof children === 'function' ? info && children(info) : children
  return (
    <>
      <div className="pickable-toolbar">
        <Icon name={jointType ? 'joint' : 'pickable'} />
        <strong className="pickable-label" title={label}>
          {label}
        </strong>
        {others > 0 && <span className="pickable-note">and {counted(others, 'other')}</span>}
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it */}
      <div className="pickable-scroller" role="group" aria-label={label} tabIndex={0}>
        <div className="pickable-section">
          <Field name="Id" text={id} />
          {!info && <Field name="State" text="Not in the scene" />}
          {jointType && <Field name="Joint" text={jointType} />}
          {indices && <Field name="Selected" text={counted(indices.length, 'item')} />}
          {runs && <Field name="Indices" text={runs} />}
          {activeIndex !== undefined && <Field name="Active index" text={String(activeIndex)} />}
        </div>
        <div className="pickable-section pickable-slot">{fields}</div>
        {info && (
          <Transform
            key={`transform ${rowKey(id, index)}`}
            {...{ store, id, index }}
            isPartial={indices !== undefined}
            onChange={onTransformChange}
            getObject={() => info.object}
            isJoint={jointType !== undefined}
          />
        )}
        {info && info.data !== undefined && <Data key={`data ${id}`} getData={() => info.data} />}
      </div>
    </>
  )
}

function Data({ getData }: { getData: () => unknown }): ReactNode {
  const data = getData()
  const summary = useMemo(() => describeData(data), [data])
  const text = localText(summary, data, useDecimalMark())
  return (
    <div className="pickable-section">
      <div className="pickable-heading">Data</div>
      {summary.opens ? <DataList getValue={getData} /> : <div className="pickable-value">{text}</div>}
    </div>
  )
}
