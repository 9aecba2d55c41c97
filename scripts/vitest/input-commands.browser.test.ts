import { afterEach, beforeEach, expect, test } from 'vitest'
import { commands } from 'vitest/browser'

const POINTER_EVENTS = ['pointerdown', 'pointerup', 'pointercancel'] as const
let events: PointerEvent[]
let surface: HTMLElement

const received = () => events.map((event) => `${event.pointerType} ${event.type} ${event.clientX},${event.clientY}`)

beforeEach(() => {
  events = []
  surface = document.body.appendChild(document.createElement('div'))
  surface.style.cssText = 'position: fixed; inset: 0; touch-action: none'
  for (const type of POINTER_EVENTS) surface.addEventListener(type, (event) => events.push(event))
})

afterEach(async () => {
  surface.remove()
  await commands.setDeviceScale(1)
})

test('the mouse reaches both corners of an unscaled 1280 x 720 window', async () => {
  expect([innerWidth, innerHeight, window.frameElement.getBoundingClientRect().width]).toEqual([1280, 720, 1280])
  await commands.mouse([
    ['click', 0, 0],
    ['keydown', 'Shift'],
    ['move', 1279, 719],
    ['down'],
    ['up'],
    ['keyup', 'Shift'],
  ])
  expect(received()).toEqual([
    'mouse pointerdown 0,0',
    'mouse pointerup 0,0',
    'mouse pointerdown 1279,719',
    'mouse pointerup 1279,719',
  ])
  expect(events.map((event) => event.shiftKey)).toEqual([false, false, true, true])
  expect(events.every((event) => event.isTrusted)).toBe(true)
})

test('a touch spans calls, and can be cancelled', async () => {
  await commands.touch([['start', [[10, 20]]]])
  await commands.touch([['move', [[60, 20]]], ['end'], ['start', [[5, 5]]], ['cancel']])
  await expect.poll(() => events.length).toBe(4)
  expect(received().slice(0, 3)).toEqual(['touch pointerdown 10,20', 'touch pointerup 60,20', 'touch pointerdown 5,5'])
  expect(events[3].type).toBe('pointercancel')
})

test('a pen stroke spans calls', async () => {
  await commands.pen([['move', 10, 20], ['down']])
  await commands.pen([['move', 30, 40], ['up']])
  expect(received()).toEqual(['pen pointerdown 10,20', 'pen pointerup 30,40'])
})

test.each([0.8, 1.5, 2])('device scale %s reaches media queries and leaves coordinates alone', async (factor) => {
  let notified = false
  const query = matchMedia('(resolution: 1dppx)')
  query.addEventListener('change', () => (notified = true))
  await commands.setDeviceScale(factor)
  expect(devicePixelRatio).toBeCloseTo(factor)
  await expect.poll(() => notified).toBe(true)
  await commands.mouse([['click', 100, 200]])
  expect(received()).toEqual(['mouse pointerdown 100,200', 'mouse pointerup 100,200'])
})
