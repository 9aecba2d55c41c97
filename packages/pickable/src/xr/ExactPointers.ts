import type { Intersection, Object3D } from 'three'
import type { LookSource } from '../core/backend/LookPainter.ts'
import { askPackages } from '../core/compat/packages.ts'
import { intersectorsOf } from '../core/compat/webxr.ts'
import type { Intersector } from '../core/compat/webxr.ts'
import { isDrawable } from '../core/drawables.ts'
import type { PointerContext } from '../core/input/PointerContext.ts'
import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'
import { OCCLUDER } from '../core/pickIds.ts'
import { ownerOfDrawn } from '../core/store/ownership.ts'
import type { Owner } from '../core/store/registry.ts'
import { eventObjectOf, intersectionOf } from '../react/exactEvents/intersections.ts'
import { RayReader } from './RayReader.ts'
import type { SessionRays } from './SessionRays.ts'

/** Gives an intersector methods of its own, until the result is called. */
function override(intersector: Intersector, methods: Partial<Intersector>): () => void {
  Object.assign(intersector, methods)
  return () => Object.keys(methods).forEach((name) => Reflect.deleteProperty(intersector, name))
}

/** An intersector is asked at once, so it answers with the last read that has finished. */
function routeRay(intersector: Intersector, context: PointerContext, rays: SessionRays): () => void {
  const { isReady, executeIntersection, finalizeIntersection } = intersector
  const listening = new Set<Object3D>()
  let hasAnswer = false
  /** `undefined` after a read has failed, which leaves the pointer to the raycaster. */
  let latest: ResolvedHit | null | undefined = null
  let target: Object3D | undefined
  const reader = new RayReader(context, (found) => {
    hasAnswer = true
    latest = found
    target = found ? eventObjectOf(found.hit) : undefined
  })
  // Anything with a handler can be hit, in a Pickable or not.
  const ownerOf = (object: Object3D): Owner =>
    ownerOfDrawn(rays.registry, object) ??
    (listening.has(object) ? { id: '', numericId: 0, object, options: {} } : null)
  const withLatest = { raycast: (_: unknown, hits: Intersection[]) => hits.push(intersectionOf(latest!.hit, [])) }
  const restore = override(intersector, {
    // The package keeps a tap's press until then.
    isReady: () => hasAnswer && isReady.call(intersector),
    executeIntersection(object, order) {
      listening.add(object)
      if (latest === undefined || askPackages('isHandleTarget', object))
        executeIntersection.call(intersector, object, order)
      else if (object === target) executeIntersection.call(intersector, withLatest as unknown as Object3D, order)
    },
    finalizeIntersection(scene) {
      if (listening.size > 0 && isReady.call(intersector))
        void reader.read(() => rays.find(intersector.raycaster!.ray.clone(), { ownerOf, surface: true }))
      else hasAnswer ||= listening.size === 0
      listening.clear()
      return finalizeIntersection.call(intersector, scene)
    },
  })
  return () => {
    reader.drop()
    restore()
  }
}

/** A grab or a poke has no ray to read along. It only leaves out what an Appearance hides, or lets picks through. */
function routeSphere(intersector: Intersector, looks: () => LookSource | undefined): () => void {
  const { executeIntersection } = intersector
  return override(intersector, {
    executeIntersection(object, order) {
      const isHidden =
        isDrawable(object) && looks()?.trim({ object, groupOrder: 0, ids: OCCLUDER }, 'pick').length === 0
      if (!isHidden) executeIntersection.call(intersector, object, order)
    },
  })
}

/** For `exactEvents`: gives the pointers of @react-three/xr what is drawn, in place of the raycaster's hits. */
export class ExactPointers {
  private readonly route: (intersector: Intersector) => () => void
  private readonly routed = new Map<Intersector, () => void>()

  constructor(context: PointerContext, rays: SessionRays, looks: () => LookSource | undefined) {
    this.route = (one) => (one.raycaster ? routeRay(one, context, rays) : routeSphere(one, looks))
  }

  /** Takes over the pointers of these sources, and gives all others back. Call before the package moves them. */
  follow(sources: readonly XRInputSource[]): void {
    const wanted = sources.length > 0 ? intersectorsOf(sources) : []
    for (const [intersector, stop] of this.routed) {
      if (wanted.includes(intersector)) continue
      this.routed.delete(intersector)
      stop()
    }
    for (const one of wanted) if (!this.routed.has(one)) this.routed.set(one, this.route(one))
  }
}
