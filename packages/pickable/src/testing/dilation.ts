import { pixelsWhere } from './frame.ts'

/** Half a pixel of antialiasing, and the half diagonal by which a covered pixel's square can overstate the shape. */
const RIM = 0.5 + Math.SQRT1_2

/** For each pixel, by brute force, the distance from its centre to the nearest pixel square that is `inside`. */
export function distancesTo(frame, inside) {
  const isRim = (x, y) =>
    inside(x, y) &&
    [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ].some(([dx, dy]) => {
      const within = x + dx >= 0 && y + dy >= 0 && x + dx < frame.width && y + dy < frame.height
      return within && !inside(x + dx, y + dy)
    })
  const rim = pixelsWhere(frame, isRim)
  const distances = new Float32Array(frame.width * frame.height)
  for (const [x, y] of pixelsWhere(frame, (px, py) => !inside(px, py))) {
    let least = Infinity
    for (const [rx, ry] of rim)
      least = Math.min(least, Math.max(0, Math.abs(x - rx) - 0.5) ** 2 + Math.max(0, Math.abs(y - ry) - 0.5) ** 2)
    distances[y * frame.width + x] = Math.sqrt(least)
  }
  return (x, y) => distances[y * frame.width + x]
}

/**
 * Where `after` is not `before` with the silhouette dilated by `width` device pixels in `color`. The pixel at either
 * rim of the line may be blended. `expected` limits where the line has to be, for parts that are hidden.
 * Where the frame leaves the silhouette `inDoubt`, nothing near is judged.
 */
export function outlineFaults({ before, after, inside, width, color, expected = () => true, inDoubt = () => false }) {
  const distanceAt = distancesTo(before, inside)
  const doubtAt = distancesTo(before, inDoubt)
  const faults = []
  let painted = 0
  for (const [x, y] of pixelsWhere(before, () => true)) {
    const distance = distanceAt(x, y)
    const pixel = String(after.at(x, y))
    if (pixel === String(color)) painted++
    if (doubtAt(x, y) <= width + 1) continue
    if ((distance === 0 || distance > width + 1) && pixel !== String(before.at(x, y))) faults.push(`${x}, ${y} changed`)
    if (distance > 0 && distance <= width - RIM && expected(x, y) && pixel !== String(color))
      faults.push(`${x}, ${y} is ${pixel}`)
  }
  return painted === 0 ? ['nothing is outlined'] : faults.slice(0, 8)
}
