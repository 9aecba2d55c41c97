import { SEE_THROUGH_KINDS } from '@pickable/scenes/kinds/seeThrough.tsx'
import { Section } from 'react-three-pickable'
import { Plane, Vector3 } from 'three'
import { expect } from 'vitest'
import { changedPixels, sameColor } from '../frame.ts'
import { mountKind } from '../kinds.tsx'
import { oracleOf, samplesOf, wrongPixels } from '../oracle.ts'
import { createSlot } from '../slot.tsx'
import { forEachKind } from './forEachKind.ts'
import { pickAtOnce } from './picks.ts'

const SUBJECT = [{ id: 'subject' }]
const PURE_RED = [0xf0, 0x4a, 0x4a, 255]
const NORMAL = new Vector3(1, 0.3, 0.4).normalize()
/** In scene units. A point or a wide line is cut by its middle. */
const MARGIN = 0.45

/**
 * A slanted plane through each kind must leave what is on one side, and take away what is on the other. Where each pixel
 * is comes from a pick of the whole scene, and what shows from the frame.
 */
export function describeSections(suite) {
  forEachKind('is cut by a section', suite, async (kind) => {
    const slot = createSlot()
    const stage = {
      ...(await mountKind(kind, { backend: suite.backend, extra: slot.element })),
      indexModulo: kind.indexModulo,
    }
    const shown = async (contents) => {
      await slot.fill(contents)
      // A reflection, or what is seen through glass, may be of the frame before.
      stage.draw()
      return stage.draw()
    }
    const { oracle } = await stage.look()
    const whole = await shown(null)
    // Under a veil, a pixel's hue is no longer that of what is picked.
    const isClear = (x, y) => !SEE_THROUGH_KINDS.includes(kind) || sameColor(whole.at(x, y), PURE_RED)
    const pixels = samplesOf(oracle, { edges: kind.thin, step: 1000, each: 5 }).filter(
      ([x, y]) => oracle.at(x, y)?.id === 'subject' && isClear(x, y),
    )
    const before = await pickAtOnce({ ...stage, indexModulo: undefined }, pixels)
    const places = pixels.map(([x, y]) => NORMAL.dot(before(x + 0.5, y + 0.5).point))
    const [least, most] = [Math.min(...places), Math.max(...places)]
    const middle = (least + most) / 2
    const counts = { kept: 0, removed: 0 }
    // The first keeps half. With the others, even a small thing is once kept and once removed.
    for (const offset of most - least > 3 * MARGIN ? [middle] : [least - 2 * MARGIN, most + 2 * MARGIN]) {
      const plane = new Plane(NORMAL, -offset)
      const seen = oracleOf(await shown(<Section plane={plane} of={SUBJECT} caps={false} />), kind.legend)
      const judged = pixels.filter(([x, y]) => kind.thin || !seen.isEdge(x, y))
      const pick = await pickAtOnce(stage, pixels)
      expect(wrongPixels(seen, judged, pick)).toEqual([])
      for (const [x, y] of pixels) {
        const [was, is] = [before(x + 0.5, y + 0.5), pick(x + 0.5, y + 0.5)]
        const distance = plane.distanceToPoint(was.point)
        if (Math.abs(distance) < MARGIN) continue
        counts[distance > 0 ? 'kept' : 'removed']++
        if (distance > 0) expect(seen.nameAt(x, y), `what is kept at ${x}, ${y}`).toBe(oracle.nameAt(x, y))
        else if (is?.id === 'subject' && is.point)
          expect(plane.distanceToPoint(is.point), `what shows at ${x}, ${y}`).toBeGreaterThan(-MARGIN)
      }
    }
    expect(Math.min(counts.kept, counts.removed), 'pixels judged on each side').toBeGreaterThan(0)
    await shown(<Section plane={new Plane(NORMAL, -middle)} />)
    expect(changedPixels(whole, await shown(null)).length, 'pixels changed once it has gone').toBe(0)
  })
}
