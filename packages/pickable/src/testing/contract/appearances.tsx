import { hueOf, HUES } from '@pickable/scenes/kinds/legend.ts'
import { SEE_THROUGH_KINDS } from '@pickable/scenes/kinds/seeThrough.tsx'
import { Appearance, findPickable } from 'react-three-pickable'
import { expect } from 'vitest'
import { changedPixels, overlaid, pixelsWhere, sameColor } from '../frame.ts'
import { mountKind } from '../kinds.tsx'
import { oracleOf, samplesOf, wrongPixels } from '../oracle.ts'
import { createSlot } from '../slot.tsx'
import { forEachKind } from './forEachKind.ts'
import { pickAtOnce } from './picks.ts'

const SUBJECT = [{ id: 'subject' }]
const SAMPLING = { step: 1000, each: 2 }
/** In 8-bit steps. */
const ROUNDING = 3
const PURE_RED = [0xf0, 0x4a, 0x4a, 255]

const distance = (one, other) => Math.hypot(...one.map((value, at) => value - other[at]))

const isBetween = (color, one, other) =>
  color.every((value, at) => Math.abs(2 * value - one[at] - other[at]) <= Math.abs(one[at] - other[at]) + 2 * ROUNDING)

/** Hides the subject as an app would without us, and returns what shows it again. */
function hideByHand(object) {
  // drei's Instance takes no notice of `visible`, and cannot be scaled to nothing.
  const isPlaceholder = object.children.some((child) => child.instance)
  const set = (visible) => {
    if (isPlaceholder) object.position.x += visible ? -1024 : 1024
    else object.visible = visible
    object.updateMatrixWorld()
    object.traverseAncestors((node) => node.isBundleGroup && (node.needsUpdate = true))
  }
  set(false)
  return () => set(true)
}

async function mountWithSlot(kind, backend) {
  const slot = createSlot()
  const stage = { ...(await mountKind(kind, { backend, extra: slot.element })), indexModulo: kind.indexModulo }
  const { oracle } = await stage.look()
  const draw = () => {
    // A reflection, or what is seen through glass, may be of the frame before.
    stage.draw()
    return stage.draw()
  }
  const before = draw()
  // Under a veil, a pixel's hue is no longer that of the subject alone.
  const isVeiled = (x, y) =>
    SEE_THROUGH_KINDS.includes(kind) && oracle.at(x, y)?.id === 'subject' && !sameColor(before.at(x, y), PURE_RED)
  const isJudged = (x, y) => (kind.thin || !oracle.isEdge(x, y)) && !isVeiled(x, y)
  // Magenta glass would turn red in front of yellow.
  const hue = kind.legend.yellow?.id === 'backdrop' ? 'green' : 'magenta'
  const expectNone = (frame, pixels, isWrong, message) => {
    expect(pixels.length, `pixels judged for ${message}`).toBeGreaterThan(5)
    const wrong = pixels.filter(([x, y]) => isWrong(x, y)).slice(0, 3)
    expect(
      wrong.map((at) => `${at} was ${before.at(...at)} and is ${frame.at(...at)}`),
      message,
    ).toEqual([])
  }
  return {
    stage,
    oracle,
    before,
    draw,
    color: HUES[hue],
    async shown(contents) {
      await slot.fill(contents)
      return draw()
    },
    pixelsOf: (test = () => true) =>
      pixelsWhere(oracle, (x, y) => isJudged(x, y) && oracle.at(x, y)?.id === 'subject' && test(oracle.at(x, y).index)),
    expectTinted: (frame, pixels) =>
      expectNone(frame, pixels, (x, y) => hueOf(...frame.at(x, y)) !== hue, 'pixels not tinted'),
    expectKept: (frame, pixels) =>
      expectNone(frame, pixels, (x, y) => !sameColor(frame.at(x, y), before.at(x, y)), 'pixels of other items changed'),
    /** Where more things overlap, a pixel is a mixture of more than the two. */
    expectFaded(frame, without, pixels, overlaps) {
      const isFaded = (color, solid, gone) =>
        (overlaps || isBetween(color, solid, gone)) &&
        Math.min(distance(color, solid), distance(color, gone)) > ROUNDING
      expectNone(
        frame,
        pixels,
        (x, y) => !isFaded(frame.at(x, y), before.at(x, y), without.at(x, y)),
        'pixels not faded',
      )
    },
    async expectPicksLike(frame, message) {
      const seen = oracleOf(frame, kind.legend)
      const samples = samplesOf(oracle, { ...SAMPLING, edges: kind.thin }).filter(
        ([x, y]) => isJudged(x, y) && (kind.thin || !seen.isEdge(x, y)),
      )
      expect(wrongPixels(seen, samples, await pickAtOnce(stage, samples)), message).toEqual([])
    },
  }
}

async function judgeWhole(bench, { legend, outline }, overlaps) {
  const { stage, before, draw, shown, color } = bench
  const subject = bench.pixelsOf()
  const showAgain = hideByHand(findPickable(stage.store, 'subject').object)
  const without = draw()
  showAgain()
  draw()

  const hidden = await shown(<Appearance of={SUBJECT} hidden />)
  expect(changedPixels(without, hidden).length, 'pixels unlike those with the subject hidden by hand').toBe(0)
  await bench.expectPicksLike(without, 'hidden')
  bench.expectTinted(await shown(<Appearance of={SUBJECT} color={color} />), subject)
  // What a renderOrder draws after a ghost is no longer kept out by its depth.
  const behind = oracleOf(without, legend)
  const uncovered = subject.filter(([x, y]) => !outline?.coveredByOrder || behind.at(x, y)?.id !== 'other')
  const ghost = await shown(<Appearance of={SUBJECT} opacity={0.3} />)
  bench.expectFaded(ghost, without, uncovered, overlaps)
  const isCovered = (x, y) =>
    outline?.coveredByOrder && behind.at(x, y)?.id === 'other' && sameColor(ghost.at(x, y), without.at(x, y))
  await bench.expectPicksLike(overlaid(before, without, isCovered), 'ghost')
}

async function judgeByIndex(bench, { legend, indexModulo }, [first, second]) {
  const { shown, color } = bench
  const only = (index) => [
    {
      id: 'subject',
      indices: indexModulo ? Array.from({ length: 5000 }, (_, at) => index + at * indexModulo) : [index],
    },
  ]
  const itemsIn = (frame) => {
    const seen = oracleOf(frame, legend)
    return new Set(pixelsWhere(seen, (x, y) => seen.at(x, y)?.id === 'subject').map(([x, y]) => seen.at(x, y).index))
  }
  const [own, others] = [bench.pixelsOf((index) => index === first), bench.pixelsOf((index) => index !== first)]

  const tinted = await shown(<Appearance of={only(first)} color={color} />)
  bench.expectTinted(tinted, own)
  bench.expectKept(tinted, others)

  const hidden = await shown(<Appearance of={only(first)} hidden />)
  expect([...itemsIn(hidden)], 'items left when one is hidden').not.toContain(first)
  bench.expectKept(hidden, others)
  await bench.expectPicksLike(hidden, 'one hidden')

  const ghost = await shown(<Appearance of={only(first)} opacity={0.3} pickThrough />)
  bench.expectFaded(ghost, hidden, own, !!indexModulo)
  await bench.expectPicksLike(hidden, 'one picked through')

  const isolated = await shown(<Appearance of={SUBJECT} except={only(second)} hidden />)
  expect([...itemsIn(isolated)], 'items left when one is isolated').toEqual([second])
}

/**
 * Each kind must hide, tint and ghost, whole and by index. The oracles are the frame as the app draws it, and the frame
 * with the subject hidden by hand. `suite` is `{ backend, kinds, variants }`.
 */
export function describeAppearances(suite) {
  forEachKind('changes the appearance', suite, async (kind) => {
    const bench = await mountWithSlot(kind, suite.backend)
    const items = [...new Set(bench.pixelsOf().map(([x, y]) => bench.oracle.at(x, y).index))].toSorted()
    await judgeWhole(bench, kind, items.length > 1 || kind.ghostLeavesTrace)
    if (items.length > 1) await judgeByIndex(bench, kind, items)
    expect(changedPixels(bench.before, await bench.shown(null)).length, 'pixels changed once it has gone').toBe(0)
  })
}
