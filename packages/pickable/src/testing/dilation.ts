import { pixelsWhere, sameColor } from './frame.ts'

/** Half a pixel of antialiasing, and the half diagonal by which a covered pixel's square can overstate the shape. */
const RIM = 0.5 + Math.SQRT1_2

/** However much of a line is hidden or in doubt, this much of it must be painted. */
const LEAST_SHARE = 0.5

/** The squared distance from a pixel's centre to the square of one that is `steps` away in its row or column. */
const squaredGap = (steps) => Math.max(0, Math.abs(steps) - 0.5) ** 2

/** For each pixel, the exact distance from its centre to the nearest pixel square that is `inside`. */
export function distancesTo({ width, height }, inside) {
  const inRow = new Float32Array(width * height)
  for (let y = 0; y < height; y++) {
    for (let x = 0, last = -Infinity; x < width; x++) {
      if (inside(x, y)) last = x
      inRow[y * width + x] = squaredGap(x - last)
    }
    for (let x = width - 1, last = Infinity; x >= 0; x--) {
      if (inRow[y * width + x] === 0) last = x
      inRow[y * width + x] = Math.min(inRow[y * width + x], squaredGap(x - last))
    }
  }
  const rows = Array.from({ length: height }, (_, y) => y).filter((y) => inRow[y * width] < Infinity)
  return (x, y) => {
    let least = Infinity
    for (const row of rows) least = Math.min(least, inRow[row * width + x] + squaredGap(y - row))
    return Math.sqrt(least)
  }
}

/**
 * Where `after` is not `before` with the silhouette dilated by `width` device pixels in `color`. The pixel at either
 * rim of the line may be blended. `expected` limits where the line has to be, for parts that are hidden.
 * Where the frame leaves the silhouette `inDoubt`, nothing near is judged. On an antialiased canvas the `blended`
 * pixels are not judged, and the line must be right for a silhouette anywhere between them and the `core`.
 */
export function outlineFaults({ before, after, inside, width, color, ...limits }) {
  const { expected = () => true, inDoubt = () => false, blended = () => false, core = inside } = limits
  const fromLeast = distancesTo(before, core)
  const fromMost = distancesTo(before, (x, y) => inside(x, y) || blended(x, y))
  const fromDoubt = distancesTo(before, inDoubt)
  const faults = []
  let due = 0
  let painted = 0
  for (const [x, y] of pixelsWhere(before, (px, py) => !blended(px, py))) {
    const pixel = after.at(x, y)
    const isOnLine = !inside(x, y) && fromLeast(x, y) <= width - RIM
    if (isOnLine) {
      due++
      if (sameColor(pixel, color)) painted++
      else if (expected(x, y) && fromDoubt(x, y) > width + 1) faults.push(`${x}, ${y} is ${pixel}`)
    } else if (!sameColor(pixel, before.at(x, y)) && fromDoubt(x, y) > width + 1) {
      if (inside(x, y) || fromMost(x, y) > width + 1) faults.push(`${x}, ${y} changed`)
    }
  }
  if (painted <= due * LEAST_SHARE) faults.unshift(`${painted} of the line's ${due} pixels are painted`)
  return faults.slice(0, 8)
}
