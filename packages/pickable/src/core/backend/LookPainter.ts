import type { Object3D } from 'three'
import type { Drawable } from '../drawables.ts'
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
  /** The listed object without the items that have no part in such a pass. A proxy names the `place` that it stands for. */
  trim<Listed extends ListedObject>(listed: Listed, purpose: 'pick' | 'mask' | 'depth', place?: Object3D): Listed[]
}

/** Makes one renderer draw the looks. It keeps its shaders while it is stopped. */
export interface LookPainter {
  /** Hooks into the renderer, until the returned function is called. */
  start(): () => void
  /** Shadow maps that are kept from frame to frame must be drawn again. */
  redrawShadows?(): void
  dispose(): void
}
