/* oxlint-disable jsx-a11y/prefer-tag-over-role -- a fieldset is for form controls, and brings its own layout */
import { useMemo } from 'react'
import type { ReactNode } from 'react'
import type { PickableTransform, PickingStore, PickSelection } from '../../core.ts'
import { usePickable } from '../../react/hooks.ts'
import { Icon } from '../Icon.tsx'
import { describeData } from '../model/describeData.ts'
import { indexRuns } from '../model/indexRuns.ts'
import { counted, defaultLabel, withoutScope } from '../model/labels.ts'
import { activeItem, rowKey } from '../model/rowKeys.ts'
import { groupText } from '../model/sharedData.ts'
import { useJointType } from '../useJointType.ts'
import { DataSection, Field } from './DataList.tsx'
import type { InspectorProps } from './InspectorProps.ts'
import { SharedTransform } from './SharedTransform.tsx'
import { Transform } from './Transform.tsx'
import { useItem } from './useItem.ts'
import { useSharedData } from './useSharedData.ts'

interface DetailsProps extends Pick<
  InspectorProps,
  'children' | 'getLabel' | 'onTransformChange' | 'onTransformsChange'
> {
  store: PickingStore
  /** Large values go down as functions, because React's development build walks any other prop that changes. */
  getSelection: () => PickSelection
}

const NOTHING: PickSelection = []

function countsOf(selection: PickSelection): { total: number; text: string } {
  let [objects, items] = [0, 0]
  for (const { indices } of selection) {
    if (indices) items += indices.length
    else objects++
  }
  const parts = [objects > 0 && counted(objects, 'object'), items > 0 && counted(items, 'item')]
  return { total: objects + items, text: parts.filter(Boolean).join(', ') }
}

/** The inspector's contents, for a selection that is not empty. */
export function Details(props: DetailsProps): ReactNode {
  const { store, getSelection, getLabel = defaultLabel, onTransformsChange, children } = props
  const selection = getSelection()
  const counts = useMemo(() => countsOf(selection), [selection])
  const isSeveral = counts.total > 1
  const entry = selection.at(-1)!
  const { id, indices, activeIndex } = entry
  const index = activeItem(entry)
  const info = usePickable(id)
  const item = useItem(store, id, index)
  const shared = useSharedData(store, isSeveral ? selection : NOTHING)
  const jointType = useJointType(store, id)
  const ownerLabel = info ? getLabel(info) : withoutScope(id)
  const lastLabel = item?.label || ownerLabel
  const title = isSeveral ? `${counts.total} selected` : lastLabel
  const group = isSeveral ? shared?.group : groupText(item?.group)
  const runs = useMemo(() => indices && indexRuns(indices, 12), [indices])
  const fields = typeof children === 'function' ? info && children(info) : children
  const onTransformChange = onTransformsChange
    ? (after: PickableTransform, before: PickableTransform): void => onTransformsChange([after], [before])
    : props.onTransformChange
  const showsLastTransform = !isSeveral || (!onTransformsChange && onTransformChange !== undefined)
  return (
    <>
      <div className="pickable-toolbar">
        <Icon name={jointType && !isSeveral ? 'joint' : 'pickable'} />
        <strong className="pickable-label" title={title}>
          {title}
        </strong>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it */}
      <div className="pickable-scroller" role="group" aria-label={title} tabIndex={0}>
        <div className="pickable-section">
          {selection.length > 1 ? (
            <>
              <Field name="Selected" text={counts.text} />
              <Field name="Last" text={lastLabel} />
            </>
          ) : (
            <>
              <Field name="Id" text={id} />
              {!info && <Field name="State" text="Not in the scene" />}
              {jointType && <Field name="Joint" text={jointType} />}
              {isSeveral && <Field name="Selected" text={counts.text} />}
              {runs && <Field name={isSeveral ? 'Indices' : 'Index'} text={runs} />}
              {isSeveral && activeIndex !== undefined && <Field name="Active index" text={String(activeIndex)} />}
            </>
          )}
          {group !== undefined && <Field {...describeData(group)} name="Group" />}
        </div>
        <div className="pickable-section pickable-slot">{fields}</div>
        {!isSeveral && <DataSection key={`item ${id}`} heading="Data" getData={() => item?.data} />}
        {!showsLastTransform && <SharedTransform {...{ store, getSelection }} onChange={onTransformsChange} />}
        {showsLastTransform && info && (
          <Transform
            key={`transform ${rowKey(id, index)}`}
            {...{ store, id, index }}
            isPartial={indices !== undefined}
            onChange={onTransformChange}
            getObject={() => info.object}
            isJoint={jointType !== undefined}
          />
        )}
        {showsLastTransform && isSeveral && info && (
          <div className="pickable-note pickable-unmoved">This is the transform of {lastLabel} only.</div>
        )}
        {isSeveral ? (
          <DataSection heading="Shared data" getData={() => shared?.data} />
        ) : (
          <DataSection
            key={`data ${id}`}
            heading={item ? `Data of ${ownerLabel}` : 'Data'}
            getData={() => info?.data}
          />
        )}
        {isSeveral && !shared && <div className="pickable-section pickable-note">Comparing…</div>}
      </div>
    </>
  )
}
