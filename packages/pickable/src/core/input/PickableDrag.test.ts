import { expect, it } from 'vitest'
import { fakeView, FINGER } from '../../testing/fakeView.ts'

/** `a` can be dragged, and lies in front of `shelf`. Each read takes 100 ms. */
function yard(props = {}, options = {}) {
  const log = []
  const step =
    (name) =>
    ({ under, ray, cancelled }) =>
      log.push(`${cancelled ? 'cancel' : name} ${ray.origin.x} ${under?.id ?? '-'}`)
  const a = { x: 0, onDragStart: step('start'), onDrag: step('drag'), onDragEnd: step('end'), ...props }
  const view = fakeView({ a, shelf: { x: 20 }, b: { x: 100 } }, { readMs: 100, ...options })
  view.hold = async ([first, ...rest], pointer) => {
    view.send('pointerdown', first, pointer)
    for (const x of rest) view.send('pointermove', x, pointer)
    await view.wait(300)
  }
  view.change = (changes) => view.registry.update(view.thing('a').record, { ...a, ...changes })
  return Object.assign(view, { log })
}

it('reads once at a time, skips to the latest move, and does not repeat it for the release', async () => {
  const view = yard()
  await view.hold([10, 30, 60, 80, 110])
  view.send('pointerup', 110)
  await view.wait(100)
  expect(view.log).toEqual(['start 30 shelf', 'drag 30 shelf', 'drag 110 b', 'end 110 b'])
  expect([view.reads, view.cameraMoves, view.ids()]).toEqual([4, [], []])
})

it('is made in full and in order with later gestures, when all come before its code', async () => {
  let resolve
  const loading = new Promise((settle) => (resolve = settle))
  const view = yard({ onPickDown: () => view.log.push('down'), onPick: () => view.log.push('pick') }, { loading })
  await view.stroke([10, 110])
  await view.click(10)
  resolve()
  await view.wait(1000)
  expect(view.log).toEqual(['down', 'start 110 b', 'drag 110 b', 'end 110 b', 'down', 'pick'])
})

it('keeps a marquee that ends before its read in order with a later click', async () => {
  const view = yard({}, { dragSelect: 'rect' })
  await view.stroke([200, 110])
  await view.click(10)
  await view.wait(1000)
  expect(view.ids()).toEqual(['a'])
})

it('lets a handler select at the press without outdating the click', async () => {
  const view = yard({ onPickDown: () => view.store.getState().select('b') })
  await view.click(10, { shiftKey: true })
  await view.wait(200)
  expect(view.ids()).toEqual(['b', 'a'])
})

it.each([
  ['Escape', (view) => view.send('keydown', 0, { key: 'Escape' }, view.window)],
  ['a second finger', (view) => view.send('pointerdown', 9, { ...FINGER, pointerId: 9, isPrimary: false })],
  ['a cancelled pointer', (view) => view.send('pointercancel', 0, FINGER)],
  ['a window that loses focus', (view) => view.send('blur', 0, {}, view.window)],
  ['a lock', (view) => view.change({ locked: true })],
  ['an unmount', (view) => view.registry.remove(view.thing('a').record)],
  ['a layer that goes', (view) => view.controller.destroy()],
])('is cancelled once by %s, with a read in flight', async (_, interrupt) => {
  const view = yard()
  await view.hold([10, 110], FINGER)
  view.send('pointermove', 120, FINGER)
  interrupt(view)
  view.send('pointerup', 130, FINGER)
  await view.wait(300)
  expect([view.log, view.errors]).toEqual([['start 110 b', 'drag 110 b', 'cancel 110 b'], []])
})

it('is cancelled by a read that fails, which is reported once and never as a miss', async () => {
  const view = yard()
  await view.hold([10, 110])
  view.lost = true
  for (const type of ['pointermove', 'pointermove', 'pointerup']) view.send(type, 120)
  await view.wait(300)
  expect([view.log.slice(2), view.errors.length]).toEqual([['cancel 110 b'], 1])
})

it('leaves the press to the camera when its read fails, and later gestures go on', async () => {
  const view = yard()
  view.lost = true
  await view.hold([10, 110])
  view.send('pointerup', 110)
  view.restore()
  await view.click(110)
  await view.wait(200)
  expect([view.log, view.cameraMoves, view.errors.length, view.ids()]).toEqual([[], [110], 1, ['b']])
})

it('goes on after a handler has thrown', async () => {
  const view = yard({
    onDragStart() {
      throw new Error('broken')
    },
  })
  await view.stroke([10, 110])
  await view.wait(300)
  expect([view.log, view.errors.length]).toEqual([['drag 110 b', 'end 110 b'], 1])
})

it('leaves a press on a handle alone', async () => {
  const view = yard({ onPickDown: () => view.log.push('down') })
  view.onHandle = true
  await view.hold([10, 110])
  expect([view.log, view.reads, view.cameraMoves]).toEqual([[], 0, [110]])
})

const NO_DRAG = { onDragStart: undefined, onDrag: undefined, onDragEnd: undefined }

it.each([
  ['only presses are listened for', { ...NO_DRAG, onPickDown() {} }, 1],
  ['the last drag handler has gone', NO_DRAG, 0],
])('does not make the camera wait when %s', async (_, changes, reads) => {
  const view = yard()
  view.change(changes)
  view.send('pointerdown', 10)
  await view.wait()
  view.send('pointermove', 110)
  expect([view.cameraMoves, view.reads]).toEqual([[110], reads])
})
