import type { Object3D } from 'three'
import type { Drawable } from '../drawables.ts'
import type { Cut } from './Cut.ts'
import type { ObjectLooks } from './ObjectLooks.ts'
import type { IndexSource, ListedObject } from './RenderList.ts'

/** What numbers an object's items: its instances, batch items or points, its faces, or something that a shader reads. */
export type ItemSource = 'items' | 'face' | IndexSource

/** What the backends, the picks and the outlines ask of the `<Appearance>`s of one renderer. */
export interface LookSource {
  /** Changes whenever an answer may have. Ask once for each render. */
  revision(): number
  /** `undefined` for an object that is as the app made it. */
  looksOf(object: Drawable): ObjectLooks | undefined
  itemSourceOf(object: Drawable): ItemSource | undefined
  /** How a move of the pointer may have this object drawn, so that its shaders can be built ahead. */
  upcomingOf(object: Drawable): readonly ('solid' | 'ghost')[]
  /** The listed object without the items that have no part in such a pass, and with the planes that cut it. */
  trim<Listed extends ListedObject>(listed: Listed, purpose: 'pick' | 'mask' | 'depth', options?: TrimOptions): Listed[]
  /** The mounted `<Section>`s. */
  cuts(): readonly Cut[]
}

export interface TrimOptions {
  /** What a proxy stands for. */
  place?: Object3D
  /** The pass sees the scene as it is now, and not as the last frame did. */
  isLive?: boolean
}

/** Makes one renderer draw the looks. It keeps its shaders while it is stopped. */
export interface LookPainter {
  /** Hooks into the renderer, until the returned function is called. */
  start(): () => void
  /** Shadow maps that are kept from frame to frame must be drawn again. */
  redrawShadows?(): void
  dispose(): void
}
