import { drag, patchOf, see } from './screen.mjs'

/** @typedef {import('./screen.mjs').Page} Page */
/** @typedef {import('./screen.mjs').Patch} Patch */

/** The points below are for a window of this size. */
export const VIEWPORT = { width: 900, height: 480 }
const CAB = { x: 660, y: 280 }
const WHEEL = { x: 630, y: 340 }
const BACKGROUND = { x: 880, y: 460 }

/** @satisfies {Record<string, import('./screen.mjs').Colour>} */
const COLOURS = {
  orange: (r, g, b) => r > 245 && g > 130 && g < 175 && b < 45,
  gold: (r, g, b) => r > 170 && g > 150 && g > r - 45 && b < 90,
  blue: (r, g, b) => r < 80 && g > 70 && b > 160,
  pink: (r, g, b) => r > 180 && g < 100 && b > 200,
  tyre: (r, g, b) => r + g + b < 150 && Math.abs(r - b) < 25,
  greenArrow: (r, g, b) => r < 60 && g > 220 && b < 60,
}
const { orange, gold, blue, pink, tyre, greenArrow } = COLOURS

/** @type {(patch: Patch) => boolean} */
const some = ({ count }) => count > 200
/** @type {(patch: Patch) => boolean} */
const none = ({ count }) => count < 20
/** @type {(patch: Patch) => boolean} */
const fillsView = ({ top, bottom }) => bottom - top > VIEWPORT.height * 0.6
/** @type {(point: { x: number, y: number }) => (patch: Patch) => boolean} */
const closelyRound =
  ({ x, y }) =>
  ({ left, right, top, bottom }) =>
    left < x && x < right && top < y && y < bottom && right - left < 220
/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole('button', { name, exact: true }).click()
/** @type {(page: Page, stop: import('playwright').Locator, key?: string) => Promise<void>} */
const tabTo = async (page, stop, key = 'Tab') => {
  for (let presses = 0; presses < 40; presses++) {
    if (await stop.evaluate((element) => element.matches(':focus'))) return
    await page.keyboard.press(key)
  }
  throw new Error(`${key} never reaches ${String(stop)}.`)
}

/**
 * What the page tells the reader to do and see, by the name of each step.
 * @type {Record<string, (page: Page, save: (picture: string) => Promise<unknown>) => Promise<void>>}
 */
export const VISITS = {
  async '1-set-up'(page, save) {
    await see(page, 'the box', pink, some)
    await save('box')
  },

  async '2-select-the-box'(page, save) {
    const box = { x: 450, y: 240 }
    await see(page, 'the box', pink, some)
    for (const clear of [() => page.mouse.click(BACKGROUND.x, BACKGROUND.y), () => page.keyboard.press('Escape')]) {
      await page.mouse.click(box.x, box.y)
      await see(page, 'a line round the box', orange, closelyRound(box))
      await save('outline')
      await clear()
      await see(page, 'the line go', orange, none)
    }
  },

  async '3-show-the-selection-in-the-page'(page, save) {
    await see(page, 'the box', pink, some)
    await page.getByText('Selected: nothing').waitFor()
    await page.mouse.click(490, 250)
    await page.keyboard.down('Shift')
    await page.mouse.click(675, 240)
    await page.keyboard.up('Shift')
    await page.getByText('Selected: box, ball').waitFor()
    await see(page, 'both outlined', orange, ({ left, right }) => left < 490 && right > 675)
    await save('panel')
  },

  async '4-select-the-parts-of-a-model'(page, save) {
    await see(page, 'the truck', blue, some)
    await page.mouse.click(CAB.x, CAB.y)
    await page.getByText('Selected: model/Cab').waitFor()
    await see(page, 'a line round the cab alone', orange, closelyRound(CAB))
    await save('model')
    await press(page, 'Zoom to selection')
    const near = await see(page, 'the cab fill the view', orange, fillsView)
    await drag(page, BACKGROUND, { x: -60 })
    await see(page, 'the view turn', orange, (line) => some(line) && Math.abs(line.left - near.left) > 5)
    for (let notch = 0; notch < 15; notch++) await page.mouse.wheel(0, 100)
    await see(page, 'the camera move out', orange, (line) => some(line) && !fillsView(line))
  },

  async '5-add-a-tree-and-hover'(page, save) {
    await see(page, 'the truck', blue, some)
    await see(page, 'no gold', gold, none)
    await page.mouse.click(WHEEL.x, WHEEL.y)
    await page.getByRole('row', { name: /Wheel/, selected: true }).waitFor()
    await see(page, 'a line round the wheel', orange, closelyRound(WHEEL))
    await page.mouse.move(CAB.x, CAB.y, { steps: 4 })
    await see(page, 'the cab turn gold', gold, (patch) => patch.count > 5000 && closelyRound(CAB)(patch))
    await save('tree')
    await page.getByRole('row', { name: /Cab/ }).click()
    await see(page, 'a line round the cab', orange, closelyRound(CAB))
  },

  async '6-isolate-x-ray-and-move'(page, save) {
    await see(page, 'the truck', blue, some)
    await page.mouse.click(CAB.x, CAB.y)
    await see(page, 'a line round the cab', orange, closelyRound(CAB))
    await page.mouse.move(BACKGROUND.x, BACKGROUND.y)
    const arrow = await see(page, 'the green arrow', greenArrow, ({ count }) => count > 20)
    const line = await patchOf(page, orange)
    await drag(page, { x: (arrow.left + arrow.right) / 2, y: arrow.top + 8 }, { y: -70 })
    await see(page, 'the cab lift', orange, ({ top }) => top < line.top - 50)

    await press(page, 'X-ray')
    await see(page, 'the wheels fade', tyre, none)
    await see(page, 'the cab stay solid', blue, some)
    await save('x-ray')
    await press(page, 'Solid')
    await see(page, 'the wheels return', tyre, some)

    await press(page, 'Isolate')
    await see(page, 'the wheels go', tyre, none)
    await press(page, 'Zoom to selection')
    await see(page, 'the cab fill the view', orange, fillsView)
    const alone = await patchOf(page, blue)
    await save('isolate')
    await press(page, 'Show all')
    await see(page, 'the blue bed return', blue, ({ left }) => left < alone.left - 50)

    await page.reload()
    await see(page, 'the truck', blue, some)
    await tabTo(page, page.getByRole('listbox'))
    await see(page, 'a part turn gold', gold, some)
    await page.keyboard.type('cab\n')
    const low = await see(page, 'a line round the cab', orange, closelyRound(CAB))
    await tabTo(page, page.getByRole('spinbutton', { name: /position y/i }), 'Shift+Tab')
    for (let step = 0; step < 5; step++) await page.keyboard.press('ArrowUp')
    await see(page, 'the cab lift', orange, (line) => some(line) && line.top < low.top - 2)
    await tabTo(page, page.getByRole('button', { name: 'Isolate' }), 'Shift+Tab')
    await page.keyboard.press('Enter')
    await see(page, 'the wheels go', tyre, none)
  },
}
