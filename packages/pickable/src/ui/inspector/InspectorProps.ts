import type { ReactNode } from 'react'
import type { PickableInfo, PickableTransform } from '../../core.ts'
import type { PanelProps } from '../Panel.tsx'

export interface InspectorProps extends PanelProps {
  /**
   * Your own fields, shown while something is selected. A function is called with the Pickable that was selected last,
   * once that has mounted.
   */
  children?: ReactNode | ((info: PickableInfo) => ReactNode)
  /**
   * Makes the transforms of everything selected editable. It is called once for each edit, with all that changes:
   * apply `after` yourself, and keep `before` to undo.
   */
  onTransformsChange?: (after: PickableTransform[], before: PickableTransform[]) => void
  /**
   * Like `onTransformsChange`, but edits only the Pickable or instance that was selected last. It is not called if
   * you pass both.
   */
  onTransformChange?: (after: PickableTransform, before: PickableTransform) => void
}
