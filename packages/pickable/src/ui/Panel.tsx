/* oxlint-disable jsx-a11y/prefer-tag-over-role -- a fieldset is for form controls, and brings its own layout */
import { useEffect, useLayoutEffect, useRef } from 'react'
import type { CSSProperties, ReactNode, RefObject } from 'react'
import type { PickingStore } from '../core.ts'
import { PickingProvider } from '../react/PickingProvider.tsx'
import type { GetItemLabel, GetLabel } from './model/labels.ts'
import { announceSelection } from './model/SelectionAnnouncer.ts'
import { STYLES } from './styles.ts'

export interface PanelProps {
  /** Added to the panel's own class names. */
  className?: string
  /** Styles for the panel's root element, such as its size, `colorScheme` or `--pickable-*` variables. */
  style?: CSSProperties
  /** The panel's name for screen readers. */
  'aria-label'?: string
  /**
   * Returns the label to show for a Pickable. By default it is the first available of `data.label`, `data.name`, the id
   * without its scope, and the object's name or type.
   */
  getLabel?: GetLabel
}

interface FrameProps extends PanelProps {
  store: PickingStore
  kind: string
  getItemLabel?: GetItemLabel
  ref?: RefObject<HTMLDivElement | null>
  children: ReactNode
}

/** CSS cannot tell a page that chose the light scheme from one that chose none, which leaves it to the system. */
function choosesScheme({ parentElement, ownerDocument }: HTMLElement): boolean {
  if (ownerDocument.querySelector('meta[name="color-scheme"]')) return true
  return !parentElement || getComputedStyle(parentElement).colorScheme !== 'normal'
}

/** What all panels share: the frame, the styles and the announcements. */
export function Panel(props: FrameProps): ReactNode {
  const { store, kind, className, style, getLabel, getItemLabel, children, ref } = props
  const ownRef = useRef<HTMLDivElement>(null)
  const root = ref ?? ownRef
  const labels = useRef({ getLabel, getItemLabel })
  useLayoutEffect(() => {
    labels.current = { getLabel, getItemLabel }
  })
  useLayoutEffect(() => {
    root.current!.toggleAttribute('data-system-scheme', !choosesScheme(root.current!))
  })
  useEffect(() => announceSelection(store, root.current!.ownerDocument, labels), [store, root])
  return (
    <div
      ref={root}
      role="group"
      aria-label={props['aria-label']}
      className={`pickable-panel pickable-${kind}${className ? ` ${className}` : ''}`}
      style={style}
    >
      <style href="react-three-pickable/ui" precedence="pickable">
        {STYLES}
      </style>
      {/* Panels deal in full ids, and a provider ends any <IdScope> round it. */}
      <PickingProvider store={store}>{children}</PickingProvider>
    </div>
  )
}
