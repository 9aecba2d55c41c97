'use client'

import { useLayoutEffect, useMemo, useState } from 'react'
import type { ReactNode } from 'react'
import { useStore } from 'zustand/react'
import { isLocked } from '../../core.ts'
import { jointFields } from '../model/jointFields.ts'
import { JointList } from '../model/JointList.ts'
import { counted, defaultLabel, remembering } from '../model/labels.ts'
import { PoseGestures } from '../model/PoseGestures.ts'
import type { JointGestureEnd, JointGestureStart } from '../model/PoseGestures.ts'
import { Panel } from '../Panel.tsx'
import type { PanelProps } from '../Panel.tsx'
import { usePanelStore } from '../usePanelStore.ts'
import { usePickableTree } from '../usePickableTree.ts'
import { VirtualRows } from '../VirtualRows.tsx'
import { JointRow } from './JointRow.tsx'

export interface JointControlsProps extends PanelProps {
  /** Which joints to list: all of them, the selected ones, or those with these ids (with any scope), in that order. */
  of?: 'all' | 'selection' | readonly string[]
  /** Called just before a slider drag, a held key, a typed value or a reset first changes the pose. */
  onGestureStart?: (gesture: JointGestureStart) => void
  /** Called when that edit is over. Keep `before` and `after` as one undo step. */
  onGestureEnd?: (gesture: JointGestureEnd) => void
}

/** Up to this many rows are all in the page, where a screen reader can browse them. */
const FEW = 64

/** A DOM panel with a slider and a number field for each way that each joint can move, in degrees or scene units. */
export function JointControls({ of = 'all', onGestureStart, onGestureEnd, ...panel }: JointControlsProps): ReactNode {
  const store = usePanelStore('<JointControls>')
  const { getLabel = defaultLabel } = panel
  const labelOf = useMemo(() => remembering(getLabel), [getLabel])
  const tree = usePickableTree(store)
  const joints = useMemo(() => new JointList(store, tree), [store, tree]).read()
  const byId = useMemo(() => new Map(joints.map((joint) => [joint.id, joint])), [joints])
  const selection = useStore(store, (state) => state.selection)
  const gestures = useMemo(() => new PoseGestures(store), [store])
  useLayoutEffect(() => {
    gestures.handlers = { onGestureStart, onGestureEnd }
  })
  const [focusedKey, setFocusedKey] = useState<string | null>(null)

  const ids = useMemo(() => (of === 'selection' ? selection.map(({ id }) => id) : of), [of, selection])
  const fields = useMemo(() => {
    const listed = ids === 'all' ? joints : [...new Set(ids)].flatMap((id) => byId.get(id) ?? [])
    return jointFields(listed, labelOf)
  }, [joints, byId, ids, labelOf])
  const jointCount = useMemo(() => new Set(fields.map(({ joint }) => joint)).size, [fields])
  const activeId = selection.at(-1)?.id
  const activeIndex = useMemo(() => fields.findIndex(({ joint }) => joint.id === activeId), [fields, activeId])
  const kept = useMemo(() => fields.findIndex(({ coordinate }) => coordinate.key === focusedKey), [fields, focusedKey])
  const reveal = useMemo(() => (activeIndex < 0 ? null : { index: activeIndex }), [activeIndex])

  const resetAll = (): void => {
    const free = fields.filter(({ joint }) => !joint.mimic && !isLocked(store, joint.id))
    gestures.write(free.map(({ coordinate }) => [coordinate, coordinate.defaultValue]))
  }

  return (
    <Panel {...panel} aria-label={panel['aria-label'] ?? 'Joints'} store={store} kind="joint-controls">
      {fields.length === 0 ? (
        <p className="pickable-empty">{of === 'selection' ? 'No joint selected' : 'No joints'}</p>
      ) : (
        <>
          <div className="pickable-toolbar">
            <span className="pickable-label">{counted(jointCount, 'joint')}</span>
            <button type="button" className="pickable-button" onClick={resetAll}>
              Reset all
            </button>
          </div>
          <div className="pickable-scroller">
            <VirtualRows count={fields.length} margin={fields.length <= FEW ? FEW : 4} kept={kept} reveal={reveal}>
              {(index) => {
                const { joint, coordinate, label } = fields[index]!
                return (
                  <JointRow
                    key={coordinate.key}
                    id={joint.id}
                    isLocked={isLocked(store, joint.id)}
                    leader={joint.mimic?.joint}
                    {...{ store, gestures, coordinate, label, index }}
                    onFocus={setFocusedKey}
                  />
                )
              }}
            </VirtualRows>
          </div>
        </>
      )}
    </Panel>
  )
}
