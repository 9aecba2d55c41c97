import fc from 'fast-check'
import { expect, it } from 'vitest'
import { GroupedItems, MAX_ITEMS } from './ItemGroup.ts'
import { ItemRows } from './ItemRows.ts'

const path = fc.array(fc.constantFrom('a', 'b', '', '__proto__'), { maxLength: 3 })

function grouped(indices, describe) {
  const items = new GroupedItems()
  Array.from(items.fill(indices, describe))
  return items
}

/** Every row that shows, by filtering the whole list again for each group. */
function byHand(items, isOpen, around = []) {
  const names = new Set(items.flatMap(({ group }) => group[around.length] ?? []))
  const groups = [...names].flatMap((name) => {
    const own = [...around, name]
    const inside = items.filter(({ group }) => group[around.length] === name)
    const open = isOpen(own)
    return [
      { path: own, open, indices: inside.map(({ index }) => index) },
      ...(open ? byHand(inside, isOpen, own) : []),
    ]
  })
  const loose = items.filter(({ group }) => group.length === around.length)
  return [...groups, ...loose.map(({ index }) => ({ path: around, open: false, indices: [index] }))]
}

it('gives the rows that a list made by hand has', () => {
  const check = (paths, toggled, startOpen, start, length) => {
    const items = paths.map((group, at) => ({ group, index: at * 2 }))
    const rows = new ItemRows(
      grouped(
        items.map(({ index }) => index),
        (index) => items[index / 2],
      ),
      startOpen,
      toggled,
    )
    const expected = byHand(
      items,
      (own) => toggled.some((one) => JSON.stringify(one) === JSON.stringify(own)) !== startOpen,
    )
    const places = Array.from({ length: rows.size }, (_, offset) => rows.at(offset))
    const found = places.map(({ group, item }) => ({
      path: group.path,
      open: item === undefined && rows.isOpen(group),
      indices: item === undefined ? group.indices : [item],
    }))
    expect(found).toEqual(expected)
    expect(places.map((place) => rows.offsetOf(place))).toEqual([...places.keys()])
    const range = expected.slice(start, start + length).flatMap(({ open, indices }) => (open ? [] : indices))
    expect(rows.indicesIn(start, start + length)).toEqual(range)
  }
  const lists = fc.array(path, { maxLength: 30 })
  fc.assert(fc.property(lists, lists, fc.boolean(), fc.nat(10), fc.nat(20), check), { seed: 7, numRuns: 200 })
})

it('keeps the first matches, however far on they are, and says when there are more', () => {
  const indices = [...Array(MAX_ITEMS + 2).keys()]
  const from = (first) => grouped(indices, (index) => index >= first && null)
  const [all, cut] = [from(2), from(1)]
  expect([all.isCut, all.top.indices.at(-1), cut.isCut, cut.top.indices.length]).toEqual([
    false,
    MAX_ITEMS + 1,
    true,
    MAX_ITEMS,
  ])
})
