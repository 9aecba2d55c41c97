import { describe, expect, it, vi } from 'vitest'
import { fakeView, FINGER, PEN } from '../../testing/fakeView.ts'

const CTRL = { ctrlKey: true }
const RIGHT = { button: 2 }

/** What each platform sends: event types, and pauses in milliseconds. */
const LONG_PRESSES = [
  ['a long press on iOS', FINGER, ['pointerdown', 700, 'pointerup']],
  ['a long press on Android', FINGER, ['pointerdown', 400, 'contextmenu', 300, 'pointerup']],
  ['a short long press on Android', FINGER, ['pointerdown', 400, 'contextmenu', 'pointerup']],
  ['a slow long press on Android', FINGER, ['pointerdown', 1000, 'contextmenu', 100, 'pointerup']],
  ['a long press that Android cancels', FINGER, ['pointerdown', 400, 'contextmenu', 'pointercancel']],
  ['a long press that is cancelled first', FINGER, ['pointerdown', 400, 'pointercancel', 'contextmenu']],
  ['a long press on Windows', FINGER, ['pointerdown', 1200, 'pointerup', 'contextmenu']],
  ['a short long press on Windows', FINGER, ['pointerdown', 400, 'pointerup', 'contextmenu']],
  ['a long press of a pen on iOS', PEN, ['pointerdown', 700, 'pointerup']],
  ['a long press of a pen on Windows', PEN, ['pointerdown', 1200, 'contextmenu', 'pointerup']],
]
const SECONDARY_CLICKS = [
  ["a pen's barrel button", { ...PEN, ...RIGHT }, ['pointerdown', 700, 'pointerup', 'contextmenu']],
  ['a right click on Windows', RIGHT, ['pointerdown', 80, 'pointerup', 'contextmenu']],
  ['a right click elsewhere', RIGHT, ['pointerdown', 'contextmenu', 80, 'pointerup']],
  ['Ctrl+click on macOS', CTRL, ['pointerdown', 'contextmenu', 80, 'pointerup']],
  ['Ctrl+click with no release', CTRL, ['pointerdown', 'contextmenu']],
  ['Ctrl+click with a pen on macOS', { ...PEN, ...CTRL }, ['pointerdown', 'contextmenu', 80, 'pointerup']],
  ['Ctrl+click in Firefox on macOS', { ...CTRL, ...RIGHT }, ['pointerdown', 'contextmenu', 80, 'pointerup']],
  ['Ctrl+click in Firefox with no release', { ...CTRL, ...RIGHT }, ['pointerdown', 'contextmenu']],
]

/** Resolves to whether the browser would have shown its menu. */
async function play(view, x, pointer, steps) {
  let menu = false
  for (const step of [...steps, 2000]) {
    if (typeof step === 'number') await view.wait(step)
    else if (!view.send(step, x, pointer).defaultPrevented && step === 'contextmenu') menu = true
  }
  return menu
}

describe.each([
  { sync: true, readMs: 20 },
  { sync: false, readMs: 20 },
  { sync: false, readMs: 900 },
])('with $readMs ms to a read, and a blocking one: $sync', (gpu) => {
  it.each([...LONG_PRESSES, ...SECONDARY_CLICKS])('%s is one context pick and no click', async (_, pointer, steps) => {
    const [onContextPick, onPick] = [vi.fn(), vi.fn()]
    const view = fakeView({ a: { x: 0, onContextPick }, b: { x: 100 } }, { ...gpu, onPick, dragSelect: 'rect' })
    expect(await play(view, 10, pointer, steps)).toBe(false)
    expect([onContextPick.mock.calls.length, onPick.mock.calls.length, view.errors]).toEqual([1, 0, []])
    await play(view, 110, {}, ['pointerdown', 'pointerup'])
    expect([view.ids(), onContextPick.mock.calls.length]).toEqual([['b'], 1])
  })

  it.each(SECONDARY_CLICKS)('%s that nobody handles opens the menu and selects nothing', async (_, pointer, steps) => {
    const view = fakeView({ a: { x: 0 } }, gpu)
    expect([await play(view, 10, pointer, steps), view.ids(), view.reads]).toEqual([true, [], 0])
  })

  it.each(LONG_PRESSES.filter(([, , steps]) => steps.includes('pointerup')))(
    '%s is a slow click where nobody handles it',
    async (_, pointer, steps) => {
      const view = fakeView({ a: { x: 0, onContextPick: vi.fn() }, b: { x: 100 } }, gpu)
      await play(view, 110, pointer, steps)
      expect(view.ids()).toEqual(['b'])
    },
  )
})

it('fires while the finger is still down, and tells the layer of a miss', async () => {
  const onContextPick = vi.fn()
  const view = fakeView({}, { onContextPick })
  view.send('pointerdown', 10, FINGER)
  view.send('pointermove', 17, FINGER)
  await view.wait(499)
  expect(onContextPick).not.toHaveBeenCalled()
  await view.wait(1)
  expect(onContextPick.mock.calls).toMatchObject([[{ hit: null, nativeEvent: { clientX: 10 } }]])
})

it('goes by the times of the events when the release overtakes the timer', async () => {
  const [onContextPick, onPick] = [vi.fn(), vi.fn()]
  const view = fakeView({}, { onContextPick, onPick })
  view.send('pointerdown', 10, FINGER)
  vi.setSystemTime(Date.now() + 600)
  await play(view, 10, FINGER, ['pointerup'])
  expect([onContextPick.mock.calls.length, onPick.mock.calls.length]).toEqual([1, 0])
})

it.each([
  ['a finger that moves on', (view) => view.send('pointermove', 40, FINGER)],
  ['a page that scrolls', (view) => view.send('pointercancel', 10, FINGER)],
  ['a pinch', (view) => view.send('pointerdown', 90, { ...FINGER, pointerId: 9, isPrimary: false })],
  ['a finger on a handle', (view) => (view.onHandle = true)],
  ['a window that loses focus', (view) => view.send('blur', 0, {}, view.window)],
  ['a layer that unmounts', (view) => view.controller.destroy()],
  ['a held mouse button', (view) => view.send('pointerdown', 10)],
])('makes no long press of %s', async (_, interrupt) => {
  const onContextPick = vi.fn()
  const view = fakeView({}, { onContextPick })
  view.send('pointerdown', 10, FINGER)
  interrupt(view)
  await view.wait(2000)
  expect(onContextPick).not.toHaveBeenCalled()
})

it('does not take a long press for the first of two taps', async () => {
  const onDoublePick = vi.fn()
  const view = fakeView({}, { onDoublePick })
  view.send('pointerdown', 10, FINGER)
  await view.wait(600)
  view.send('pointerup', 10, FINGER)
  await view.click(10, FINGER)
  expect(onDoublePick).not.toHaveBeenCalled()
})

it("keeps the browser's menu off what the handler has put under the finger, but not off the next right click", async () => {
  const view = fakeView({ a: { x: 0, onContextPick: () => view.registry.remove(view.thing('a').record) } })
  const menuElsewhere = () => !view.send('contextmenu', 10, {}, view.window).defaultPrevented
  view.send('pointerdown', 10, FINGER)
  await view.wait(1000)
  view.send('pointerup', 10, FINGER)
  expect(menuElsewhere()).toBe(false)
  view.send('pointerdown', 10, RIGHT, view.window)
  expect(menuElsewhere()).toBe(true)
})

it('makes no context pick of a pan with the right button', async () => {
  const onContextPick = vi.fn()
  const view = fakeView({}, { onContextPick })
  view.send('pointerdown', 10, RIGHT)
  view.send('contextmenu', 10, RIGHT)
  view.send('pointermove', 60)
  await play(view, 60, RIGHT, ['pointerup'])
  expect(onContextPick).not.toHaveBeenCalled()
})

it('lets a marquee on Ctrl be drawn on macOS, and still gives a context pick for a click', async () => {
  const onContextPick = vi.fn()
  const view = fakeView({ a: { x: 100 } }, { onContextPick, dragSelect: 'rect', dragSelectKey: 'ctrl' })
  await play(view, 10, CTRL, ['pointerdown', 'contextmenu'])
  await play(view, 120, CTRL, ['pointermove', 'pointerup'])
  expect([view.ids(), onContextPick.mock.calls.length]).toEqual([['a'], 0])
  await play(view, 120, CTRL, ['pointerdown', 'contextmenu', 'pointerup'])
  expect([view.ids(), onContextPick.mock.calls.length]).toEqual([['a'], 1])
})

describe("the browser's menu beside a Pickable that handles context picks", () => {
  const things = { a: { x: 0, onContextPick() {} }, b: { x: 100 } }

  it('opens after a blocking read', async () => {
    expect(await play(fakeView(things), 110, CTRL, ['pointerdown', 'contextmenu'])).toBe(true)
  })

  it('opens without one if the press or the hover has been read in time, and otherwise stays away', async () => {
    const view = fakeView(things, { sync: false, readMs: 20, hover: true })
    expect(await play(view, 110, RIGHT, ['pointerdown', 'contextmenu', 'pointerup'])).toBe(false)
    expect(await play(view, 110, RIGHT, ['pointerdown', 80, 'pointerup', 'contextmenu'])).toBe(true)
    expect(await play(view, 110, RIGHT, ['pointermove', 80, 'pointerdown', 'contextmenu', 'pointerup'])).toBe(true)
    expect(await play(view, 10, RIGHT, ['pointermove', 'pointerdown', 'contextmenu', 'pointerup'])).toBe(false)
  })
})
