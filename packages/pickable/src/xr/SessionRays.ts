import { Matrix4, Ray } from 'three'
import type { Object3D } from 'three'
import { followsInput, isCursor } from '../core/compat/webxr.ts'
import type { AlongOptions } from '../core/input/HitSource.ts'
import type { PointerContext } from '../core/input/PointerContext.ts'
import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'
import { ownerOfDrawn } from '../core/store/ownership.ts'
import type { Owner, Registry } from '../core/store/registry.ts'
import { internalsOf } from '../core/store/store.ts'

/** What the pointers of a session need of their view. */
export interface SessionView {
  referenceSpace(): XRReferenceSpace | null
  /** What the user stands on. three takes the camera's parent for that. */
  origin(): Object3D | null
  far(): number | undefined
}

/** A hand shakes by less than this as it pulls a trigger: in radians, and in metres. */
const SLOP = { angle: 0.035, distance: 0.03 }

/** The rays of a session's input sources, and what the last frame drew along them. */
export class SessionRays {
  readonly registry: Registry
  private readonly session: XRSession
  private readonly context: PointerContext
  private readonly view: SessionView

  constructor(session: XRSession, context: PointerContext, view: SessionView) {
    this.session = session
    this.context = context
    this.view = view
    this.registry = internalsOf(context.store).registry
  }

  /** In world space. `null` while the source is not tracked. */
  rayOf({ targetRaySpace }: XRInputSource, frame: XRFrame): Ray | null {
    const space = this.view.referenceSpace()
    const pose = space && frame.getPose(targetRaySpace, space)
    if (!pose) return null
    const toWorld = new Matrix4().fromArray(pose.transform.matrix)
    const origin = this.view.origin()
    origin?.updateWorldMatrix(true, false)
    return new Ray().applyMatrix4(origin ? toWorld.premultiply(origin.matrixWorld) : toWorld)
  }

  /** Whether two rays are as near as a hand can be held still, or so many times that. */
  isWithinSlop(a: Ray, b: Ray, times: number = 1): boolean {
    const metre = this.view.origin()?.matrixWorld.getMaxScaleOnAxis() ?? 1
    return (
      a.direction.angleTo(b.direction) <= SLOP.angle * times &&
      a.origin.distanceTo(b.origin) <= SLOP.distance * metre * times
    )
  }

  /** Never blocks. */
  find(ray: Ray, options: AlongOptions = {}): Promise<ResolvedHit | null> {
    const { context, registry } = this
    const { surface = context.options.surface, ignore, ownerOf = (object) => ownerOfDrawn(registry, object) } = options
    const sources = [...this.session.inputSources]
    return context.source.findAlong!(ray, {
      surface,
      ignore,
      far: this.view.far(),
      asShown: true,
      ownerOf: (object): Owner => {
        const owner = ownerOf(object)
        return this.isPartOfPointer(object, owner, sources) ? 'through' : owner
      },
    })
  }

  /** A model, ray or cursor. What is on a controller but has an owner there, such as a menu on the wrist, is not. */
  private isPartOfPointer(object: Object3D, owner: Owner, sources: readonly XRInputSource[]): boolean {
    if (owner === 'through' || isCursor(object)) return true
    for (let node: Object3D | null = object; node && node !== owner?.object; node = node.parent)
      if (followsInput(node, sources)) return true
    return false
  }
}
