/** A position in CSS pixels from the view's top left. */
export interface Point {
  x: number
  y: number
}

export type Direction = 'left' | 'right' | 'up' | 'down'

/** In radians. It takes every point off the diagonals through every other, and is too small to change anything else. */
const TWIST = 1e-6
/** Things in a row are seldom level to the pixel. */
const LINE_HEIGHT = 12

function least<One>(all: Iterable<One>, scoreOf: (one: One) => number): One | undefined {
  let best: One | undefined
  let bestScore = Infinity
  for (const one of all) {
    const score = scoreOf(one)
    if (score >= bestScore) continue
    best = one
    bestScore = score
  }
  return best
}

export function nearestTo<One extends Point>(all: Iterable<One>, { x, y }: Point): One | undefined {
  return least(all, (one) => Math.hypot(one.x - x, one.y - y))
}

/**
 * The nearest point within 45° of a direction, by the way across plus the way up or down. By that measure, a step
 * towards any other point always ends nearer to it, so the four directions reach them all.
 */
export function nextIn<One extends Point>(all: Iterable<One>, from: Point, direction: Direction): One | undefined {
  const sign = direction === 'right' || direction === 'down' ? 1 : -1
  const isAcross = direction === 'left' || direction === 'right'
  return least(all, ({ x, y }) => {
    const across = x - from.x + TWIST * (y - from.y)
    const down = y - from.y - TWIST * (x - from.x)
    const ahead = sign * (isAcross ? across : down)
    const aside = Math.abs(isAcross ? down : across)
    return ahead > aside ? ahead + aside : Infinity
  })
}

/** Line by line from the top, and each line from the left. */
export function inReadingOrder<One extends Point>(all: readonly One[]): One[] {
  const lines: One[][] = []
  for (const one of [...all].sort((a, b) => a.y - b.y)) {
    const line = lines.at(-1)
    if (line && one.y - line[0]!.y < LINE_HEIGHT) line.push(one)
    else lines.push([one])
  }
  return lines.flatMap((line) => line.sort((a, b) => a.x - b.x))
}
