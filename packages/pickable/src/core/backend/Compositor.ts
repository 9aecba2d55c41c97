import type { ColorRepresentation, RenderTarget } from 'three'
import type { Rect } from '../rect.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import type { IdRequest } from './IdBuffer.ts'
import type { RenderList, ScenePass } from './RenderList.ts'

// What draws over the finished frame.

/** A render of one scene that the host has just finished. */
export interface FinishedRender {
  frame: ViewFrame
  /** Several for an ArrayCamera. */
  passes: readonly ScenePass[]
  /** The canvas's depth buffer holds this render's depth. */
  depthOnScreen: boolean
  /** Parts of it that something else, such as a minimap, has been drawn over since. */
  covered: readonly Rect[]
}

/** `null` is the canvas, or a WebXR session's image. A render target holds only the view, where the canvas holds every view. */
export type PaintTarget = RenderTarget | null

/** Set in a mask's id when each instance, batch item or point counts as a thing of its own. */
export const PER_ITEM: number = 0x80000000

/** The outlined things of one pass. Outlines of the same selection are given the same object. */
export interface OutlineMask {
  list: RenderList
  /** Their screen bounds, with an empty pixel all round. */
  window: Rect
  /** More than one thing is outlined, so there may be seams. */
  hasSeams: boolean
  alphaThreshold: number
  /** All that may hide them, for a compositor that has to draw the scene's depth again. */
  occluders(): RenderList
}

export interface LineStyle {
  color: ColorRepresentation
  activeColor: ColorRepresentation
  /** In CSS pixels. */
  width: number
  opacity: number
  fill: number
  /** Of the parts that are behind other objects. At 1, the scene's depth is not needed. */
  hiddenOpacity: number
  /** The mask's id that gets `activeColor`, and its index or -1. */
  activeId: number
  activeIndex: number
  /** Where it is not painted. */
  gaps: readonly Rect[]
}

/** Draws the outlines of one view. `owner` tells them apart, since each keeps targets of its own size. */
export interface Compositor {
  /** Starts compiling its shaders. */
  precompile?(): void
  /** Painting this mask now would have to wait for the driver's compiler. */
  isCompiling?(mask: OutlineMask): boolean
  /** Call straight after the host's render, before anything else is drawn. */
  keepDepth?(context: FinishedRender, window: Rect): void
  paint(owner: object, mask: OutlineMask, style: LineStyle, context: FinishedRender, target: PaintTarget): void
  release(owner: object): void
  dispose(): void
}

/** Runs an app's image effects over a copy of the frame. */
export interface EffectChain<Effect = unknown> {
  /** Throws when it is not an effect of this backend's kind. */
  check(effect: Effect): void
  /** Copies the view from the canvas, runs `work`, and puts the result back. */
  run(frame: ViewFrame, work: () => void): void
  /** Inside `run`: replaces the image by the effect's output. Throws when there is none. */
  apply(effect: Effect): void
  /** Inside `run`: the image so far. */
  image(): PaintTarget
  /** Frees what was built for an effect that has gone. */
  release?(effect: Effect): void
  /** Frees the copies of the frame. */
  dispose(): void
}

export interface IdBufferStyle {
  show: 'id' | 'depth' | 'normal'
  opacity: number
  depthRange: readonly [near: number, far: number]
  /** For each id from 1, a number that stays the same from frame to frame, and so gives a steady colour. */
  colorSeeds: readonly number[]
}

/** Shows an ID pass as a picture. */
export interface IdBufferPainter {
  paint(request: IdRequest, style: IdBufferStyle, frame: ViewFrame, target: PaintTarget): void
  dispose(): void
}
