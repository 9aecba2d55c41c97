'use client'

import { useRef } from 'react'
import type { ReactNode } from 'react'
import { useStore } from 'zustand/react'
import { Panel } from '../Panel.tsx'
import { useGetter } from '../useGetter.ts'
import { usePanelStore } from '../usePanelStore.ts'
import { Details } from './Details.tsx'
import type { InspectorProps } from './InspectorProps.ts'
import { useKeptFocus } from './useKeptFocus.ts'

/** A DOM panel that shows the name, transform and `data` of what is selected, or what several things share. */
export function Inspector({ children, onTransformChange, onTransformsChange, ...panel }: InspectorProps): ReactNode {
  const store = usePanelStore('<Inspector>')
  const selection = useStore(store, (state) => state.selection)
  const getSelection = useGetter(selection)
  const root = useRef<HTMLDivElement>(null)
  useKeptFocus(root)
  return (
    <Panel {...panel} ref={root} aria-label={panel['aria-label'] ?? 'Inspector'} store={store} kind="inspector">
      {selection.length > 0 ? (
        <Details {...{ store, getSelection, onTransformChange, onTransformsChange }} getLabel={panel.getLabel}>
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
