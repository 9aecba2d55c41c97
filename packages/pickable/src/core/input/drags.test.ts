import { describe, expect, it, vi } from 'vitest'
import { fakeView, FINGER } from '../../testing/fakeView.ts'
import { internalsOf } from '../store/store.ts'
import { Drags } from './Drags.ts'
import { dragsByHit } from './dragsByHit.ts'

const row = { a: { x: 0 }, b: { x: 100 } }
const escape = (view) => view.send('keydown', 0, { key: 'Escape' }, view.window)
const scrolls = (view) => !view.send('touchmove', 0).defaultPrevented

/** A view in which `a` can be dragged, as a joint's link can. */
function withLink(options) {
  const view = fakeView(row, options)
  view.log = []
  const drag = {
    move: ({ clientX }) => view.log.push(clientX),
    end: () => view.log.push('end'),
    cancel: () => view.log.push('cancel'),
  }
  internalsOf(view.store)
    .service(Drags)
    .add(
      view,
      dragsByHit((context, press, { hit }) => (hit.id === 'a' ? drag : null)),
    )
  view.hold = ([first, ...rest], pointer) => {
    view.send('pointerdown', first, pointer)
    for (const x of rest) view.send('pointermove', x, pointer)
  }
  return view
}

describe('a marquee', () => {
  it('selects, and hides its moves from the camera', async () => {
    const view = fakeView(row, { dragSelect: 'rect' })
    await view.stroke([200, 198, 120, 20])
    expect([view.ids(), view.cameraMoves, view.bands.size]).toEqual([['a', 'b'], [], 0])
  })

  it("gives way to the app's own drag, which leaves a click a click", async () => {
    const view = fakeView(row, { dragSelect: 'rect' })
    await view.wait()
    view.appDrags = true
    await view.stroke([110, 111, 20])
    expect([view.ids(), view.cameraMoves]).toEqual([[], [111, 20]])
    await view.stroke([110, 111])
    expect(view.ids()).toEqual(['b'])
  })

  it('does not give way while its key is held', async () => {
    const view = fakeView(row, { dragSelect: 'rect', dragSelectKey: 'shift' })
    view.appDrags = true
    await view.stroke([110, 20], { shiftKey: true })
    expect([view.ids(), view.cameraMoves]).toEqual([['a', 'b'], []])
  })

  it.each([
    ['Escape', escape],
    ['a second finger', (view) => view.send('pointerdown', 9, { ...FINGER, pointerId: 9, isPrimary: false })],
    ['a cancelled pointer', (view) => view.send('pointercancel', 0, FINGER)],
    ['a window that loses focus', (view) => view.send('blur', 0, {}, view.window)],
  ])('is undone by %s', async (_, interrupt) => {
    const view = withLink({ dragSelect: 'lasso' })
    view.store.getState().select('a')
    view.hold([200, 120], FINGER)
    await view.wait()
    expect(view.bands.size).toBe(1)
    interrupt(view)
    view.send('pointerup', 120, FINGER)
    await view.wait()
    expect([view.ids(), view.bands.size]).toEqual([['a'], 0])
  })
})

describe.each([true, false])('a drag of what is hit, with a blocking read: %s', (sync) => {
  const gpu = { sync, readMs: 100 }

  it('gets every move, and the camera and the page get none', async () => {
    const view = withLink(gpu)
    view.hold([10, 12, 30, 40], FINGER)
    expect(scrolls(view)).toBe(false)
    await view.wait(100)
    for (const type of ['pointermove', 'pointerup']) view.send(type, 50, FINGER)
    expect([view.log, view.cameraMoves]).toEqual([[30, 40, 50, 'end'], []])
  })

  it('leaves the camera its moves, and the page its scrolling, when nothing is grabbed', async () => {
    const view = withLink(gpu)
    view.hold([110, 130, 140], FINGER)
    expect(view.cameraMoves).toEqual(sync ? [130, 140] : [])
    await view.wait(100)
    expect(scrolls(view)).toBe(true)
    view.send('pointermove', 150, FINGER)
    expect([view.log, view.cameraMoves]).toEqual([[], [130, 140, 150]])
  })

  it.each([false, true])(
    'leaves the camera a drag that ends before the answer, behind handlers: %s',
    async (handlers) => {
      const view = withLink(gpu)
      if (handlers) view.registry.update(view.thing('b').record, { onDrag() {} })
      view.canvas.addEventListener('pointerup', () => view.cameraMoves.push('up'))
      await view.stroke([200, 220, 240])
      await view.wait(300)
      expect([view.cameraMoves, view.errors]).toEqual([[220, 240, 'up'], []])
    },
  )

  it('is made in full when the release comes before the answer, and so is a marquee beside it', async () => {
    const view = withLink({ ...gpu, dragSelect: 'rect' })
    await view.stroke([10, 30])
    await view.stroke([200, 120])
    await view.wait(200)
    expect([view.log, view.ids(), view.bands.size]).toEqual([[30, 'end'], ['b'], 0])
  })

  it('is undone by Escape, and keeps the camera still afterwards', async () => {
    const view = withLink(gpu)
    view.hold([10, 30])
    escape(view)
    await view.wait(100)
    for (const type of ['pointermove', 'pointerup']) view.send(type, 50)
    expect([view.log, view.cameraMoves]).toEqual([sync ? [30, 'cancel'] : [], []])
  })

  it('leaves a click a click', async () => {
    const view = withLink(gpu)
    await view.stroke([10, 12])
    await view.wait(100)
    expect([view.log, view.ids()]).toEqual([[], ['a']])
  })

  it.each([
    [undefined, [30, 'end']],
    [vi.fn(), ['cancel']],
  ])('goes on after a pause, unless that was a long press that somebody heard', async (onContextPick, log) => {
    const view = withLink({ ...gpu, onContextPick })
    view.hold([10], FINGER)
    await view.wait(1000)
    for (const type of ['pointermove', 'pointerup']) view.send(type, 30, FINGER)
    expect([view.log, view.cameraMoves]).toEqual([log, []])
  })

  it('reports a pick that fails, and leaves the drag to the camera', async () => {
    const view = withLink(gpu)
    view.lost = true
    view.hold([10, 30])
    await view.wait(100)
    expect([view.errors.length, view.cameraMoves]).toEqual([1, [30]])
  })
})
