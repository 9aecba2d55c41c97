import fc from 'fast-check'
import { expect, it } from 'vitest'
import { mergeIds } from './mergeIds.ts'
import { idOfItem, runsOf } from './pickIds.ts'

const ids = fc.oneof(
  fc.nat(3),
  fc.array(fc.nat(3), { maxLength: 30 }).map((list) => runsOf(list.keys(), (index) => list[index])),
)

it('gives each item what the merge makes of its two ids, in as few runs as can say that', () => {
  const merge = (a, b) => (a * 2 + b) % 3
  fc.assert(
    fc.property(ids, ids, (first, second) => {
      const merged = mergeIds(first, second, merge)
      const items = Array.from({ length: 33 }, (_, index) => index)
      const expected = items.map((index) => merge(idOfItem(first, index), idOfItem(second, index)))
      expect(items.map((index) => idOfItem(merged, index))).toEqual(expected)
      expect((merged.length ?? 2) / 2).toBe(expected.filter((id, at) => id !== expected[at - 1]).length)
    }),
    { seed: 17 },
  )
})
