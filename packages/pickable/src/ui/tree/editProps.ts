import type { PickableInfo, PickSelection } from '../../core.ts'

/** The tree changes nothing itself. Each callback turns its edit on, and asks the app to make it. */
export interface TreeEditProps {
  /**
   * The rows to mark as hidden, with all that is inside them. To hide them in the scene too, give the same list to
   * `<Appearance of={hidden} hidden />`.
   */
  hidden?: PickSelection
  /** Adds an eye button to each row. It is called with the new `hidden` list when the user presses one. */
  onHiddenChange?: (hidden: PickSelection) => void
  /**
   * Adds a padlock button to each Pickable's row, which shows its `locked` option. It is called when the user presses
   * one: set `locked` yourself.
   */
  onLockedChange?: (id: string, locked: boolean) => void
  /**
   * Lets the user rename rows, and is called with the new name for you to apply. The name is trimmed, not empty, and
   * differs from the current label.
   */
  onRename?: (id: string, name: string) => void
  /** Return `false` to keep a Pickable from being renamed. */
  canRename?: (info: PickableInfo) => boolean
  /**
   * Lets the user drag, or cut and paste, rows into another row, and is called with the move for you to make.
   * `parentId` is `null` for the top level.
   */
  onReparent?: (ids: string[], parentId: string | null) => void
  /** Return `false` to refuse a move. It is not called for one that is locked, is circular or changes nothing. */
  canReparent?: (ids: string[], parentId: string | null) => boolean
}
