import type { Hit } from '../store/hit.ts'
import type { PickableRecord } from '../store/registry.ts'
import { toNormalized } from '../view.ts'
import { nearestPixel } from './shapes.ts'
import type { Spot } from './shapes.ts'
import { surfaceAt, unpackNormal } from './surface.ts'
import type { Lens } from './surface.ts'
import type { Slot, Survey } from './Survey.ts'

/** A hit, with the mountings that it was made on. */
export interface Finding {
  hit: Hit
  owner: PickableRecord
  slot: Slot
}

/** The pickable pixel of the spot that is nearest to its centre, as a hit. */
export function findingIn(texels: Uint32Array, survey: Survey, spot: Spot, lenses: readonly Lens[]): Finding | null {
  const { frame, window } = survey
  const pixel = nearestPixel(frame, spot, (at) => survey.slotOf(texels[at * 4]!) !== undefined)
  if (pixel === null) return null
  const texel = texels.slice(pixel * 4, pixel * 4 + 4)
  const slot = survey.slotOf(texel[0]!)!
  const owner = slot.path.at(-1)!
  const column = window.x + (pixel % window.width)
  const row = window.y + Math.floor(pixel / window.width)
  const surface = surfaceAt(lenses[slot.layer]!, {
    centre: toNormalized(frame, column + 0.5, row + 0.5),
    exact: column === spot.column && row === spot.row ? toNormalized(frame, spot.x, spot.y) : null,
    viewZ: new Float32Array(texel.buffer)[2]!,
    normal: slot.hasSurface ? unpackNormal(texel[3]!) : null,
  })
  const hit: Hit = {
    id: owner.id,
    path: slot.path.map(({ id }) => id),
    data: slot.data,
    object: slot.object,
    ...surface,
  }
  if (slot.hasIndex) hit.index = texel[1]!
  return { hit, owner, slot }
}
