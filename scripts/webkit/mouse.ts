import type { BrowserCommand } from 'vitest/node'
import type { MouseStep } from '../vitest/input-commands.ts'
import { clientToPage, type ToPagePoint } from '../vitest/test-page.ts'
import type { WebKitSession } from './WebKitSession.ts'

declare module 'vitest/node' {
  interface BrowserCommandContext {
    webKit: WebKitSession
  }
}

const BUTTONS = { left: 0, middle: 1, right: 2 }

/** WebDriver's codes for the keys that have a name. */
const KEYS: Record<string, string> = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Delete: '\uE017',
  Meta: '\uE03D',
}

/** One device's part in a WebDriver "Perform Actions" request. */
interface Actions {
  type: 'pointer' | 'key' | 'wheel'
  actions: object[]
}

// A move in steps and a turn of the wheel start where the last call left the mouse. Test files run one at a time.
let position = { x: 0, y: 0 }

function moveTo(target: { x: number; y: number }, steps = 1): object[] {
  const from = position
  position = { x: Math.floor(target.x), y: Math.floor(target.y) }
  return Array.from({ length: steps }, (_, step) => {
    const along = (axis: 'x' | 'y'): number =>
      Math.floor(from[axis] + ((position[axis] - from[axis]) * (step + 1)) / steps)
    return { type: 'pointerMove', duration: 0, x: along('x'), y: along('y') }
  })
}

function clicks(button: number, count: number): object[] {
  return Array.from({ length: count }).flatMap(() => ['pointerDown', 'pointerUp'].map((type) => ({ type, button })))
}

function keyActions(key: string, types: string[]): Actions {
  if (key.length > 1 && !KEYS[key]) throw new Error(`Add WebDriver's code for the key ${key} to KEYS.`)
  return { type: 'key', actions: types.map((type) => ({ type, value: KEYS[key] ?? key })) }
}

function actionsOf(step: MouseStep, toPage: ToPagePoint): Actions {
  const pointer = (...actions: object[]): Actions => ({ type: 'pointer', actions })
  switch (step[0]) {
    case 'move':
      return pointer(...moveTo(toPage(step[1], step[2]), step[3] ?? 1))
    case 'down':
      return pointer({ type: 'pointerDown', button: BUTTONS[step[1] ?? 'left'] })
    case 'up':
      return pointer({ type: 'pointerUp', button: BUTTONS[step[1] ?? 'left'] })
    case 'click': {
      const { button = 'left', clickCount = 1 } = step[3] ?? {}
      return pointer(...moveTo(toPage(step[1], step[2])), ...clicks(BUTTONS[button], clickCount))
    }
    case 'dblclick':
      return pointer(...moveTo(toPage(step[1], step[2])), ...clicks(BUTTONS.left, 2))
    case 'keydown':
      return keyActions(step[1], ['keyDown'])
    case 'keyup':
      return keyActions(step[1], ['keyUp'])
    case 'press':
      return keyActions(step[1], ['keyDown', 'keyUp'])
    case 'wheel':
      return { type: 'wheel', actions: [{ type: 'scroll', ...position, deltaX: step[1], deltaY: step[2] }] }
  }
}

/** `commands.mouse` over WebDriver, which has only whole pixels. */
export const mouse: BrowserCommand<[steps: MouseStep[]]> = async ({ webKit }, steps) => {
  const toPage = await clientToPage(webKit)
  for (const step of steps) {
    const device = actionsOf(step, toPage)
    await webKit.send('actions', { actions: [{ id: device.type, ...device }] })
  }
}
