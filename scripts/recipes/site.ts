import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type Page } from 'playwright'
import { build, preview } from 'vite'
import { softwareGpuLaunchOptions } from '../chromium.mjs'
import { sourceAliases } from '../vite/source-aliases.ts'
import { workspaceRoot } from '../workspace.mjs'

export interface Site {
  /** Opens a page that shares no storage or BroadcastChannel with another. `address` may be relative. */
  open(address?: string, pixelRatio?: number): Promise<Page>
  /** What the pages have thrown or logged as errors. */
  errors: string[]
  closePages(): Promise<void>
  close(): Promise<void>
}

/** Builds an app that renders `jsx` in StrictMode, serves it on a free local port, and starts a browser for it. */
export async function startSite(imports: string, jsx: string): Promise<Site> {
  // Inside the workspace, so that its imports resolve.
  const root = mkdtempSync(join(workspaceRoot, 'node_modules/.site-'))
  writeFileSync(
    join(root, 'index.html'),
    '<!doctype html><link rel="icon" href="data:,"><div id="app"></div><script type="module" src="./main.tsx"></script>',
  )
  writeFileSync(
    join(root, 'main.tsx'),
    `${imports}
    import { StrictMode } from 'react'
    import { createRoot } from 'react-dom/client'
    createRoot(document.getElementById('app')).render(<StrictMode>${jsx}</StrictMode>)`,
  )
  const config = { root, configFile: false, logLevel: 'error', resolve: { alias: sourceAliases } } as const
  await build({ ...config, build: { minify: false } })
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } })
  const browser = await chromium.launch(softwareGpuLaunchOptions())
  const errors: string[] = []
  return {
    errors,
    async open(address = '', pixelRatio = 1) {
      const context = await browser.newContext({ viewport: { width: 720, height: 540 }, deviceScaleFactor: pixelRatio })
      const page = await context.newPage()
      page.on('pageerror', (error) => errors.push(error.message))
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
      await page.goto(new URL(address, server.resolvedUrls?.local[0]).href)
      return page
    },
    async closePages() {
      await Promise.all(browser.contexts().map((context) => context.close()))
    },
    async close() {
      await Promise.all([browser.close(), server.close()])
      rmSync(root, { recursive: true, force: true })
    },
  }
}

/** A PNG of what the page's canvas shows, without the DOM over it. */
export function frameOf(page: Page): Promise<Buffer> {
  return page
    .locator('canvas')
    .screenshot({ style: '* { visibility: hidden !important } canvas { visibility: visible !important }' })
}

/** For each `#rrggbb` colour, the columns of the canvas's pixels that have exactly that colour, as fractions of its width. */
export async function columnsIn(page: Page, ...colors: string[]): Promise<number[][]> {
  const url = `data:image/png;base64,${(await frameOf(page)).toString('base64')}`
  return page.evaluate(
    async (given) => {
      const image = await createImageBitmap(await (await fetch(given.url)).blob())
      const { width, height } = image
      const context = new OffscreenCanvas(width, height).getContext('2d')!
      context.drawImage(image, 0, 0)
      const pixels = new DataView(context.getImageData(0, 0, width, height).data.buffer)
      return given.colors.map((color) => {
        const wanted = Number.parseInt(`${color.slice(1)}ff`, 16)
        const found: number[] = []
        for (let at = 0; at < width * height; at++)
          if (pixels.getUint32(at * 4) === wanted) found.push((at % width) / width)
        return found
      })
    },
    { url, colors },
  )
}
