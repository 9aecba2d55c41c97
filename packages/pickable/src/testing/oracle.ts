import { hueOf, nameOf } from '@pickable/scenes/kinds/legend.ts'
import { pixelsWhere } from './frame.ts'

const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]))

/** What a pick must give on each device pixel, by `targetAt(x, y)`: `{ id, index? }`, or `null` for nothing. */
export function oracleFrom({ width, height }, targetAt) {
  const targets = Array.from({ length: width * height }, (_, at) => targetAt(at % width, Math.floor(at / width)))
  const names = targets.map((target) => (target === undefined ? 'a hue that is not in the legend' : nameOf(target)))
  const nameAt = (x, y) => (x >= 0 && x < width ? names[y * width + x] : undefined)
  const edges = Array.from(targets, () => undefined)
  const findEdge = (x, y) => AROUND.some(([dx, dy]) => (nameAt(x + dx, y + dy) ?? nameAt(x, y)) !== nameAt(x, y))
  return {
    width,
    height,
    at: (x, y) => targets[y * width + x],
    nameAt,
    /** Whether any of the eight pixels round this one shows something else. */
    isEdge: (x, y) => (edges[y * width + x] ??= findEdge(x, y)),
  }
}

/** Whether `test` holds on a pixel or on any of the eight round it. */
export function anyAround({ width, height }, x, y, test) {
  return AROUND.some(
    ([dx, dy]) => x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height && test(x + dx, y + dy),
  )
}

/** The oracle that a visible frame and a kind's legend make. A hue that the legend lacks is `undefined`. */
export function oracleOf(frame, legend) {
  return oracleFrom(frame, (x, y) => {
    const hue = hueOf(...frame.at(x, y))
    return hue && legend[hue]
  })
}

/** `count` of the pixels, or all when there are fewer. Steps of the golden ratio never line up with rows. */
function spread(pixels, count) {
  if (pixels.length <= count) return pixels
  return Array.from({ length: count }, (_, at) => pixels[Math.floor(((at * 0.618_033_988_75) % 1) * pixels.length)])
}

/**
 * Pixels worth a pick: a grid, and for each thing shown, however small, some inside it, some as near its edge as
 * may be judged, and some that showed something else in the `previous` oracle. Edges are left out unless `edges`.
 */
export function samplesOf(oracle, { edges = false, previous = null, step = 8, each = 16 } = {}) {
  const judged = pixelsWhere(oracle, (x, y) => edges || !oracle.isEdge(x, y))
  const nearEdge = ([x, y]) =>
    edges
      ? oracle.isEdge(x, y)
      : AROUND.some(([dx, dy]) => oracle.nameAt(x + dx, y + dy) && oracle.isEdge(x + dx, y + dy))
  const samples = judged.filter(([x, y]) => x % step === 3 && y % step === 3)
  for (const [name, pixels] of Map.groupBy(judged, ([x, y]) => oracle.nameAt(x, y))) {
    const changed = previous ? pixels.filter(([x, y]) => previous.nameAt(x, y) !== name) : []
    samples.push(...spread(pixels, each), ...spread(pixels.filter(nearEdge), each * 2), ...spread(changed, each))
  }
  return [...new Set(samples)]
}

/** A line for each sample on which `pick(x, y)`, given the pixel's centre, disagrees with the oracle. */
export function wrongPixels(oracle, samples, pick) {
  return samples.flatMap(([x, y]) => {
    const found = nameOf(pick(x + 0.5, y + 0.5))
    return found === oracle.nameAt(x, y) ? [] : [`${x}, ${y} shows ${oracle.nameAt(x, y)} but gives ${found}`]
  })
}
