import type { Object3D, SkinnedMesh } from 'three'
import type { ListedObject, RenderList } from '../backend/RenderList.ts'
import { affectsOthers } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'
import { NO_ID } from '../pickIds.ts'
import type { PickIds } from '../pickIds.ts'
import type { Rect } from '../rect.ts'
import type { Extent } from './culling/Bounds.ts'
import type { Culler, ProxySource } from './culling/Culler.ts'
import type { CulledPart } from './culling/PrimitiveCuller.ts'
import { updateBranch } from './culling/SceneCuller.ts'
import { WindowFrustum } from './culling/WindowFrustum.ts'
import { shownLights } from './shown/shownLights.ts'
import type { ProxiedGroups, ShownPass } from './shown/ShownScene.ts'
import { forEachDrawn } from './traverse.ts'

/** Says what a render list is for: which objects it holds, and what each of them writes. */
export interface IdRule {
  /** The scene may have moved since its last frame, so the matrices that matter are brought up to date. */
  updatesMatrices?: boolean
  /** Of each object in here, only the children listed are visited. The lights are then those of the last whole walk. */
  branches?: ReadonlyMap<Object3D, readonly Object3D[]>
  /** Asked before culling, by a rule that draws few of the objects. */
  wants?(object: Drawable): boolean
  /** Asked of what culling has left. No item outside the subset needs an id. */
  idsOf(object: Drawable, subset?: Uint32Array): PickIds
  /** The only items that have an id, ascending, when they are few enough to be drawn on their own. `null` wants them all. */
  fewItemsOf?(object: Drawable): Uint32Array | null | undefined
  proxies?: ProxySource &
    ProxiedGroups & {
      /** What to draw for an object that has a proxy. Asked once the matrices are up to date. */
      shapesAt(object: Object3D, frustum: WindowFrustum | null): Drawable[]
    }
}

export interface CulledObject extends ListedObject {
  /** `null` when no bound is safe. */
  extent: Extent | null
}

/** Lists what a pass may draw in a window of device pixels. Picks, outline masks and the depth redraw all start here. */
export function buildRenderList(
  culler: Culler,
  pass: ShownPass,
  window: Rect | 'unculled',
  rule: IdRule,
): RenderList<CulledObject> {
  const { scene, camera, arrayCamera, shown } = pass
  const { proxies } = rule
  const updatesMatrices = rule.updatesMatrices && !shown
  if (updatesMatrices) updateBranch(arrayCamera ?? camera, scene)
  const frustum = window === 'unculled' ? null : new WindowFrustum(camera, pass.viewport, window)
  const narrowed = culler.begin(scene, updatesMatrices ? frustum : null, proxies)
  const objects: CulledObject[] = []

  const add = (object: Drawable, groupOrder: number): void => {
    if (rule.wants?.(object) === false) return
    // Bones are always up to date, but any object can serve as one.
    for (const bone of (updatesMatrices && (object as SkinnedMesh).skeleton?.bones) || []) {
      if (bone && !bone.isBone) updateBranch(bone, scene)
    }
    const part: CulledPart | 'outside' = frustum
      ? culler.partOf(object, frustum, scene, rule.fewItemsOf?.(object))
      : { extent: null }
    if (part === 'outside') return
    const ids = rule.idsOf(object, part.subset)
    if (ids !== NO_ID || affectsOthers(object)) objects.push({ object, groupOrder, ids, ...part })
  }
  const visit: typeof add = (object, groupOrder) => {
    if (!arrayCamera || object.layers.test(camera.layers)) add(object, groupOrder)
  }
  const shapes: Drawable[] = []
  const addShapes = proxies && ((object: Object3D) => void shapes.push(...proxies.shapesAt(object, frustum)))
  if (shown) {
    shown.forEachDrawn(frustum, arrayCamera ?? camera, visit)
    if (!frustum) shown.forEachCulled(camera, visit)
    if (proxies) shown.proxied(proxies).forEach(addShapes!)
  } else {
    const lights = forEachDrawn(scene, arrayCamera ?? camera, visit, rule.branches ?? narrowed, addShapes)
    if (!rule.branches) culler.lights.set(scene, lights)
  }
  for (const object of shapes) add(object, 0)
  return { ...pass, objects, lights: shown ? shownLights(culler, pass, objects) : culler.lights.get(scene)! }
}
