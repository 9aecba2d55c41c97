import { nameOf } from '@pickable/scenes/kinds/legend.ts'
import { raycastAt } from '@pickable/scenes/kinds/raycast.ts'
import { expect } from 'vitest'
import { changedPixels, pixelsWhere } from '../frame.ts'
import { samplesOf, wrongPixels } from '../oracle.ts'
import { forEachKind } from './forEachKind.ts'
import { mountJudged } from './mountJudged.ts'

/** Over both states, each thing in the legend must be judged on this many pixels. */
const LEAST_SAMPLES = 12
/** In CSS pixels, between picks that are made before there is a frame to choose them by. */
const GRID_STEP = 9

/** Issues every pick in this task, and resolves to their answers in the form that `wrongPixels` asks for. */
export async function pickAtOnce({ picker, three, indexModulo }, pixels) {
  const { dpr } = three().viewport
  const answers = pixels.map(async ([x, y]) => [
    `${x + 0.5} ${y + 0.5}`,
    await picker.pick((x + 0.5) / dpr, (y + 0.5) / dpr),
  ])
  const hits = new Map(await Promise.all(answers))
  return (x, y) => {
    const hit = hits.get(`${x} ${y}`)
    return indexModulo && hit?.index !== undefined ? { id: hit.id, index: hit.index % indexModulo } : hit
  }
}

/** A pick sees the scene as it is at the call, so these must agree with a frame that is drawn while they wait. */
async function lookAfterPicking(stage, previous) {
  const step = GRID_STEP * stage.three().viewport.dpr
  const grid = pixelsWhere(stage.canvas, (x, y) => x % step === 7 && y % step === 7)
  const [early, seen] = await Promise.all([pickAtOnce(stage, grid), stage.look(previous)])
  const judged = grid.filter(([x, y]) => !seen.oracle.isEdge(x, y))
  expect(judged.length, 'pixels judged before the frame').toBeGreaterThan(grid.length / 3)
  expect(wrongPixels(seen.oracle, judged, early), 'before the frame').toEqual([])
  return seen
}

async function expectRightPicks(stage, { frame, oracle }, samples) {
  const { backend, picker, three } = stage
  const visible = backend.programsOf(three())
  const computeRuns = backend.computeRuns(three().gl)
  // A pick comes some frames after the picture, when three would update its per-frame nodes again.
  backend.startFrame(three().gl, 0)
  expect(wrongPixels(oracle, samples, await pickAtOnce(stage, samples))).toEqual([])
  if (backend.hasPickSync) {
    const { dpr } = three().viewport
    const some = samples.filter((_, at) => at % 10 === 0)
    expect(
      wrongPixels(oracle, some, (x, y) => picker.pickSync(x / dpr, y / dpr)),
      'pickSync',
    ).toEqual([])
  }

  expect(backend.computeRuns(three().gl), 'compute runs').toBe(computeRuns)
  const afterPicks = backend.programsOf(three())
  expect(changedPixels(frame, stage.draw()).length, 'pixels changed in the next frame').toBe(0)
  const afterFrame = backend.programsOf(three())
  expect(visible.all.filter((one) => !afterPicks.all.includes(one)).length, 'programs dropped').toBe(0)
  expect(afterFrame.all.filter((one) => !afterPicks.all.includes(one)).length, 'programs made for the next frame').toBe(
    0,
  )
  expect(afterFrame.used, 'programs in use').toEqual(visible.used)
}

/**
 * Picks must name what the frame shows, in both states of each kind, and leave the app's own drawing as it was.
 * `suite` is `{ backend, kinds, variants }`. With `raycasterAsControl`, the Raycaster faces the same oracle.
 */
export function describePicks({ raycasterAsControl = false, ...suite }) {
  forEachKind('picks what is drawn', suite, async (kind, variant) => {
    const stage = { ...(await mountJudged(kind, suite.backend, variant)), indexModulo: kind.indexModulo }
    const sampling = { ...variant.sampling, ...(kind.thin && { edges: true, each: variant.sampling.each * 3 }) }
    const judged = []
    let raycasterIsExact = true

    async function check(previous, picksFirst) {
      const seen = await (picksFirst && !kind.lags ? lookAfterPicking(stage, previous) : stage.look(previous))
      const { oracle } = seen
      const samples = samplesOf(oracle, { ...sampling, previous })
      await expectRightPicks(stage, seen, samples)
      judged.push(...samples.map(([x, y]) => oracle.nameAt(x, y)))
      const { dpr } = variant.canvas
      if (raycasterAsControl)
        raycasterIsExact &&=
          wrongPixels(oracle, samples, (x, y) => raycastAt(stage.three(), x / dpr, y / dpr)).length === 0
      return oracle
    }

    const first = await check(null, variant.picksBeforeFirstFrame)
    await stage.change()
    await check(first, true)

    const oftenJudged = [...Map.groupBy(judged, String)].filter(([, all]) => all.length >= LEAST_SAMPLES)
    expect(new Set(oftenJudged.map(([name]) => name))).toEqual(
      new Set(['nothing', ...Object.values(kind.legend).map(nameOf)]),
    )
    if (raycasterAsControl) expect(raycasterIsExact, 'the Raycaster').toBe(kind.raycastable ?? false)
  })
}
