import { afterAll, afterEach, beforeAll, expect, it } from 'vitest'
import { columnsIn, frameOf, startSite } from './site.ts'

let site
beforeAll(async () => {
  site = await startSite("import App from '@pickable/scenes/recipes/ViewLink.tsx'", '<App />')
})
afterEach(async () => {
  await site.closePages()
  expect(site.errors.splice(0)).toEqual([])
})
afterAll(() => site.close())

const ORANGE = '#ffa500'
const outlined = async (page) => (await columnsIn(page, ORANGE))[0].length
const row = (page, name) => page.getByRole('row', { name: new RegExp(`^${name}`) })
const shows = (page, frame) => expect.poll(async () => (await frameOf(page)).equals(frame))

async function drag(page, button, [x, y]) {
  await page.mouse.move(600, 200)
  await page.mouse.down({ button })
  await page.mouse.move(600 + x, 200 + y, { steps: 3 })
  await page.mouse.up({ button })
}

async function makeLink(page) {
  await page.getByRole('button', { name: 'Make a link' }).click()
  return page.getByRole('link').getAttribute('href')
}

const viewIn = (link) => JSON.parse(decodeURIComponent(link.split('#view=')[1]))

it('restores the selection, the hidden things and the camera to the pixel', async () => {
  const page = await site.open()
  await row(page, 'top').hover()
  await page.getByRole('button', { name: 'Hide top' }).click()
  await row(page, 'vase').click()
  await page.keyboard.down('Shift')
  // On the nearest leg.
  await page.mouse.click(432, 350)
  await page.keyboard.up('Shift')
  await expect.poll(() => row(page, 'legs').getAttribute('aria-selected')).toBe('true')
  await drag(page, 'left', [-47, 13])
  await drag(page, 'right', [31, -17])
  await page.mouse.wheel(0, -200)
  await expect.poll(() => outlined(page)).toBeGreaterThan(500)
  const link = await makeLink(page)
  const saved = await frameOf(page)
  expect(viewIn(link)).toMatchObject({
    selection: [{ id: 'vase' }, { id: 'legs', indices: [1] }],
    hidden: [{ id: 'top' }],
  })
  expect(viewIn(link).target).not.toEqual([0, 0, 0])

  const other = await site.open(link)
  await shows(other, saved).toBe(true)
  expect(await other.getByRole('alert').textContent()).toBe('')

  // The same link again, in a page that has moved on.
  await drag(other, 'left', [1, 0])
  await shows(other, saved).toBe(false)
  await other.goto(link)
  await shows(other, saved).toBe(true)

  // And in a window that opened narrow.
  await other.setViewportSize({ width: 300, height: 540 })
  await other.reload()
  await row(other, 'vase').waitFor()
  await other.setViewportSize(page.viewportSize())
  await shows(other, saved).toBe(true)
})

const GOOD = { selection: [{ id: 'vase' }], hidden: [{ id: 'top' }], position: [0, 5, 9], target: [0, 0, 0] }
const hashOf = (changes) => `#view=${encodeURIComponent(JSON.stringify({ ...GOOD, ...changes }))}`
const DAMAGED = [
  [hashOf({}).slice(0, -20), 'It was cut short or altered.'],
  ['#view=hello', 'Its view is not JSON.'],
  [hashOf({}).slice(0, -1), 'It was cut short or altered.'],
  ['#view=null', 'Its selection cannot be read.'],
  [hashOf({ selection: [{ id: 'legs', indices: [-1] }] }), 'the entry at [0] for "legs" has the index -1'],
  [hashOf({ hidden: [{ id: 'top' }, '<img src=x>'] }), 'Its hidden list cannot be read.'],
  [hashOf({ position: [1, 2] }), "The camera's position must be three numbers"],
  [hashOf({ target: [0, '1', 0] }), "The camera's target must be three numbers"],
  [hashOf({ position: [1e300, 0, 0] }), "The camera's position must be three numbers"],
  [hashOf({ position: [0, 0, 0] }), 'The camera is at its own target.'],
]

it('says what is wrong with a damaged link, applies none of it, and goes on working', async () => {
  const plain = await site.open()
  await row(plain, 'vase').click()
  await expect.poll(() => outlined(plain)).toBeGreaterThan(200)
  const withVase = await frameOf(plain)

  const page = await site.open(DAMAGED.at(-1)[0])
  const message = () => page.getByRole('alert').textContent()
  await expect.poll(message).toBe(`This link is damaged. ${DAMAGED.at(-1)[1]}`)
  for (const [hash, cause] of DAMAGED) {
    await page.goto(new URL(hash, page.url()).href)
    await expect.poll(message).toContain(cause)
    expect(await page.locator('img, [aria-selected=true], [data-hidden]').count()).toBe(0)
  }
  await page.mouse.click(360, 160)
  await shows(page, withVase).toBe(true)

  await page.goto(new URL(hashOf({}), page.url()).href)
  await expect.poll(message).toBe('')
  expect(viewIn(await makeLink(page)).hidden).toEqual(GOOD.hidden)
})

it('opens a link that also names things which the scene does not have', async () => {
  const plain = await site.open(hashOf({}))
  await expect.poll(() => outlined(plain)).toBeGreaterThan(200)
  const missing = [{ id: 'lamp' }, { id: '__proto__' }, { id: 'legs', indices: [4, 2 ** 32, 2 ** 53] }]
  const page = await site.open(
    hashOf({ selection: [...missing, ...GOOD.selection], hidden: [...missing, ...GOOD.hidden] }),
  )
  await shows(page, await frameOf(plain)).toBe(true)
  expect(await page.getByRole('alert').textContent()).toBe('')
})
