import type { PickableInfo, PickSelection } from '../../core/index.ts'

/** The tree changes nothing itself. Each callback turns its edit on, and asks the app to make it. */
export interface TreeEditProps {
  /** What shows as hidden, with all that is inside it. Give the same list to `<Appearance of={hidden} hidden />`. */
  hidden?: PickSelection
  /** Gives each row an eye, and is called with the list that a press on one asks for. */
  onHiddenChange?: (hidden: PickSelection) => void
  /** Gives each Pickable's row a padlock, which shows its `locked` option. */
  onLockedChange?: (id: string, locked: boolean) => void
  /** Lets a row be renamed. The name is trimmed, not empty, and differs from the label. */
  onRename?: (id: string, name: string) => void
  /** `false` keeps this Pickable from being renamed. */
  canRename?: (info: PickableInfo) => boolean
  /** Lets rows be dragged, or cut and pasted, into another. `parentId` is `null` for the top level. */
  onReparent?: (ids: string[], parentId: string | null) => void
  /** `false` refuses this move. It is not asked about one that is locked, circular or changes nothing. */
  canReparent?: (ids: string[], parentId: string | null) => boolean
}
