import assert from 'node:assert/strict'
import { chromium } from 'playwright'
import { preview } from 'vite'
import { chromiumLaunchOptions } from '../chromium.mjs'

/** @param {import('playwright').Page} page */
async function selectAndClearBox(page) {
  const canvas = page.locator('canvas[data-engine]')
  const nameInPanel = page.getByText(/\bbox\b/)
  await canvas.waitFor()
  // The scene mounts a moment after the renderer, and nothing in the DOM tells when.
  await page.waitForTimeout(2000)
  assert.equal(await nameInPanel.count(), 0, 'The page names the box before any click.')

  const bounds = await canvas.boundingBox()
  assert(bounds, 'The canvas is not visible.')
  await page.mouse.click(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2)
  await nameInPanel.waitFor()
  await page.mouse.click(bounds.x + 10, bounds.y + bounds.height / 2)
  await nameInPanel.waitFor({ state: 'hidden' })
}

/** @param {string} folder a project that Vite has built */
export async function clickExample(folder) {
  const browser = await chromium.launch(chromiumLaunchOptions())
  const server = await preview({ root: folder, configFile: false, preview: { port: 0 } })
  /** @type {string[]} */
  const errors = []
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } })
    page.on('pageerror', (error) => errors.push(error.message))
    const url = server.resolvedUrls?.local[0]
    assert(url, 'The preview server has no address.')
    await page.goto(url)
    await selectAndClearBox(page)
  } finally {
    await Promise.all([browser.close(), server.close()])
    // An error in the page explains a timeout above, so it is the better one to report.
    assert.deepEqual(errors, [])
  }
}
