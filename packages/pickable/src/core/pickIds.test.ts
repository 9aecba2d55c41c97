import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { expect, it } from 'vitest'
import { idOfItem, NO_ID, OCCLUDER, runsOf, runsWith } from './pickIds.ts'

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed + 1)

it('gives the listed indices one id and all others another, however high they are', () => {
  for (const seed of SEEDS) {
    const random = seededRandom(seed)
    const near = [0, 2 ** 24 - 4, 2 ** 31 - 10].flatMap((start) => Array.from({ length: 8 }, (_, at) => start + at))
    const listed = near.filter(() => random() < 0.5)
    const [id, others] = [
      [7, NO_ID],
      [NO_ID, 7],
      [OCCLUDER, 3],
    ][seed % 3]
    const runs = runsWith([...listed, 2 ** 32, 2 ** 40], id, others)
    expect(near.map((index) => idOfItem(runs, index))).toEqual(
      near.map((index) => (listed.includes(index) ? id : others)),
    )
    const starts = runs.filter((_, at) => at % 2 === 0)
    expect(starts.every((start, at) => (at === 0 ? start === 0 : start > starts[at - 1]))).toBe(true)
  }
})

it('joins neighbours into one run', () => {
  const indices = Array.from({ length: 1000 }, (_, at) => at + 5)
  expect([...runsWith(indices, 9, NO_ID)]).toEqual([0, NO_ID, 5, 9, 1005, NO_ID])
})

it('keeps an id for each item, and gives none past the end', () => {
  for (const seed of SEEDS) {
    const random = seededRandom(seed)
    const ids = Array.from({ length: seed % 12 }, () => [NO_ID, 1, OCCLUDER][Math.floor(random() * 3)])
    const runs = runsOf(ids.keys(), (index) => ids[index])
    expect([...ids, 0, 0].map((_, index) => idOfItem(runs, index))).toEqual([...ids, NO_ID, NO_ID])
  }
})
