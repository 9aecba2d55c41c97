import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { nameOf } from '@pickable/scenes/kinds/legend.ts'
import { raycastAt } from '@pickable/scenes/kinds/raycast.ts'
import { REVISION } from 'three'
import { expect, it } from 'vitest'
import { needReversedDepth } from '../../testing/firefox.ts'
import { changedPixels, pixelsWhere } from '../../testing/frame.ts'
import { mountKind } from '../../testing/kinds.tsx'
import { samplesOf, wrongPixels } from '../../testing/oracle.ts'
import { captureLogs } from '../../testing/stage.tsx'

/** The control: under the same oracle, three's Raycaster is right on these kinds and wrong on all the others. */
const RAYCASTER_IS_EXACT = new Set([
  'Meshes',
  'Negative scale',
  'drawRange',
  'BatchedMesh, culled',
  'drei Instance',
  'Morph targets',
  'Transmission',
  'drei Transmission',
  'drei Reflector',
  'three Reflector',
  'Depth mask',
  'Fat lines',
  'drei Grid',
  'Camera view offset',
  'Camera layers',
  'Shadows',
  'Logarithmic depth',
  'Reversed depth',
  // From r188 it first tests a batch's bounding sphere, which is stale once the items have moved.
  ...(Number.parseInt(REVISION, 10) < 188 ? ['BatchedMesh, sorted'] : []),
])

/** The program of each of the app's materials, and every program that the renderer holds. */
function programsOf({ gl, scene }) {
  const materials = []
  scene.traverse((object) => materials.push(...[object.material ?? []].flat()))
  return { all: [...gl.info.programs], used: materials.map((one) => gl.properties.get(one).currentProgram?.id) }
}

it.for(KINDS.map((kind) => [kind.name, kind]))('picks what is drawn: %s', async ([, kind], context) => {
  if (kind.name === 'Reversed depth') needReversedDepth(context)
  const logs = captureLogs()
  const stage = await mountKind(kind)
  const pick = (x, y) => stage.picker.pickSync(x, y)
  const seen = new Set(['nothing'])
  let raycasterIsExact = true

  async function check(previous) {
    const { frame, oracle } = await stage.look(previous)
    const visible = programsOf(stage.three())
    const samples = samplesOf(oracle, { edges: kind.thin, previous, each: kind.thin ? 40 : 12 })
    expect(wrongPixels(oracle, samples, pick)).toEqual([])
    for (const [x, y] of samples) seen.add(oracle.nameAt(x, y))

    const afterPicks = programsOf(stage.three())
    expect(changedPixels(frame, stage.draw()).length, 'pixels changed in the next frame').toBe(0)
    expect(afterPicks.all, 'programs kept').toEqual(expect.arrayContaining(visible.all))
    expect(programsOf(stage.three()).all.length, 'programs after the next frame').toBe(afterPicks.all.length)
    expect(programsOf(stage.three()).used).toEqual(visible.used)
    raycasterIsExact &&= wrongPixels(oracle, samples, (x, y) => raycastAt(stage.three(), x, y)).length === 0
    return oracle
  }

  const first = await check(null)
  await stage.change()
  // A pick sees the scene as it is at the call, so these must agree with a frame that is not drawn yet.
  const grid = kind.lags ? [] : pixelsWhere(first, (x, y) => x % 12 === 7 && y % 12 === 7)
  const early = new Map(grid.map(([x, y]) => [`${x + 0.5} ${y + 0.5}`, pick(x + 0.5, y + 0.5)]))
  const second = await check(first)
  const judged = grid.filter(([x, y]) => !second.isEdge(x, y))
  expect(
    wrongPixels(second, judged, (x, y) => early.get(`${x} ${y}`)),
    'before the frame',
  ).toEqual([])

  expect(seen).toEqual(new Set(['nothing', ...Object.values(kind.legend).map(nameOf)]))
  expect(logs).toEqual([])
  expect(raycasterIsExact, 'the Raycaster').toBe(RAYCASTER_IS_EXACT.has(kind.name))
})
