import { expect, test } from 'vitest'
import { fakeView } from '../../testing/fakeView.ts'

function setUp() {
  const heard = []
  const handlersOf = (id) => ({
    onHoverStart: () => heard.push(`start ${id}`),
    onHoverEnd: () => heard.push(`end ${id}`),
    onContextPick: () => heard.push(`context ${id}`),
  })
  const view = fakeView({ a: { x: 0, ...handlersOf('a') }, b: { x: 100, ...handlersOf('b') } }, { hover: true })
  const { input } = view.controller
  return { view, input, heard, at: (x) => input.context.source.findSync(x, 50) }
}

test('any pointer can click and context-pick a hit, with modifiers', async () => {
  const { view, input, heard, at } = setUp()
  await input.clicks.clickOn({}, () => at(10))
  await input.clicks.clickOn({ shiftKey: true }, () => at(110))
  expect(view.ids()).toEqual(['a', 'b'])
  await input.clicks.clickOn({ ctrlKey: true }, () => at(10))
  expect(await input.clicks.announce('onContextPick', {}, () => at(10))).toBe(true)
  await view.wait()
  expect([view.ids(), heard]).toEqual([['b'], ['context a']])
})

test('a Pickable is hovered until its last pointer leaves, and the store follows the last to come onto something', () => {
  const { view, input, heard, at } = setUp()
  const [left, right] = [{}, {}]
  const hoveredAfter = (pointer, x) => (input.hovers.show(pointer, at(x)), view.hovered()?.id)
  expect(hoveredAfter(left, 10)).toBe('a')
  expect(hoveredAfter(right, 110)).toBe('b')
  expect(hoveredAfter(left, 20)).toBe('b')
  expect(hoveredAfter(right, 200)).toBe('a')
  expect(hoveredAfter(right, 10)).toBe('a')
  expect(hoveredAfter(left, 200)).toBe('a')
  expect(heard).toEqual(['start a', 'start b', 'end b'])
  expect(hoveredAfter(right, 200)).toBe(undefined)
  expect(heard.slice(3)).toEqual(['end a'])
})
