import { expect, it } from 'vitest'
import { fakeView } from '../../testing/fakeView.ts'

const row = { a: { x: 0 }, b: { x: 100 }, c: { x: 200 } }

/** A view whose code for `hover` and `dragSelect` is still on its way. */
function loadingView(options = { hover: true, dragSelect: 'lasso' }, things = row) {
  let resolve, reject
  const promise = new Promise((...settle) => ([resolve, reject] = settle))
  const view = fakeView(things, { ...options, loading: promise })
  view.arrive = () => (resolve(), view.wait(100))
  view.fail = (cause) => (reject(cause), view.wait(100))
  return view
}

it('asks for each part once, and only when its option is on', () => {
  const view = loadingView({})
  const loads = [view.loads]
  for (const options of [{ hover: true }, {}, { hover: true, dragSelect: 'rect' }, { dragSelect: 'lasso' }]) {
    view.controller.update(options)
    loads.push(view.loads)
  }
  expect(loads).toEqual([0, 1, 1, 2, 2])
})

it.each([
  [{}, [0, 0, 1]],
  [{ cycle: 'repeat' }, [1, 1, 1]],
  [{ cycle: false }, [0, 0, 0]],
])('asks for cycling under %o when it is likely to be used', async (options, expected) => {
  const view = loadingView(options)
  const loads = [view.loads]
  await view.click(10)
  loads.push(view.loads)
  view.send('keydown', 0, { key: 'Alt', altKey: true }, view.window)
  expect([...loads, view.loads]).toEqual(expected)
})

it.each([
  ['arrive', ['behind']],
  ['fail', ['a']],
])('keeps Alt-clicks until their code is seen to %s', async (outcome, expected) => {
  const view = loadingView({}, { ...row, behind: { x: 0 } })
  for (let click = 0; click < 2; click++) await view.click(10, { altKey: true })
  await view[outcome]()
  expect([view.ids(), view.errors.length]).toEqual([expected, Number(outcome === 'fail')])
})

it('hovers where the pointer came to rest before the code arrived', async () => {
  const view = loadingView()
  for (const x of [10, 110]) view.send('pointermove', x)
  await view.arrive()
  expect([view.hovered(), view.reads]).toEqual([{ id: 'b' }, 1])
})

it.each([
  ['the pointer has left', (view) => view.send('pointerleave', 10)],
  ['the option is off again', (view) => view.controller.update({})],
  ['the layer has gone', (view) => view.controller.destroy()],
])('hovers nothing if by then %s', async (_, change) => {
  const view = loadingView()
  view.send('pointermove', 10)
  change(view)
  await view.arrive()
  expect([view.hovered(), view.reads, view.canvas.style.cursor]).toEqual([null, 0, ''])
})

it('keeps a whole drag that came first, from the camera and in order with a later click', async () => {
  const view = loadingView()
  await view.stroke([60, 120, 10, 70])
  await view.click(210, { shiftKey: true })
  await view.arrive()
  expect([view.ids(), view.cameraMoves, view.bands.size]).toEqual([['a', 'b', 'c'], [], 0])
})

it('shows the band of a drag that is still going on', async () => {
  const view = loadingView()
  view.send('pointerdown', 60)
  view.send('pointermove', 120)
  await view.arrive()
  expect(view.bands.size).toBe(1)
})

it("gives the app's own drag the moves that came before the code could tell", async () => {
  const view = loadingView()
  view.appDrags = true
  view.send('pointerdown', 60)
  view.send('pointermove', 120)
  await view.arrive()
  expect([view.cameraMoves, view.bands.size]).toEqual([[120], 0])
})

it('drops a drag whose layer has gone before the code arrived', async () => {
  const view = loadingView()
  await view.stroke([60, 120])
  view.controller.destroy()
  await view.arrive()
  expect([view.ids(), view.reads, view.bands.size, view.errors]).toEqual([[], 0, 0, []])
})

it('reports each failed load once with its cause, and leaves clicks working and drags to the camera', async () => {
  const view = loadingView()
  const cause = new TypeError('offline')
  await view.stroke([60, 120])
  await view.fail(cause)
  expect(view.errors.map((error) => [/`(\w+)`/.exec(error.message)[1], error.cause])).toEqual([
    ['dragSelect', cause],
    ['hover', cause],
  ])
  await view.stroke([60, 130])
  await view.click(10)
  expect([view.ids(), view.cameraMoves, view.errors.length]).toEqual([['a'], [130], 2])
})

it('reports no failure once the layer has gone', async () => {
  const view = loadingView()
  view.controller.destroy()
  await view.fail(new TypeError('offline'))
  expect(view.errors).toEqual([])
})
