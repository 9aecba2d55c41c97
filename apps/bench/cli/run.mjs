import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { chromium } from 'playwright'
import { build, preview } from 'vite'
import { chromiumLaunchOptions, softwareGpuLaunchOptions } from '../../../scripts/chromium.mjs'
import { workspaceRoot } from '../../../scripts/workspace.mjs'
import { attachProfiler } from './profiler.mjs'

const USAGE = `npm run bench -- [filters] [options]
  filters     run the cases whose name contains any of them; a final $ marks the name's end
  --list      print the names
  --large     add the ten-times scenes
  --no-peers  time only ours, the Raycaster and the floor
  --quick     the same with fewer samples; without filters, only the pick/ cases
  --profile   print where our picks spend their time; implies --no-peers`

/** @typedef {import('../src/Case.ts').Row} Row */

function readArguments() {
  const flag = /** @type {const} */ ({ type: 'boolean', default: false })
  try {
    const options = { list: flag, large: flag, 'no-peers': flag, quick: flag, profile: flag, help: flag }
    return parseArgs({ options, allowPositionals: true })
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}\n\n${USAGE}`)
    process.exit(2)
  }
}

/** @param {import('playwright').Browser} browser @param {string} url */
async function openPage(browser, url) {
  const page = await browser.newPage()
  page.on('pageerror', (error) => console.error(error.message))
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()))
  await page.goto(url)
  return page
}

/**
 * A page of its own for each case, so that none inherits another's heap or compiled code.
 * @param {import('playwright').Browser} browser @param {string} url @param {string} name
 * @returns {Promise<Row[]>}
 */
async function runCase(browser, url, name) {
  const page = await openPage(browser, url)
  const start = Date.now()
  try {
    await page.exposeFunction('heapBytes', async () => {
      const session = await page.context().newCDPSession(page)
      await session.send('HeapProfiler.collectGarbage')
      const { usedSize } = await session.send('Runtime.getHeapUsage')
      await session.detach()
      return usedSize
    })
    const describeProfile = values.profile ? await attachProfiler(page) : null
    const options = { peers: !values['no-peers'] && !values.quick && !values.profile, quick: values.quick }
    const rows = await page.evaluate((job) => window.bench.run(job.name, job.options), { name, options })
    const [, ...figures] = Object.entries(rows[0]?.cells ?? {}).map((cell) => cell.join(' '))
    console.error(`${name}: ${((Date.now() - start) / 1000).toFixed(0)} s. ${figures.join('; ')}`)
    return [...rows, ...(describeProfile?.(name) ?? [])]
  } catch (error) {
    console.error(`${name} failed: ${/** @type {Error} */ (error).message}`)
    process.exitCode = 1
    return []
  } finally {
    await page.close()
  }
}

/** @param {import('playwright').Browser} browser @param {string} url */
async function report(browser, url) {
  const page = await openPage(browser, url)
  const choice = { filters: values.quick && positionals.length === 0 ? ['pick/'] : positionals, large: values.large }
  const names = await page.evaluate(({ filters, large }) => window.bench.names(filters, large), choice)
  if (names.length === 0) {
    process.exitCode = 2
    return console.error(`No case matches "${positionals.join(' ')}". See --list, and --large for the largest scenes.`)
  }
  if (values.list) return console.log(names.join('\n'))
  /** @type {Row[]} */
  const rows = []
  // The flags for software WebGPU would change the other cases' figures, so they go to a second browser.
  const onWebGpu = names.filter((name) => name.startsWith('webgpu/'))
  const needsSoftware = onWebGpu.length > 0 && !(await page.evaluate(() => window.bench.hasWebGpu()))
  const software = needsSoftware ? await chromium.launch(softwareGpuLaunchOptions()) : null
  try {
    for (const name of names)
      rows.push(...(await runCase(software && onWebGpu.includes(name) ? software : browser, url, name)))
  } finally {
    await software?.close()
  }
  console.log(`\nChromium ${browser.version()}. ${await page.evaluate(() => window.bench.machine())}\n`)
  console.log(await page.evaluate((all) => window.bench.markdown(all), rows))
}

const { values, positionals } = readArguments()
if (values.help) {
  console.log(USAGE)
  process.exit(0)
}

// A production build, since React's development build would swamp the mounting figures.
const outDir = mkdtempSync(join(tmpdir(), 'pickable-bench-'))
process.once('exit', () => rmSync(outDir, { recursive: true, force: true }))
/** @type {import('vite').InlineConfig} */
const config = {
  root: join(workspaceRoot, 'apps/bench'),
  logLevel: 'error',
  build: { outDir, emptyOutDir: true },
  preview: { host: '127.0.0.1', port: 0 },
}
await build(config)
const server = await preview(config)
const browser = await chromium.launch(chromiumLaunchOptions())
try {
  await report(browser, String(server.resolvedUrls?.local[0]))
} finally {
  await browser.close()
  await server.close()
}
