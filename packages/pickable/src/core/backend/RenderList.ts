import type { Camera, Light, Plane, Texture } from 'three'
import type { Drawable } from '../drawables.ts'
import type { PickIds } from '../pickIds.ts'
import type { Rect } from '../rect.ts'
import type { SceneLayer } from '../view.ts'

/** One scene as one camera draws it on the canvas: a view's main image, a Hud, a minimap, or one eye of several. */
export interface ScenePass extends SceneLayer {
  /** What the camera's image is stretched over, in device pixels. */
  viewport: Rect
  /** The pixels that it may change. */
  scissor: Rect
  /** What it wipes of the passes before it, inside its scissor. */
  clears: 'all' | 'depth' | 'nothing'
  /** Whether the image that the user sees was drawn with a stencil buffer. Masks do nothing without one. */
  stencil: boolean
  /** Its camera shows no image. So the nearest surface wins, and what three would cull by a stale sphere is drawn. */
  isRay?: boolean
  /** The ArrayCamera that `camera` is one of. three sorts, and chooses levels of detail, by this. */
  arrayCamera?: Camera
}

/** Where an object's index comes from, in place of its instance, batch item or point. */
export type IndexSource =
  | { attribute: string }
  /** The name of something that its own vertex shader has. */
  | { variable: string }
  | { texture: Texture; uv: string; channels: readonly number[] }

/**
 * Has an object write where its shader puts its vertices, each to a pixel of its own. The pixel's number is the
 * vertex's id less one, plus `copyStride` for each instance before its own, plus `vertex % perCopy`, less `offset`.
 */
export interface VertexSlots {
  copies: number
  copyStride: number
  perCopy: number
  /** The slots that earlier passes hold. */
  offset: number
  /** The vertices that are wanted. In a batch, each item has its own. */
  first: number
  count: number
}

/** An object to draw, and what to write where it shows. */
export interface ListedObject {
  object: Drawable
  /** The `renderOrder` of the nearest group round it. */
  groupOrder: number
  /** With `NO_ID` it is drawn only for what it does to the stencil, and for its render hooks. */
  ids: PickIds
  /** The only triangles, segments, points, instances or batch items that need drawing, ascending. */
  subset?: Uint32Array
  indexSource?: IndexSource
  /** Set where an `<Appearance>` makes ghosts of some of it. `solid` is missing if nothing is drawn in its usual turn. */
  ghostsApart?(ids: PickIds): { solid: PickIds | undefined; ghosts: PickIds }
  /** The frame draws it among the transparent things, and with no depth. */
  isGhost?: boolean
  /** Set where a `<Section>` cuts it. An object whose items are cut differently is listed once for each `group` of them. */
  cut?: { planes: readonly Plane[]; group: number }
  /** Only in a request that is all such objects. */
  slots?: VertexSlots
}

/** What a backend is to draw for one pass. The objects are in the scene's order: sorting them is the backend's job. */
export interface RenderList<Listed extends ListedObject = ListedObject> extends ScenePass {
  objects: readonly Listed[]
  lights: readonly Light[]
}
