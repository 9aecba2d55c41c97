import { Matrix4 } from 'three'
import type { Camera, Object3D, PerspectiveCamera, Scene, Skeleton, SkinnedMesh } from 'three'
import type { DrawListener } from '../../backend/Backend.ts'
import { portalOn, showsPortal } from '../../compat/dreiPortals.ts'
import type { Drawable } from '../../drawables.ts'
import type { Bounds } from '../culling/Bounds.ts'
import { planesIn, sphereOutside } from '../culling/planes.ts'
import { NO_MARGIN } from '../culling/WindowFrustum.ts'
import type { PixelMargin, WindowFrustum } from '../culling/WindowFrustum.ts'
import { DrawSpheres } from './DrawSpheres.ts'
import { KeptCamera } from './KeptCamera.ts'
import { grown, MatrixLog } from './MatrixLog.ts'

/** Milliseconds after which no further frame is about to take a record's place, and so let go of its objects. */
const REST = 1000

/** What one render drew, and where. It is filled while three has each object in the processor's cache. */
export class DrawRecord {
  readonly draws: MatrixLog = new MatrixLog()
  /** What places a draw without being drawn: bones, and the groups that are picked by a proxy. */
  readonly places: MatrixLog = new MatrixLog()
  /** The draws that come last whatever their depth, as the handles of gizmos do. */
  private onTop: number[] = []
  /** The draws that may show another scene. */
  private portals: number[] = []
  camera!: KeptCamera
  /** Of the proxies at that time. */
  proxyVersion: number = 0
  /** The scene has been searched for its lights since. */
  hasListedLights: boolean = false
  /** For each draw: x, y, z and the radius, in world space. */
  private spheres: Float64Array = new Float64Array(0)
  private margin: PixelMargin = NO_MARGIN
  private timer: ReturnType<typeof setTimeout> | undefined

  /** Starts it anew. Returns the function that takes each draw, which the record does not hold. */
  begin(bounds: Bounds, camera: Camera): DrawListener {
    const { draws, places } = this
    const spheres = new DrawSpheres(bounds, camera)
    const skeletons = new Set<Skeleton>()
    let last: Object3D | undefined
    let lastMaterial: unknown
    let isNotable = false
    draws.count = places.count = 0
    clearTimeout(this.timer)
    this.timer = setTimeout(() => [draws, places].forEach((log) => log.weaken()), REST)
    Object.assign(this, { onTop: [], portals: [], margin: spheres.margin, hasListedLights: false })
    return (object, geometry, material) => {
      // Its other side.
      if (object === last && material === lastMaterial) return
      if (material !== lastMaterial) isNotable = !material.depthTest || !!showsPortal(material)
      last = object
      lastMaterial = material
      const at = draws.add(object)
      if (at * 4 === this.spheres.length) this.spheres = grown(this.spheres)
      spheres.write(object, geometry, material, this.spheres, at * 4)
      if (isNotable && showsPortal(material)) this.portals.push(at)
      if (isNotable && object.renderOrder === Infinity) this.onTop.push(at)
      const skeleton = this.spheres[at * 4 + 3] === Infinity && (object as SkinnedMesh).skeleton
      if (!skeleton || skeletons.has(skeleton)) return
      skeletons.add(skeleton)
      for (const bone of skeleton.bones ?? []) if (bone) places.add(bone)
    }
  }

  end(camera: Camera, isOnScreen: boolean): void {
    this.draws.trim()
    this.places.trim()
    // Temporal antialiasing shifts the projection a little for each render, and a still scene must give still hits.
    const mayBeJittered = !isOnScreen && (camera as PerspectiveCamera).view?.enabled
    this.camera = new KeptCamera(camera, { keepsProjection: !mayBeJittered })
  }

  drawnOnTop(): Object3D[] {
    return this.onTop.flatMap((at) => this.draws.objectAt(at) ?? [])
  }

  /** The scenes that show on the meshes that were drawn. */
  portalScenes(): Scene[] {
    const meshes = this.portals.flatMap((at) => this.draws.objectAt(at) ?? [])
    return meshes.flatMap((mesh) => portalOn(mesh as Drawable)?.scene ?? [])
  }

  /** The draws that may touch the frustum, in their order. With no frustum, all of them. */
  near(frustum: WindowFrustum | null): number[] {
    const { spheres } = this
    const { count } = this.draws
    if (!frustum) return [...Array(count).keys()]
    const planes = planesIn(frustum.planes(this.margin), new Matrix4())
    const found: number[] = []
    for (let at = 0; at < count; at++) if (!sphereOutside(planes, spheres, at * 4)) found.push(at)
    return found
  }
}
