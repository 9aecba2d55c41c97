import type { Object3D, Texture } from 'three'
import type { Hit, PickDragEndEvent, PickDragEvent, PickEvent } from './hit.ts'
import type { PickData } from './pickData.ts'

/**
 * What numbers the items of a Pickable: each triangle, the whole number in an attribute, or the one in a texture. The
 * texture's `channels` are its bytes from the lowest up, where 0 is red; by default there is only that one.
 */
export type IndexBy = 'face' | { attribute: string } | { texture: Texture; channels?: readonly number[] }

export interface PickableOptions {
  /** Comes back on the hit. */
  data?: PickData
  /** The instances, batch items or points inside are selected one by one. @default false */
  indexed?: boolean
  /** Makes faces, or the features of merged geometry, its items. */
  indexBy?: IndexBy
  /** Picked by the box round its contents, or by this object in its frame. Outlines are not affected. */
  proxy?: 'bounds' | Object3D | null
  /** `false` gives hits and events but is never selected by the pointer. @default true */
  selectable?: boolean
  /** Only hides what is behind it. Nested Pickables do not inherit this. @default false */
  disabled?: boolean
  /** It can be selected but not dragged or moved by a gizmo, and nor can the Pickables inside it. @default false */
  locked?: boolean
  /** The CSS cursor while it is hovered; overrides the layer's. */
  cursor?: string
  /** A click on this Pickable or on one inside it. */
  onPick?: (event: PickEvent) => void
  /** A double click on this Pickable or on one inside it. */
  onDoublePick?: (event: PickEvent) => void
  /** A right click or a long press. The browser's own menu is kept away. */
  onContextPick?: (event: PickEvent) => void
  /** The main button, a finger or a pen has gone down on this Pickable or on one inside it. */
  onPickDown?: (event: PickEvent) => void
  /** A press on it has begun to move. Only the innermost Pickable with a drag handler is dragged. */
  onDragStart?: (event: PickDragEvent) => void
  /** The pointer has moved during its drag. Camera controls hold still meanwhile. */
  onDrag?: (event: PickDragEvent) => void
  /** Once for each drag that has started. */
  onDragEnd?: (event: PickDragEndEvent) => void
  /** The pointer came over this Pickable or one inside it. Needs the layer's `hover`. */
  onHoverStart?: (hit: Hit) => void
  /** Each new hit while the pointer is over it. */
  onHoverMove?: (hit: Hit) => void
  /** The pointer has left it. */
  onHoverEnd?: () => void
  /** It entered the selection, by the pointer or by code. */
  onSelect?: () => void
  /** It left the selection. */
  onDeselect?: () => void
}
