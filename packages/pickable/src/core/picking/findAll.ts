import { HitSet } from './HitSet.ts'
import { peel } from './peel.ts'
import type { PickOptions } from './Picker.ts'
import type { Omission } from './omission.ts'
import { resolveHit } from './resolveHit.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import { spotAt } from './shapes.ts'
import type { ViewPicker } from './ViewPicker.ts'

/** Everything at a position, front to back, up to the first occluder. */
export async function findAll(picker: ViewPicker, x: number, y: number, options?: PickOptions): Promise<ResolvedHit[]> {
  const frame = picker.frame()
  const spot = spotAt(frame, x, y, options?.radius)
  const found: (ResolvedHit & { drawnAt: number })[] = []
  const hits = new HitSet()
  const omits: Omission = (target) => (target ? hits.omission(target.path.at(-1)!, target.hasIndex) : 'none')
  await peel(picker, frame, spot.window, omits, (buffer, list) => {
    const next = resolveHit(buffer, list, spot)
    if (!next || !hits.add(next.owner, next.hit.index)) return false
    found.push({ ...next, drawnAt: [...list.cameras.keys()].indexOf(next.pass) })
    return true
  })
  // On one pixel the peeling order is the order on the screen, overlays first. Across several it means nothing.
  return spot.radius === 0 ? found : found.sort((a, b) => b.drawnAt - a.drawnAt || a.hit.distance - b.hit.distance)
}
