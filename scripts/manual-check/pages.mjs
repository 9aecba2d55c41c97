import assert from 'node:assert/strict'
import { PHONE } from './Reader.mjs'

/** @typedef {import('./Reader.mjs').Reader} Reader */

/**
 * @param {Reader} reader
 * @param {string} id
 */
async function checkExample({ page }, id) {
  const frame = page.locator('.example-frame')
  await frame.locator('canvas[data-engine]').waitFor()
  await frame.scrollIntoViewIfNeeded()
  const box = await frame.boundingBox()
  assert(box && box.height < PHONE.height * 0.65, `The example of ${id} fills the screen.`)

  const before = await page.evaluate(() => scrollY)
  await page.mouse.move(box.x + box.width / 2, box.y + 100)
  // The example may have to scroll to its own end first, as any box in a page does.
  for (let turn = 0; turn < 10 && (await page.evaluate(() => scrollY)) === before; turn++) {
    await page.mouse.wheel(0, 600)
    await page.waitForTimeout(turn * 100)
  }
  assert.notEqual(await page.evaluate(() => scrollY), before, `The example of ${id} traps the wheel.`)
}

/** @param {Reader} reader */
async function checkRecipe({ page }) {
  await page.locator('.guide .docblock-source', { hasText: "from 'react-three-pickable" }).first().waitFor()
  if (await page.locator('.guide-app').count())
    await page.frameLocator('.guide-app').locator('canvas[data-engine]').first().waitFor()
}

/**
 * @param {Reader} reader
 * @param {string} id
 */
export async function checkDocsPage(reader, id) {
  const { page, entries } = reader
  await reader.open(id)
  // A guide has no example, and a recipe has its own in a frame.
  if (entries[id]?.title.startsWith('Recipes/')) await checkRecipe(reader)
  else if (!entries[id]?.title.startsWith('Guides/')) await checkExample(reader, id)

  const { tooWide, background, links } = await page.evaluate(() => ({
    tooWide: [...document.querySelectorAll('html, .sbdocs-content :is(table, td, dl, dd, p, .example-frame)')]
      .filter((one) => one.getBoundingClientRect().right > innerWidth || one.scrollWidth > one.clientWidth + 1)
      .map((one) => `${one.tagName} ${one.textContent.slice(0, 60)}`),
    background: getComputedStyle(document.querySelector('.sbdocs-wrapper') ?? document.body).backgroundColor,
    links: [...document.querySelectorAll('a')].flatMap(({ href }) => /\?path=\/\w+\/([\w-]+)/.exec(href)?.[1] ?? []),
  }))
  assert.deepEqual(tooWide, [], `${id} runs off a phone's screen.`)
  assert.match(background, /^rgb\(\d\d?, \d\d?, \d\d?\)$/, `${id} is not dark.`)
  assert.deepEqual(
    links.filter((link) => !entries[link]),
    [],
    `${id} has broken links.`,
  )
}

/** @param {Reader} reader */
export async function checkNoTestPlays(reader) {
  // Its test leaves a robot with a missing mesh.
  await reader.open('joints-urdf--dropped-files')
  const panel = await reader.page.getByRole('region', { name: 'Robot' }).innerText()
  assert.match(panel, /bench_arm\s+Drop a folder/)
}

/** @param {Reader} reader */
export async function checkGallery(reader) {
  const { page } = reader
  await reader.open('picking-what-can-be-picked--gallery')
  await page.getByText(/^Picker: 0 wrong of/).waitFor()
  // The frame of a laptop, with Storybook's sidebar and panel open.
  for (const size of [PHONE, { width: 980, height: 460 }]) {
    await page.setViewportSize(size)
    const box = await page.getByText('Point at the picture').boundingBox()
    assert(box && box.y + box.height <= size.height, `The gallery overflows at ${size.width} px.`)
  }
  // Its canvas goes on drawing for a moment after it has left the page.
  await reader.open('introduction--docs')
  await page.waitForTimeout(1000)
  await reader.open('introduction--docs')
}
