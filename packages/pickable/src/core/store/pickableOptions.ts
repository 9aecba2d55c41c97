import type { Object3D, Texture } from 'three'
import type { Hit, PickDragEndEvent, PickDragEvent, PickEvent } from './hit.ts'
import type { Item } from './Item.ts'
import type { PickData } from './pickData.ts'

/**
 * Where a Pickable's item numbers come from: each triangle's index, a whole-number attribute, or a texture. `channels`
 * lists the colour channels that hold the number's bytes, lowest first; the default is `[0]`, red alone.
 */
export type IndexBy = 'face' | { attribute: string } | { texture: Texture; channels?: readonly number[] }

export interface PickableOptions {
  /** Any value of your own. You get it back as `hit.data` and from `usePickable`. */
  data?: PickData
  /** Lets the items inside (instances, `BatchedMesh` items or points) be selected one by one. @default false */
  indexed?: boolean
  /**
   * Splits a mesh into items: its triangles, or the numbered parts ("features") of a merged geometry. `hit.index` says
   * which was hit, and `indexed` lets each be selected alone.
   */
  indexBy?: IndexBy
  /**
   * Gives an item its label, data and place in the scene tree. Panels ask again when it is a new function, so keep it
   * stable where there are many items.
   */
  getItem?: (index: number) => Item | undefined
  /**
   * A shape to pick in place of the contents: `'bounds'` for their bounding box, or an object in the Pickable's local
   * space. Outlines still follow the real contents.
   */
  proxy?: 'bounds' | Object3D | null
  /**
   * With `false`, it still gets hits and events, but the pointer never selects it. A click selects the nearest
   * selectable Pickable that contains it instead.
   * @default true
   */
  selectable?: boolean
  /**
   * Stops it from being picked, although it still blocks picks of what is behind it. Nested Pickables stay enabled.
   * @default false
   */
  disabled?: boolean
  /**
   * Stops it and the Pickables inside it from being dragged or moved by a gizmo. They can still be selected.
   * @default false
   */
  locked?: boolean
  /** The CSS cursor to show while it is hovered, in place of the `<PickingLayer>`'s `cursor`. */
  cursor?: string
  /** Called on a click on this Pickable or on one inside it. */
  onPick?: (event: PickEvent) => void
  /** Called on a double click on this Pickable or on one inside it. */
  onDoublePick?: (event: PickEvent) => void
  /** Called on a right click or a long press. The browser's own menu then does not open. */
  onContextPick?: (event: PickEvent) => void
  /** Called when the main button, a finger or a pen goes down on this Pickable or on one inside it. */
  onPickDown?: (event: PickEvent) => void
  /** Called when a press on it becomes a drag. Only the innermost Pickable with a drag handler is dragged. */
  onDragStart?: (event: PickDragEvent) => void
  /** Called as the pointer moves during a drag, so that you can move the object. Camera controls hold still. */
  onDrag?: (event: PickDragEvent) => void
  /** Called once when a drag ends, even if it was cancelled. */
  onDragEnd?: (event: PickDragEndEvent) => void
  /** Called when the pointer comes over this Pickable or one inside it. Needs `<PickingLayer hover>`. */
  onHoverStart?: (hit: Hit) => void
  /** Called with each new hit while the pointer is over it. Needs `<PickingLayer hover>`. */
  onHoverMove?: (hit: Hit) => void
  /** Called when the pointer leaves it. Needs `<PickingLayer hover>`. */
  onHoverEnd?: () => void
  /** Called when it becomes selected, by the pointer or by code. */
  onSelect?: () => void
  /** Called when it stops being selected. */
  onDeselect?: () => void
}
