import { expect, it } from 'vitest'
import { ItemMarks } from './RegionMatches.ts'

it('lists items that are only inside, whatever their numbers', () => {
  const marks = new ItemMarks()
  for (const index of [2 ** 31, 7, 2 ** 28, 2 ** 30, 3]) marks.mark(index, true)
  for (const index of [2 ** 30, 3]) marks.mark(index, false)
  expect(marks.list()).toEqual([7, 2 ** 28, 2 ** 31])
})
