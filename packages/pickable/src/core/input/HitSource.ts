import type { Object3D, Ray, Vector3 } from 'three'
import type { ResolvedHit } from '../picking/ResolvedHit.ts'
import type { Owner, PickableRecord } from '../store/registry.ts'
import type { PickSelection, SelectionEntry } from '../store/selection.ts'

/** A position in the browser's viewport, as events give it. */
export interface ClientPoint {
  clientX: number
  clientY: number
}

/** A position in CSS pixels from the view's top left. */
export type ViewPoint = [x: number, y: number]

export interface FindOptions {
  radius?: number
  surface?: boolean
  snap?: readonly ('vertex' | 'midpoint' | 'edge')[]
  ignore?: PickSelection
  /** Decides what can be found, in place of the Pickables. */
  ownerOf?(object: Object3D): Owner
  /** `false` stops at the mesh of a portal. */
  opensPortals?: boolean
}

export interface AlongOptions extends Pick<FindOptions, 'surface' | 'ignore' | 'ownerOf'> {
  far?: number
  /** Answers for the last frame, and so only with what that drew. */
  asShown?: boolean
}

/** Everything selectable that was found in a region. */
export interface RegionHits {
  toSelection(keeps?: (record: PickableRecord) => boolean): PickSelection
}

export interface RegionQuery {
  includeHidden?: boolean
  match?: 'touching' | 'inside' | 'center'
}

/** The camera that saw a hit. */
export interface HitCamera {
  /** The way it looks. */
  forward: Vector3
  /** Its ray through any point of the view, as it was for the hit. */
  rayAt(x: number, y: number): Ray
  /** The ray for the next step of a drag, from the camera of the view's last frame, unless that is following the drag. */
  dragTo(x: number, y: number): { ray: Ray; isFollowing: boolean }
}

/** Where hover gets its hits. It may keep what it has read, for as long as that is still what the view shows. */
export interface HoverSource extends Pick<HitSource, 'find'> {
  /** What `find` would give, or `undefined` when that takes a read. */
  peek(point: ClientPoint, radius: number): ResolvedHit | null | undefined
  /** Lets go of what has been read. */
  forget(): void
}

/** All that input knows of a view. Each query by position answers for the last frame that was drawn. */
export interface HitSource {
  readonly canvas: HTMLElement
  readonly hover: HoverSource
  find(x: number, y: number, options: FindOptions): Promise<ResolvedHit | null>
  /** Missing where the GPU cannot be waited for. Every gesture must work without it. */
  findSync?(x: number, y: number, options: FindOptions): ResolvedHit | null
  /** The selectable thing behind `active`; else the nearest that is selectable; else the nearest. */
  findNext(x: number, y: number, options: FindOptions, active: SelectionEntry | undefined): Promise<ResolvedHit | null>
  /** Missing where no camera can follow a drag, as for the test pointer. */
  findAlong?(ray: Ray, options: AlongOptions): Promise<ResolvedHit | null>
  /** Missing where nothing is drawn, as for the test pointer. */
  findInside?(polygon: ViewPoint[], query: RegionQuery): Promise<RegionHits>
  /** A query that is made now might have to wait for the driver's shader compiler. */
  isCompiling?(): boolean
  /** The view's size in CSS pixels. */
  size(): { width: number; height: number }
  /** The view takes up no room on the page, so no position is on it. */
  isCollapsed?(): boolean
  /** False for a view that is one rectangle of a shared canvas. */
  fillsCanvas(): boolean
  fromClient(point: ClientPoint): ViewPoint
  cameraOf(found: ResolvedHit): HitCamera
  /** The camera that shows this object's scene at a position. Missing where nothing is drawn. */
  cameraShowing?(object: Object3D, x: number, y: number): HitCamera | undefined
  /** Calls back when picks work again after a lost context. Returns the function that stops it. */
  onRestored(listener: () => void): () => void
}
