import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { expect, it } from 'vitest'
import { mountKind } from '../../testing/kinds.tsx'
import { samplesOf, wrongPixels } from '../../testing/oracle.ts'
import { captureLogs } from '../../testing/stage.tsx'

// No buffer is uploaded, no program compiled and no shadow map made until the first frame.
const PROMPT_KINDS = KINDS.filter((kind) => !kind.lags)
it.for(PROMPT_KINDS.map((kind) => [kind.name, kind]))('picks before anything has been drawn: %s', async ([, kind]) => {
  const logs = captureLogs()
  const stage = await mountKind(kind)
  const early = new Map()
  for (let y = 3; y < 72; y += 8)
    for (let x = 3; x < 96; x += 8) early.set(`${x + 0.5} ${y + 0.5}`, stage.picker.pickSync(x + 0.5, y + 0.5))
  const { oracle } = await stage.look()
  expect(wrongPixels(oracle, samplesOf(oracle, { each: 0 }), (x, y) => early.get(`${x} ${y}`))).toEqual([])
  expect(logs).toEqual([])
})
