import { boxTouches } from '../../culling/planes.ts'
import { Region } from '../../culling/Region.ts'
import { ScreenBounds } from '../../culling/screenBounds.ts'
import { forEachDrawn } from '../../culling/traverse.ts'
import { usesStencil } from '../../drawables.ts'
import type { Cast, IdPass, Subject } from '../../gl/IdPass.ts'
import { OCCLUDER } from '../../gl/idShaders.ts'
import type { WindowTarget } from '../../gl/WindowTarget.ts'
import { growRect, intersectRects, isEmptyRect } from '../../rect.ts'
import type { Rect } from '../../rect.ts'
import type { Shot } from '../Effect.ts'
import type { MaskLabels } from './MaskLabels.ts'

/** What to draw for the mask of one selection in one shot. */
export interface MaskPlan {
  cast: Cast
  /** The selection's screen bounds, with an empty pixel all round. */
  window: Rect
  /** More than one thing is outlined, so there may be seams. */
  hasSeams: boolean
  /** Where the mask is, once an outline has drawn it. */
  drawn: WindowTarget | null
}

/** `null` when nothing of the selection is on the screen. */
export function planMask(pass: IdPass, labels: MaskLabels, { layer, frame }: Shot): MaskPlan | null {
  const { scene, camera } = layer
  const region = new Region(camera, frame.viewport, frame.visible)
  const screen = new ScreenBounds(region)
  const subjects: Subject[] = []
  const stencils: Subject[] = []
  const lights = forEachDrawn(scene, camera, (object, groupOrder) => {
    const label = labels.labelOf(object)
    if (label === 0) {
      if (usesStencil(object)) stencils.push({ object, groupOrder, label: OCCLUDER, stencilOnly: true })
      return
    }
    const extent = pass.bounds.extentOf(object, camera, scene.overrideMaterial)
    if (extent && (extent.box.isEmpty() || !boxTouches(region.planes(extent.reach), extent.box, extent.matrix))) return
    const few = typeof label !== 'number' && extent && !scene.overrideMaterial ? labels.fewItemsIn(label) : undefined
    const excerpt = few && extent ? pass.subsets.holding(object, extent, few) : null
    screen.add(excerpt ?? extent)
    subjects.push({ object, groupOrder, label, subset: excerpt && few, keepsDepth: true })
  })
  if (subjects.length === 0) return null
  const window = intersectRects(growRect(screen.rect(), 1), frame.visible)
  if (isEmptyRect(window)) return null
  const hasSeams = subjects.some(({ label }) => typeof label !== 'number' || label !== subjects[0]!.label)
  const masked = subjects.some(({ object }) => usesStencil(object))
  return {
    cast: { ...layer, lights, subjects: masked ? [...subjects, ...stencils] : subjects },
    window,
    hasSeams,
    drawn: null,
  }
}
