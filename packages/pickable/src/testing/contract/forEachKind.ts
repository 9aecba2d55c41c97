import { describe, expect, it } from 'vitest'
import { needReversedDepth } from '../firefox.ts'
import { captureLogs } from '../stage.tsx'

/** A test for each variant and each kind that the backend can draw. It also fails if anything is logged. */
export function forEachKind(title, { backend, kinds, variants }, judge) {
  for (const variant of variants)
    describe(`${title}, ${variant.name}`, () => {
      for (const kind of kinds.filter((one) => !backend.cannotDraw(one)))
        it(kind.name, async (context) => {
          if (kind.canvas?.gl?.reversedDepthBuffer) needReversedDepth(context)
          const logs = captureLogs()
          await judge(kind, variant)
          expect(logs).toEqual([])
        })
    })
}
