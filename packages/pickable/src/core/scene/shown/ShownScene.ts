import { Frustum, Matrix4 } from 'three'
import type { Camera, Group, Object3D, Scene, SkinnedMesh } from 'three'
import type { IdRequest } from '../../backend/IdBuffer.ts'
import type { ScenePass } from '../../backend/RenderList.ts'
import { isCulledByThree, isDrawable } from '../../drawables.ts'
import type { Drawable } from '../../drawables.ts'
import type { WindowFrustum } from '../culling/WindowFrustum.ts'
import { isIn, isShownIn } from '../traverse.ts'
import type { DrawRecord } from './DrawRecord.ts'
import type { MatrixLog } from './MatrixLog.ts'
import type { Rewind } from './Rewind.ts'

/** A pass that may answer for the last frame, and not for the scene as it is now. */
export interface ShownPass extends ScenePass {
  shown?: ShownScene
}

/** The groups that are picked by a proxy. */
export interface ProxiedGroups {
  /** Changes when one gets a proxy, or another. */
  version: number
  groups(): Iterable<Object3D>
}

function groupOrderOf({ parent }: Object3D, camera: Camera): number {
  for (let node = parent; node; node = node.parent)
    if ((node as Group).isGroup && node.layers.test(camera.layers)) return node.renderOrder
  return 0
}

/** A scene as one query finds it in the records of its last frame. Use it inside the `Rewind`'s `during`. */
export class ShownScene {
  /** A composer may draw one image in several renders. */
  readonly records: readonly DrawRecord[]
  private readonly scene: Scene
  private readonly rewinder: Rewind
  /** The matrices that have changed since the frame, and what each was. */
  private readonly changed = new Map<Matrix4, Matrix4>()
  private drawn: Set<unknown> | undefined
  private placed: Set<Object3D> | undefined

  constructor(scene: Scene, records: readonly DrawRecord[], rewind: Rewind) {
    this.scene = scene
    this.records = records
    this.rewinder = rewind
  }

  /** Visits what the frame drew that may touch the frustum, each put back where it was. What has left the scene is not. */
  forEachDrawn(
    frustum: WindowFrustum | null,
    camera: Camera,
    visit: (object: Drawable, groupOrder: number) => void,
  ): void {
    const { records, scene } = this
    const found = new Map<Drawable, { draws: MatrixLog; at: number; renders: number }>()
    for (const record of records) {
      const { draws } = record
      for (const at of record.near(frustum)) {
        const object = draws.objectAt(at) as Drawable | undefined
        const before = object && found.get(object)
        if (object) found.set(object, { draws, at, renders: (before?.renders ?? 0) + Number(before?.draws !== draws) })
      }
    }
    for (const [object, { draws, at, renders }] of found) {
      // What an app shows for only some of the renders, such as a mask, need not have reached the screen.
      const counts =
        renders === records.length ? isIn(object, scene) : isShownIn(object, scene) && object.layers.test(camera.layers)
      if (!counts) continue
      this.putBack(object, draws, at)
      if ((object as SkinnedMesh).isSkinnedMesh) this.places()
      visit(object, groupOrderOf(object, camera))
    }
  }

  /** Visits what three left out of the frame for being outside the camera's view. */
  forEachCulled(camera: Camera, visit: (object: Drawable, groupOrder: number) => void): void {
    const drawn = this.allDrawn()
    const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
    const frustum = new Frustum().setFromProjectionMatrix(toClip, camera.coordinateSystem, camera.reversedDepth)
    this.scene.traverseVisible((object) => {
      if (
        isDrawable(object) &&
        !drawn.has(object) &&
        object.layers.test(camera.layers) &&
        isCulledByThree(object, frustum)
      )
        visit(object, groupOrderOf(object, camera))
    })
  }

  /** Those of the groups that the frame showed, each put back where it was. */
  proxied({ version, groups }: ProxiedGroups): Object3D[] {
    const places = this.places()
    // One that has got its proxy since then is known by its contents.
    const mayBeNew = version !== this.records.at(-1)!.proxyVersion
    const wasShown = (group: Object3D): boolean => places.has(group) || (mayBeNew && this.drewAnyOf(group))
    return [...groups()].filter((group) => wasShown(group) && isIn(group, this.scene))
  }

  drewAnyOf(object: Object3D): boolean {
    return this.allDrawn().has(object) || object.children.some((child) => this.drewAnyOf(child))
  }

  /** Puts back again all that has been, for a later step of the query. */
  rewind(): void {
    for (const [matrix, earlier] of this.changed) this.rewinder.set(matrix, earlier)
  }

  private allDrawn(): Set<unknown> {
    const objectsOf = (record: DrawRecord): unknown[] => record.near(null).map((at) => record.draws.objectAt(at))
    return (this.drawn ??= new Set(this.records.flatMap(objectsOf)))
  }

  private places(): Set<Object3D> {
    if (this.placed) return this.placed
    const placed = new Set<Object3D>()
    for (const { places } of this.records) {
      for (let at = 0; at < places.count; at++) {
        const object = places.objectAt(at)
        if (!object) continue
        placed.add(object)
        this.putBack(object, places, at)
      }
    }
    return (this.placed = placed)
  }

  private putBack(object: Object3D, log: MatrixLog, at: number): void {
    // Another list of the same query may have put it back already.
    if (log.hasAt(at, object.matrixWorld) && !this.rewinder.has(object.matrixWorld)) return
    const earlier = log.matrixAt(at)
    const { bindMode, bindMatrixInverse } = object as SkinnedMesh
    this.set(object.matrixWorld, earlier)
    if (bindMode === 'attached') this.set(bindMatrixInverse, earlier.clone().invert())
  }

  private set(matrix: Matrix4, earlier: Matrix4): void {
    this.changed.set(matrix, earlier)
    this.rewinder.set(matrix, earlier)
  }
}

/** The camera and the scene of an image as it was drawn. Neither if that is not known. */
export function asShown(
  scene: Scene,
  records: readonly DrawRecord[] | null,
  rewind: Rewind,
): Partial<Pick<ShownPass, 'camera' | 'shown'>> {
  const camera = records?.at(-1)?.camera.asItWas()
  return camera ? { camera, shown: new ShownScene(scene, records!, rewind) } : {}
}

/** Puts the objects of a request back where its frame showed them. */
export function rewound(request: IdRequest): IdRequest {
  for (const list of request.lists as readonly ShownPass[]) list.shown?.rewind()
  return request
}
