import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright'
import { preview } from 'vite'
import { softwareGpuLaunchOptions } from '../chromium.mjs'
import { sampleOf } from '../suites/sample.mjs'
import { tutorialApps } from '../tutorial/steps.mjs'
import { workspaceRoot } from '../workspace.mjs'
import { buildInEmptyApp } from './empty-app.mjs'
import { checkDocsPage, checkGallery, checkNoTestPlays } from './pages.mjs'
import { Reader } from './Reader.mjs'
import { copySnippets } from './snippets.mjs'

const scratch = mkdtempSync(join(tmpdir(), 'pickable-manual-'))

/**
 * @param {string} site the Storybook that `npm run build` has made
 * @returns {Promise<Record<string, string>>} the code that it offers
 */
async function readStorybook(site) {
  const { entries } = JSON.parse(readFileSync(join(site, 'index.json'), 'utf8'))
  const browser = await chromium.launch(softwareGpuLaunchOptions())
  const server = await preview({ configFile: false, root: scratch, build: { outDir: site }, preview: { port: 0 } })
  try {
    const reader = await Reader.start(browser, String(server.resolvedUrls?.local[0]), entries)
    const pages = sampleOf(reader.ids('docs'), 4)
    for (const id of pages) await checkDocsPage(reader, id)
    console.log(`${pages.length} pages fit a phone, follow dark mode and scroll under the wheel.`)
    await checkNoTestPlays(reader)
    await checkGallery(reader)
    return await copySnippets(reader)
  } finally {
    await Promise.all([browser.close(), server.close()])
  }
}

try {
  const apps = { ...(await readStorybook(join(workspaceRoot, 'storybook-static'))), ...tutorialApps() }
  await buildInEmptyApp(join(scratch, 'app'), apps)
  console.log(`${Object.keys(apps).length} examples type-check and build in an empty app.`)
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
