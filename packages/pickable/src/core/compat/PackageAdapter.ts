import type { Box3, BufferAttribute, InterleavedBufferAttribute, Material, Object3D } from 'three'
import type { Drawable } from '../drawables.ts'
import type { PickAdapter } from './PickAdapter.ts'

/** A ref to the object that stands for one instance in the scene graph. */
export interface Placeholder {
  current: Object3D | null
}

/** Where a package's own shader draws an object, in the object's frame: round a box, or round some vertices. */
export interface PackageShape {
  /** The shape holds only if this material leaves the vertices where they are. */
  material: Material
  box?: Box3
  vertices?: (BufferAttribute | InterleavedBufferAttribute)[]
  /** How far past those it may reach, in CSS pixels and in world units. */
  pixels?: number
  units?: number
}

/**
 * What is known of one outside package. None is imported: their objects are recognised by their shape.
 * Every member answers `false` or `undefined` for an object that is not the package's.
 */
export interface PackageAdapter extends PickAdapter {
  /** Its geometry is instanced, by segment or by glyph, but people see one thing. */
  isOneThing?(object: Drawable): boolean
  /** For an object that the package's own shader places. */
  shapeOf?(object: Drawable): PackageShape | undefined
  /** Its shape changes with no new geometry. */
  changesShape?(object: Drawable): boolean
  /** Whether this is the hash of a vertex shader for which `shapeOf` holds. */
  isKnownShader?(hash: number): boolean
  /** One more than the highest instance index, where the object's `count` does not say it. */
  instanceCountOf?(object: Drawable): number | undefined
  /** The attribute that holds each instance's index, where the order of drawing does not. */
  indexAttributeOf?(object: Drawable): string | undefined
  /** The package sets this shader define only for its own objects, so its patches do nothing to any other. */
  ownsDefine?(name: string): boolean
  /** The objects that stand for the instances of this mesh, by instance index. */
  placeholdersOf?(object: Drawable): readonly Placeholder[] | undefined
  /** The mesh that draws this object, if it is a placeholder. */
  meshBehind?(object: Object3D): Drawable | undefined
  /** It is a shared draw, or one of the things that a shared draw shows. */
  sharesDraw?(object: Object3D): boolean
  /** Objects with the same `root` are drawn in the order of their ranks, by a sort that the package has installed. */
  orderOf?(object: Object3D): { root: object; ranks: readonly number[] } | undefined
  /** Properties to set while its `onBeforeRender` runs for an ID pass. */
  quietProperties?(object: Object3D): object | undefined
  /** What is behind shows through it, though its `transmission` is 0. */
  isTransmissive?(material: Material): boolean
  /** A guide that nobody means to block a click, however opaque it is. */
  neverBlocks?(object: Object3D): boolean
  /** A drawn part of a gizmo. It sits wherever it is declared, but is never part of the Pickable round it. */
  isHandle?(object: Object3D): boolean
  /** A part of a gizmo that takes the pointer through fiber's events, drawn or not. */
  isHandleTarget?(object: Object3D): boolean
  /** The root of a gizmo whose handle is being held. */
  isDragging?(object: Object3D): boolean
  /** It follows the pointer that presses it. */
  isDraggable?(object: Object3D): boolean
  /** Controls on this element have marked it as being dragged on. */
  showsDrag?(element: HTMLElement): boolean
  /** It lies over the canvas, and the pointer events on it and in it are meant for the scene. */
  passesPointer?(element: Element): boolean
}
