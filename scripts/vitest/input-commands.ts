import type { Mouse } from 'playwright'
import type { BrowserCommand } from 'vitest/node'
import { clientToPage, devToolsSession, TEST_VIEWPORT } from './test-page.ts'

type Button = 'left' | 'middle' | 'right'

export type MouseStep =
  | ['move', x: number, y: number, steps?: number]
  | ['down' | 'up', button?: Button]
  | ['click', x: number, y: number, options?: Parameters<Mouse['click']>[2]]
  | ['dblclick', x: number, y: number]
  | ['keydown' | 'keyup' | 'press', key: string]
  | ['wheel', deltaX: number, deltaY: number]

/** `start` and `move` list every finger that is down, in a stable order. */
export type TouchStep = ['start' | 'move', fingers: [x: number, y: number][]] | ['end' | 'cancel']

export type PenStep = ['move', x: number, y: number] | ['down' | 'up']

function unknownStep(device: string, step: never): Error {
  return new Error(`Unknown ${device} step ${JSON.stringify(step)}`)
}

const mouse: BrowserCommand<[steps: MouseStep[]]> = async (context, steps) => {
  const toPage = await clientToPage(context.page)
  const { page } = context
  const perform = (step: MouseStep): Promise<void> => {
    switch (step[0]) {
      case 'move': {
        const { x, y } = toPage(step[1], step[2])
        return page.mouse.move(x, y, { steps: step[3] ?? 1 })
      }
      case 'down':
      case 'up':
        return page.mouse[step[0]]({ button: step[1] ?? 'left' })
      case 'click':
      case 'dblclick': {
        const { x, y } = toPage(step[1], step[2])
        return page.mouse[step[0]](x, y, step[3] ?? {})
      }
      case 'keydown':
        return page.keyboard.down(step[1])
      case 'keyup':
        return page.keyboard.up(step[1])
      case 'press':
        return page.keyboard.press(step[1])
      case 'wheel':
        return page.mouse.wheel(step[1], step[2])
      default:
        throw unknownStep('mouse', step)
    }
  }
  for (const step of steps) await perform(step)
}

const TOUCH_EVENTS = { start: 'touchStart', move: 'touchMove', end: 'touchEnd', cancel: 'touchCancel' } as const

const touch: BrowserCommand<[steps: TouchStep[]]> = async (context, steps) => {
  const toPage = await clientToPage(context.page)
  const session = await devToolsSession(context.page)
  for (const [phase, fingers = []] of steps) {
    const touchPoints = fingers.map(([x, y], id) => ({ ...toPage(x, y), id }))
    await session.send('Input.dispatchTouchEvent', { type: TOUCH_EVENTS[phase], touchPoints })
  }
}

const PEN_EVENTS = { move: 'mouseMoved', down: 'mousePressed', up: 'mouseReleased' } as const

// DevTools keeps no pen state, and a stroke may span several calls. Test files run one at a time.
const penTip = { x: 0, y: 0, isDown: false }

const pen: BrowserCommand<[steps: PenStep[]]> = async (context, steps) => {
  const toPage = await clientToPage(context.page)
  const session = await devToolsSession(context.page)
  for (const step of steps) {
    const isMove = step[0] === 'move'
    if (isMove) Object.assign(penTip, toPage(step[1], step[2]))
    else penTip.isDown = step[0] === 'down'
    await session.send('Input.dispatchMouseEvent', {
      type: PEN_EVENTS[step[0]],
      pointerType: 'pen',
      x: penTip.x,
      y: penTip.y,
      button: isMove && !penTip.isDown ? 'none' : 'left',
      buttons: penTip.isDown ? 1 : 0,
      force: penTip.isDown ? 0.5 : 0,
      clickCount: isMove ? 0 : 1,
    })
  }
}

/** Lasts for the rest of the run, so a test that calls it sets 1 again afterwards. */
const setDeviceScale: BrowserCommand<[factor: number]> = async ({ page }, factor) => {
  const session = await devToolsSession(page)
  await session.send('Emulation.setDeviceMetricsOverride', {
    ...TEST_VIEWPORT,
    deviceScaleFactor: factor,
    mobile: false,
  })
  // A real change of screen notifies `resolution` media queries. An emulated one does not until the media is touched.
  await session.send('Emulation.setEmulatedMedia', { media: 'screen' })
  await session.send('Emulation.setEmulatedMedia', { media: '' })
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))))
}

/** What the browser tells a screen reader of the test's page: each node with a role, its name and its states. */
const accessibilityTree: BrowserCommand<[]> = async ({ page }) => {
  const session = await devToolsSession(page)
  const { frameTree } = await session.send('Page.getFrameTree')
  const frameId = frameTree.childFrames?.at(-1)?.frame.id
  const { nodes } = await session.send('Accessibility.getFullAXTree', { frameId })
  return nodes
    .filter(({ ignored }) => !ignored)
    .map(({ backendDOMNodeId, role, name, description, properties = [] }) => ({
      node: backendDOMNodeId,
      role: role?.value,
      name: name?.value,
      description: description?.value,
      ...Object.fromEntries(
        properties.map((one) => [one.name, one.value.relatedNodes?.[0]?.backendDOMNodeId ?? one.value.value]),
      ),
    }))
}

/** Real, trusted input for `commands` in `vitest/browser`. Points are client coordinates of the test's window. */
export const inputCommands = { mouse, touch, pen, setDeviceScale, accessibilityTree }
