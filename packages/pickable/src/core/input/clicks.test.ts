import { describe, expect, it, vi } from 'vitest'
import { fakeView, FINGER, PEN } from '../../testing/fakeView.ts'

const row = { a: { x: 0 }, b: { x: 100 } }
const stack = { front: { x: 0 }, middle: { x: 0 }, back: { x: 0 } }

describe.each([true, false])('with a blocking read: %s', (sync) => {
  it('replaces, adds, toggles and clears', async () => {
    const view = fakeView(row, { sync })
    const seen = []
    for (const [x, keys] of [
      [10],
      [110, { shiftKey: true }],
      [10, { ctrlKey: true }],
      [10, { metaKey: true }],
      [200],
    ]) {
      await view.click(x, keys)
      seen.push(view.ids().join())
    }
    expect([seen, view.errors]).toEqual([['a', 'a,b', 'b', 'b,a', ''], []])
  })

  it('steps through a stack in order, though every click comes before the first answer', async () => {
    const seen = []
    const view = fakeView(stack, { sync, readMs: 100, onPick: ({ hit }) => seen.push(hit.id) })
    for (let click = 0; click < 4; click++) await view.click(10, { altKey: true })
    await view.wait(400)
    expect(seen).toEqual(['front', 'middle', 'back', 'front'])
  })
})

it('commits in order when a later read finishes first', async () => {
  const view = fakeView(row, { readMs: 100 })
  await view.click(10)
  view.readMs = 0
  await view.click(110, { shiftKey: true })
  await view.wait(100)
  expect(view.ids()).toEqual(['a', 'b'])
})

it.each([
  ['mouse', {}, 4],
  ['finger', FINGER, 10],
  ['pen', PEN, 10],
])('lets a %s stray as far as it does when held still', async (_, pointer, slop) => {
  const view = fakeView(row)
  await view.stroke([10, 11 + slop, 10], pointer)
  expect(view.ids()).toEqual([])
  await view.stroke([10, 10 + slop], pointer)
  expect(view.ids()).toEqual(['a'])
})

it.each([FINGER, PEN])('picks where a $pointerType landed, not where it rolled to', async (pointer) => {
  const view = fakeView(row)
  await view.stroke([48, 56], pointer)
  expect(view.ids()).toEqual(['a'])
})

it('steps on a repeated tap that lands a little aside', async () => {
  const view = fakeView(stack, { cycle: 'repeat' })
  await view.click(10, FINGER)
  await view.click(17, FINGER)
  expect(view.ids()).toEqual(['middle'])
})

it('takes two quick taps for a double tap, and not two slow ones or a third', async () => {
  const onDoublePick = vi.fn()
  const view = fakeView(row, { onDoublePick })
  for (const pause of [500, 100, 100, 0]) {
    await view.click(pause ? 10 : 110, FINGER)
    view.send('dblclick', 10)
    await view.wait(pause)
  }
  expect(onDoublePick).toHaveBeenCalledOnce()
})

it('makes no click of a pinch, a cancelled pointer, the middle button or a handle', async () => {
  const view = fakeView(row)
  view.send('pointerdown', 10, FINGER)
  await view.click(110, { ...FINGER, pointerId: 9, isPrimary: false })
  view.send('pointerup', 10, FINGER)
  for (const type of ['pointerdown', 'pointercancel', 'pointerup']) view.send(type, 10, FINGER)
  await view.click(10, { button: 1 })
  view.onHandle = true
  await view.click(10)
  expect(view.ids()).toEqual([])
})
