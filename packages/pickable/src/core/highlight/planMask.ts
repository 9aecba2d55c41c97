import type { OutlineMask } from '../backend/Compositor.ts'
import type { ScenePass } from '../backend/RenderList.ts'
import { usesStencil } from '../drawables.ts'
import { NO_ID } from '../pickIds.ts'
import { growRect, intersectRects, isEmptyRect } from '../rect.ts'
import { buildRenderList } from '../scene/buildRenderList.ts'
import { ScreenBounds } from '../scene/culling/ScreenBounds.ts'
import { ALL_OCCLUDE } from '../scene/ViewResources.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import type { MaskIds } from './MaskIds.ts'

/** What to draw for the mask of one selection in one pass. `null` when nothing of it is on the screen. */
export function planMask({ culler, alphaThreshold }: ViewResources, ids: MaskIds, pass: ScenePass): OutlineMask | null {
  const list = buildRenderList(culler, pass, pass.scissor, {
    wants: (object) => ids.idsOf(object) !== NO_ID || usesStencil(object),
    idsOf: (object) => ids.idsOf(object),
    fewItemsOf: (object) => ids.fewItemsOf(object),
  })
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
    hasSeams: outlined.some((listed) => typeof listed.ids !== 'number' || listed.ids !== outlined[0]!.ids),
    alphaThreshold,
    occluders: () => buildRenderList(culler, pass, window, ALL_OCCLUDE),
  }
}
