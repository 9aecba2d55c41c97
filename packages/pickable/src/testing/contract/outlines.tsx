import { Outline } from 'react-three-pickable'
import { expect } from 'vitest'
import { distancesTo, outlineFaults } from '../dilation.ts'
import { pixelsWhere } from '../frame.ts'
import { anyAround } from '../oracle.ts'
import { forEachKind } from './forEachKind.ts'
import { mountJudged } from './mountJudged.ts'

const COLOR = [0x12, 0x34, 0x56, 255]

/** In device pixels. Antialiasing takes two of them out of judgement. */
const widthOn = (isAntialiased) => (isAntialiased ? 6 : 3)

/** The pixels that antialiasing may have mixed of the subject and something else. */
function blendedPixels({ isAntialiased, isOracleBlended }, { frame, oracle }, inside) {
  const near = (x, y, test) => anyAround(oracle, x, y, test)
  const isBlended = (x, y) => {
    if (!isAntialiased) return false
    if (!isOracleBlended) return inside(x, y) && near(x, y, (nx, ny) => !inside(nx, ny))
    // A mixture with the empty canvas keeps its hue, and shows only in its alpha.
    if (inside(x, y)) return near(x, y, (nx, ny) => !inside(nx, ny) || frame.at(nx, ny)[3] !== frame.at(x, y)[3])
    return oracle.isEdge(x, y) && (oracle.at(x, y) === undefined || near(x, y, inside))
  }
  const blended = new Set(pixelsWhere(frame, isBlended).map(([x, y]) => y * frame.width + x))
  return (x, y) => blended.has(y * frame.width + x)
}

function faultsOf(stage, { coveredByOrder, coveredUnseen } = {}, { frame: before, oracle }) {
  const width = widthOn(stage.isAntialiased)
  const idAt = (x, y) => oracle.at(x, y)?.id
  const inside = (x, y) => idAt(x, y) === 'subject'
  const blended = blendedPixels(stage, { frame: before, oracle }, inside)
  // The line stops where something covers the subject. The frame shows what else is there, not which is in front.
  const isOther = (x, y) => !['subject', 'backdrop'].includes(idAt(x, y)) && before.at(x, y)[3] > 0
  const fromOthers = distancesTo(before, (x, y) => isOther(x, y) && !blended(x, y))
  // A multisampled depth hides a pixel only if it is nearer all round, so an edge counts as visible for a pixel
  // under a cover. That is up to three along an edge that goes under it at a slant.
  const fromBlended = distancesTo(before, blended)
  const isCoverRim = (x, y) => isOther(x, y) && fromBlended(x, y) < 3
  return outlineFaults({
    before,
    after: stage.draw(),
    inside,
    blended: (x, y) => blended(x, y) || isCoverRim(x, y),
    core: (x, y) => inside(x, y) && !(stage.isOracleBlended && blended(x, y)),
    width,
    color: COLOR,
    expected: (x, y) => !coveredUnseen && fromOthers(x, y) > width + 2,
    inDoubt: (x, y) => (oracle.at(x, y) === undefined && !blended(x, y)) || (coveredByOrder && idAt(x, y) === 'other'),
  })
}

/** The subject's outline must be a dilation of what the frame shows of it. `suite` is `{ backend, kinds, variants }`. */
export function describeOutlines(suite) {
  forEachKind('outlines what is drawn', suite, async (kind, variant) => {
    const { alphaThreshold = kind.layer?.alphaThreshold } = kind.outline ?? {}
    const { antialias = kind.canvas?.gl?.antialias, dpr } = variant.canvas
    const width = widthOn(antialias) / dpr
    const stage = await mountJudged(kind, suite.backend, variant, {
      extra: <Outline color="#123456" width={width} hidden="hide" />,
      layer: { ...kind.layer, alphaThreshold },
    })
    const { select, clearSelection } = stage.store.getState()

    async function check(previous) {
      clearSelection()
      const seen = await stage.look(previous)
      select('subject')
      expect(faultsOf(stage, kind.outline, seen)).toEqual([])
      return seen.oracle
    }

    const first = await check(null)
    await stage.change()
    await check(first)
  })
}
