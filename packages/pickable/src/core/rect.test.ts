import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { expect, it } from 'vitest'
import { isEmptyRect, subtractRects } from './rect.ts'

const holds = (x, y) => (rect) => x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height

it('leaves each pixel outside the holes in exactly one rectangle', () => {
  for (let seed = 1; seed <= 300; seed++) {
    const random = seededRandom(seed)
    const upTo = (most) => Math.floor(random() * most)
    const [rect, ...holes] = Array.from({ length: 1 + (seed % 5) }, () => ({
      x: upTo(8) - 2,
      y: upTo(8) - 2,
      width: upTo(10),
      height: upTo(10),
    }))
    const parts = subtractRects(rect, holes)
    const pixels = Array.from({ length: 400 }, (_, at) => holds((at % 20) - 3, Math.floor(at / 20) - 3))
    expect(pixels.map((isIn) => parts.filter(isIn).length)).toEqual(
      pixels.map((isIn) => Number(isIn(rect) && !holes.some(isIn))),
    )
    expect(parts.filter(isEmptyRect)).toEqual([])
  }
})
