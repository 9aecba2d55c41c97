import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest'
import { frameOf, startSite } from './site.ts'

const BLUE = '#38bdf8'
const PINK = '#f472b6'

/** In CSS pixels, from the top down: the points of a grid around which the frame shows only this colour. */
async function pointsIn(page, color: string): Promise<[number, number][]> {
  const png = (await frameOf(page)).toString('base64')
  return page.evaluate(
    async (given) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(given.png), (byte) => byte.charCodeAt(0))]))
      const context = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d')
      context.drawImage(image, 0, 0, innerWidth, innerHeight)
      const pixels = new DataView(context.getImageData(0, 0, innerWidth, innerHeight).data.buffer)
      const wanted = Number.parseInt(`${given.color.slice(1)}ff`, 16)
      const shows = (x, y) => pixels.getUint32((y * innerWidth + x) * 4) === wanted
      const found = []
      for (let y = 4; y < innerHeight - 4; y += 4)
        for (let x = 4; x < innerWidth - 4; x += 4)
          if ([-2, 0, 2].every((dx) => [-2, 0, 2].every((dy) => shows(x + dx, y + dy)))) found.push([x, y])
      return found
    },
    { png, color },
  )
}

describe.each([
  // These are the colours of the roofs, whose heights the page shows.
  {
    recipe: 'Maplibre',
    blue: 'Tower, 90 m up',
    pink: 'Hall, 30 m up',
    nothing: 'Click a building.',
  },
  { recipe: 'OffscreenWorker', blue: 'Ring', pink: 'Ball', nothing: 'Click a shape.' },
])('$recipe', ({ recipe, blue, pink, nothing }) => {
  let site
  beforeAll(async () => {
    site = await startSite(`import App from '@pickable/scenes/recipes/${recipe}.tsx'`, '<App />')
  })
  afterEach(async () => {
    await site.closePages()
    expect(site.errors.splice(0)).toEqual([])
  })
  afterAll(() => site.close())

  async function expectPicksToMatchFrame(page) {
    await expect.poll(async () => (await pointsIn(page, PINK)).length).toBeGreaterThan(20)
    const status = () => page.getByRole('status').textContent()
    for (const [color, text] of [
      [BLUE, blue],
      [PINK, pink],
    ]) {
      const points = await pointsIn(page, color)
      for (const [x, y] of [points[0], points.at(-1)]) {
        await page.mouse.click(x, y)
        await expect.poll(status).toBe(text)
        await page.mouse.click(10, 200)
        await expect.poll(status).toBe(nothing)
      }
    }
  }

  it('picks what the frame shows, at pixel ratio 2 and after a resize, and asks no other site for anything', async () => {
    const page = await site.open('', 2)
    await expectPicksToMatchFrame(page)
    const before = await pointsIn(page, BLUE)
    await page.setViewportSize({ width: 420, height: 480 })
    await expect.poll(() => pointsIn(page, BLUE)).not.toEqual(before)
    await expectPicksToMatchFrame(page)
    const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
    expect(new Set(fetched.map((url) => new URL(url).origin))).toEqual(new Set([new URL(page.url()).origin]))
  })
})
