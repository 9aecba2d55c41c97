import { expect, it, vi } from 'vitest'
import { fakeView, FINGER } from '../../testing/fakeView.ts'

const row = { a: { x: 0, indexed: true }, b: { x: 100 } }

async function hovering(x, things = row, options = {}) {
  const view = fakeView(things, { sync: false, hover: true, ...options })
  view.moveTo = (to) => (view.send('pointermove', to), view.wait(100))
  view.drawFrame = () => (view.controller.refreshHover(), view.wait(100))
  await view.moveTo(x)
  return view
}

it('reads one place at a time, and the latest wins', async () => {
  const view = await hovering(10, row, { readMs: 500 })
  for (const x of [20, 30, 110]) await view.moveTo(x)
  await view.wait(1000)
  expect([view.reads, view.hovered(), view.canvas.style.cursor]).toEqual([2, { id: 'b' }, 'pointer'])
})

it('drops a read that ends after the pointer has left, and ignores fingers', async () => {
  const view = await hovering(10, row, { readMs: 500 })
  view.send('pointerleave', 10)
  view.send('pointermove', 10, FINGER)
  await view.wait(1000)
  expect(view.hovered()).toBeNull()
})

it('makes no event of an unchanged hit, of rounding, or of new inline data', async () => {
  const [onHoverMove, onHover] = [vi.fn(), vi.fn()]
  const view = await hovering(10, { a: { x: 0, onHoverMove } }, { onHover })
  const calls = () => [onHoverMove.mock.calls.length, onHover.mock.calls.length]
  const thing = view.thing('a')
  await view.drawFrame()
  await view.moveTo(10)
  thing.z += 1e-5
  view.registry.update(thing.record, { onHoverMove, data: {} })
  await view.drawFrame()
  expect(calls()).toEqual([1, 1])
  await view.moveTo(10.00001)
  expect(calls()).toEqual([2, 2])
  thing.z += 0.01
  await view.drawFrame()
  expect(calls()).toEqual([3, 3])
})

it('notices a drift too slow to see from one frame to the next', async () => {
  const onHover = vi.fn()
  const view = await hovering(10, row, { onHover })
  for (let frame = 0; frame < 3; frame++) {
    view.thing('a').z += 0.00008
    await view.drawFrame()
  }
  expect(onHover).toHaveBeenCalledTimes(2)
})

it('ends the hover of a Pickable that is disabled under a still pointer, with no frame', async () => {
  const onHoverEnd = vi.fn()
  const view = await hovering(10, { a: { x: 0, onHoverEnd } })
  view.registry.update(view.thing('a').record, { onHoverEnd, disabled: true })
  await view.wait(100)
  expect(onHoverEnd).toHaveBeenCalledOnce()
})

it.each([{ id: 'a', index: 4 }, { id: 'a' }, { id: 'b' }])('leaves %o alone when a panel has set it', async (taken) => {
  const view = await hovering(10)
  expect(view.hovered()).toEqual({ id: 'a', index: 1 })
  view.store.getState().setHovered(taken)
  view.send('pointerleave', 10)
  expect([view.hovered(), view.canvas.style.cursor]).toEqual([taken, ''])
})

it('takes the hover from a panel by moving, and not by resting while frames are drawn', async () => {
  const view = await hovering(10)
  view.store.getState().setHovered({ id: 'b' })
  await view.drawFrame()
  expect(view.hovered()).toEqual({ id: 'b' })
  view.thing('a').z = 5
  await view.drawFrame()
  expect(view.hovered()).toEqual({ id: 'b' })
  view.store.getState().setHovered(null)
  await view.drawFrame()
  expect(view.hovered().id).toBe('a')
  view.store.getState().setHovered({ id: 'b' })
  await view.moveTo(11)
  expect(view.hovered().id).toBe('a')
})

it('takes the hover by moving under pointer lock, where the position stays', async () => {
  const view = await hovering(10, { a: { x: 125 }, b: { x: 0 } })
  view.canvas.ownerDocument.pointerLockElement = view.canvas
  view.store.getState().setHovered({ id: 'b' })
  await view.moveTo(10)
  await view.moveTo(10)
  expect(view.hovered()).toEqual({ id: 'a' })
  view.store.getState().setHovered({ id: 'b' })
  await view.moveTo(10)
  expect(view.hovered()).toEqual({ id: 'a' })
})

it('names nothing once the pointer has moved on a lost context, and catches up when that is restored', async () => {
  const view = await hovering(10)
  view.lost = true
  await view.moveTo(100)
  await view.moveTo(110)
  expect([view.hovered(), view.errors.length]).toEqual([null, 1])
  view.restore()
  await view.wait(100)
  expect(view.hovered()).toEqual({ id: 'b' })
})

it('rests during a drag, and goes on from where that ends', async () => {
  const view = await hovering(10)
  view.send('pointerdown', 10)
  await view.moveTo(110)
  await view.drawFrame()
  expect(view.reads).toBe(1)
  view.send('pointerup', 110)
  await view.wait(100)
  expect(view.hovered()).toEqual({ id: 'b' })
})

it('reads again when the page scrolls under a still pointer', async () => {
  const view = await hovering(110)
  view.thing('b').x = 200
  view.send('scroll', 0, {}, view.window)
  await view.wait(100)
  expect(view.hovered()).toBeNull()
})
