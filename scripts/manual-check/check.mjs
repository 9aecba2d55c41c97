import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright'
import { preview } from 'vite'
import { softwareGpuLaunchOptions } from '../chromium.mjs'
import { run } from '../run.mjs'
import { tutorialApps } from '../tutorial/steps.mjs'
import { buildInEmptyApp } from './empty-app.mjs'
import { checkDocsPage, checkGallery, checkNoTestPlays } from './pages.mjs'
import { Reader } from './Reader.mjs'
import { copySnippets } from './snippets.mjs'

const scratch = mkdtempSync(join(tmpdir(), 'pickable-manual-'))

/**
 * @param {string} site a built Storybook
 * @returns {Promise<Record<string, string>>} the code that it offers
 */
async function readStorybook(site) {
  const { entries } = JSON.parse(readFileSync(join(site, 'index.json'), 'utf8'))
  const browser = await chromium.launch(softwareGpuLaunchOptions())
  const server = await preview({ configFile: false, root: scratch, build: { outDir: site }, preview: { port: 0 } })
  try {
    const reader = await Reader.start(browser, String(server.resolvedUrls?.local[0]), entries)
    for (const id of reader.ids('docs')) await checkDocsPage(reader, id)
    console.log(`${reader.ids('docs').length} pages fit a phone, follow dark mode and scroll under the wheel.`)
    await checkNoTestPlays(reader)
    await checkGallery(reader)
    return await copySnippets(reader)
  } finally {
    await Promise.all([browser.close(), server.close()])
  }
}

try {
  const site = join(scratch, 'storybook')
  run('storybook', ['build', '--quiet', '--loglevel', 'error', '--output-dir', site])
  const apps = { ...(await readStorybook(site)), ...tutorialApps() }
  await buildInEmptyApp(join(scratch, 'app'), apps)
  console.log(`${Object.keys(apps).length} examples type-check and build in an empty app.`)
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
