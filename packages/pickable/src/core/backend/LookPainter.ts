import type { Color, Object3D } from 'three'
import type { Drawable } from '../drawables.ts'
import type { PickIds } from '../pickIds.ts'
import type { IndexSource, ListedObject } from './RenderList.ts'

/** What all the `<Appearance>`s together say of one thing. */
export interface Look {
  hidden: boolean
  /** Below 1 it is a ghost. */
  opacity: number
  color: Color | null
  pickThrough: boolean
}

/** The looks of one object. */
export interface ObjectLooks {
  /** Places in the palette, for the whole object or item by item. */
  ids: PickIds
  palette: readonly Look[]
  hasSolid: boolean
  hasGhosts: boolean
  hasHidden: boolean
}

/** What numbers an object's items: its instances, batch items or points, its faces, or something that a shader reads. */
export type ItemSource = 'items' | 'face' | IndexSource

/** What the backends, the picks and the outlines ask of the `<Appearance>`s of one renderer. */
export interface LookSource {
  /** Changes whenever an answer may have. */
  revision(): number
  /** `undefined` for an object that is as the app made it. */
  looksOf(object: Drawable): ObjectLooks | undefined
  itemSourceOf(object: Drawable): ItemSource | undefined
  /** How a move of the pointer may have this object drawn, so that its shaders can be built ahead. */
  upcomingOf(object: Drawable): readonly ('solid' | 'ghost')[]
  /** The listed object without the items that have no part in such a pass. A proxy names the `place` that it stands for. */
  trim<Listed extends ListedObject>(listed: Listed, purpose: 'pick' | 'mask' | 'depth', place?: Object3D): Listed[]
}

/** Makes one renderer draw the looks, from when it is made until it is disposed of. */
export interface LookPainter {
  /** Shadow maps that are kept from frame to frame must be drawn again. */
  redrawShadows?(): void
  dispose(): void
}
