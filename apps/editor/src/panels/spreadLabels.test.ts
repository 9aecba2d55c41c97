import { MathUtils } from 'three'
import { expect, test } from 'vitest'
import { spreadLabels } from './spreadLabels.ts'

test.each([1, 2, 3, 4, 5])('no label covers another, and one that is free stays (seed %i)', (seed) => {
  MathUtils.seededRandom(seed)
  const random = (most) => most * MathUtils.seededRandom()
  const labels = Array.from({ length: 20 }, () => ({
    x: random(200),
    y: 10 + random(60),
    width: 20 + random(60),
    height: 20,
  }))
  const shifts = spreadLabels([...labels, { x: 900, y: 30, width: 50, height: 20 }], 900)
  expect([shifts[0], shifts.at(-1)]).toEqual([0, 0])
  const moved = labels.map((label, at) => ({ ...label, y: label.y + shifts[at] }))
  for (const [at, a] of moved.entries()) {
    expect(a.y).toBeGreaterThanOrEqual(10)
    expect(
      moved.slice(0, at).filter((b) => Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < 20),
    ).toEqual([])
  }
})
