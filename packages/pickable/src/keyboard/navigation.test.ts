import fc from 'fast-check'
import { expect, it } from 'vitest'
import { inReadingOrder, nextIn } from './navigation.ts'
import { findByName } from './TypedName.ts'

const DIRECTIONS = ['left', 'right', 'up', 'down']

/** On a small grid, many points are level with each other, on a diagonal or equally far. */
const layouts = fc
  .tuple(fc.constantFrom(3, 8, 4000), fc.constantFrom(1, 1.5, 3))
  .chain(([max, ratio]) =>
    fc
      .uniqueArray(fc.tuple(fc.nat(max), fc.nat(max)), { minLength: 1, maxLength: 30, selector: String, size: 'max' })
      .map((pixels) => pixels.map(([x, y]) => ({ x: (x + 0.5) / ratio, y: (y + 0.5) / ratio }))),
  )

it('the arrows lead from every point to every other', () => {
  const reachesAll = (points) => {
    const steps = new Map(points.map((from) => [from, DIRECTIONS.flatMap((way) => nextIn(points, from, way) ?? [])]))
    return points.every((start) => {
      const reached = new Set([start])
      for (const point of reached) for (const next of steps.get(point)) reached.add(next)
      return reached.size === points.length
    })
  }
  fc.assert(fc.property(layouts, reachesAll), { seed: 28, numRuns: 500 })
})

it('an arrow takes the nearest point that way, and stops at the edge', () => {
  const [here, near, far, aslant, above] = [
    [0, 0],
    [10, 1],
    [20, 0],
    [7, 6],
    [1, -3],
  ].map(([x, y]) => ({ x, y }))
  const all = [here, far, aslant, near, above]
  expect(DIRECTIONS.map((way) => nextIn(all, here, way))).toEqual([undefined, near, above, undefined])
})

it('a row that is not quite level is read from the left', () => {
  const points = [
    { x: 0, y: 12 },
    { x: 30, y: 9 },
    { x: 60, y: 13 },
    { x: 5, y: 41 },
    { x: 25, y: 40 },
  ]
  expect(inReadingOrder(points.toReversed())).toEqual(points)
})

it.each([
  ['b', 0, 'Beam'],
  ['b', 1, 'bolt'],
  ['bb', 2, 'Beam'],
  ['be', 1, 'Beam'],
  ['BO', 1, 'bolt'],
  ['ecrou 2', 0, 'Écrou 2'],
  ['a', -1, 'Axle'],
  ['bx', 0, undefined],
])('typing "%s" from place %i finds %s', (typed, current, found) => {
  expect(findByName(['Axle', 'Beam', 'bolt', 'Écrou 2'], current, typed, String)).toBe(found)
})
