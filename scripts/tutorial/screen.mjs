import assert from 'node:assert/strict'
import { setTimeout } from 'node:timers/promises'

/** @typedef {import('playwright').Page} Page */
/** @typedef {(red: number, green: number, blue: number) => boolean} Colour */
/** @typedef {{ count: number, left: number, right: number, top: number, bottom: number }} Patch */

const PATIENCE = 30_000

/**
 * Runs in the page, because Node cannot decode a PNG.
 * @param {string} png in base 64
 */
async function decode(png) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob())
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
  if (!context) throw new Error('The browser has no 2D canvas.')
  context.drawImage(image, 0, 0)
  const { data, width } = context.getImageData(0, 0, image.width, image.height)
  // One string crosses to Node much faster than an array of numbers.
  return { width, bytes: new TextDecoder('utf-16le').decode(Uint16Array.from(data)) }
}

/**
 * @param {Page} page
 * @param {Colour} colour
 * @returns {Promise<Patch>} how many of the canvas's pixels have that colour, and their bounds in the page
 */
export async function patchOf(page, colour) {
  const clip = await page.locator('canvas').boundingBox()
  assert(clip, 'The canvas is not visible.')
  const { width, bytes } = await page.evaluate(decode, (await page.screenshot({ clip })).toString('base64'))
  const patch = { count: 0, left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity }
  for (let at = 0; at < bytes.length; at += 4) {
    if (!colour(bytes.charCodeAt(at), bytes.charCodeAt(at + 1), bytes.charCodeAt(at + 2))) continue
    const x = clip.x + ((at / 4) % width)
    const y = clip.y + Math.floor(at / 4 / width)
    patch.count++
    patch.left = Math.min(patch.left, x)
    patch.right = Math.max(patch.right, x)
    patch.top = Math.min(patch.top, y)
    patch.bottom = Math.max(patch.bottom, y)
  }
  return patch
}

/**
 * Waits until the pixels of one colour pass a test. Nothing in the DOM tells when a frame has been drawn.
 * @param {Page} page
 * @param {string} what the reader is told to see
 * @param {Colour} colour
 * @param {(patch: Patch) => boolean} test
 */
export async function see(page, what, colour, test) {
  const deadline = Date.now() + PATIENCE
  for (;;) {
    const patch = await patchOf(page, colour)
    if (test(patch)) return patch
    assert(Date.now() < deadline, `Did not see ${what}: ${JSON.stringify(patch)}`)
    await setTimeout(200)
  }
}

/**
 * @param {Page} page
 * @param {{ x: number, y: number }} from
 * @param {{ x?: number, y?: number }} by
 */
export async function drag(page, from, { x = 0, y = 0 }) {
  await page.mouse.move(from.x, from.y)
  await page.mouse.down()
  await page.mouse.move(from.x + x, from.y + y, { steps: 8 })
  await page.mouse.up()
}
