import { PER_ITEM } from '../backend/Compositor.ts'
import type { OutlineMask } from '../backend/Compositor.ts'
import type { ScenePass } from '../backend/RenderList.ts'
import { affectsOthers, materialsOf, readsLights, usesStencil } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'
import { NO_ID } from '../pickIds.ts'
import type { PickIds } from '../pickIds.ts'
import { growRect, intersectRects, isEmptyRect } from '../rect.ts'
import { buildRenderList } from '../scene/buildRenderList.ts'
import { ScreenBounds } from '../scene/culling/ScreenBounds.ts'
import { ALL_OCCLUDE } from '../scene/ViewResources.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import type { Branches } from './Branches.ts'
import type { MaskIds } from './MaskIds.ts'

/** Whether other objects may decide which pixels it covers: lights, or whatever writes the stencil. */
function dependsOnScene(object: Drawable): boolean {
  return affectsOthers(object) || materialsOf(object).some(readsLights)
}

/** What to draw for the mask of one selection in one pass. `null` when nothing of it is on the screen. */
export function planMask(
  { culler, alphaThreshold }: ViewResources,
  branches: Branches,
  ids: MaskIds,
  pass: ScenePass,
): OutlineMask | null {
  const { scene } = pass
  const found = ids.outlined()
  const idsOf = (object: Drawable): PickIds => found.get(object) ?? NO_ID
  const objects = [...found.keys()]
  const walksAll = !culler.lights.has(scene) || scene.overrideMaterial || objects.some(dependsOnScene)
  const built = buildRenderList(culler, pass, pass.scissor, {
    branches: walksAll ? undefined : branches.leadingTo(objects, scene),
    wants: (object) => found.has(object) || usesStencil(object),
    idsOf,
    fewItemsOf: (object) => ids.fewItemsOf(object, idsOf(object)),
  })
  const list = ids.refine(built, 'mask')
  const outlined = list.objects.filter((listed) => listed.ids !== NO_ID)
  if (outlined.length === 0) return null
  const screen = new ScreenBounds(pass.camera, pass.viewport)
  for (const { extent } of outlined) screen.add(extent)
  const window = intersectRects(growRect(screen.rect(), 1), pass.scissor)
  if (isEmptyRect(window)) return null
  return {
    // What only writes the stencil matters only to an outlined thing that reads it.
    list: outlined.some(({ object }) => usesStencil(object)) ? list : { ...list, objects: outlined },
    window,
    hasSeams: outlined.some(
      (listed) => typeof listed.ids !== 'number' || listed.ids >= PER_ITEM || listed.ids !== outlined[0]!.ids,
    ),
    alphaThreshold,
    occluders: () => ids.refine(buildRenderList(culler, pass, window, ALL_OCCLUDE), 'depth'),
  }
}
