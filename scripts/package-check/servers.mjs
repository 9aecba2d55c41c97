import assert from 'node:assert/strict'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { run } from '../run.mjs'
import { checkServedPage } from './served-page.mjs'

export const NEXT = 'next@16.5.3'

/**
 * @param {string} name
 * @param {string} consumer a project whose packages the copy then shares
 * @returns {string}
 */
function copyProject(name, consumer) {
  const folder = join(consumer, name)
  cpSync(new URL(name, import.meta.url), folder, { recursive: true })
  return folder
}

/**
 * @param {import('playwright').Page} page
 * @param {string} id
 */
function inspectorShows(page, id) {
  return page.locator('.pickable-inspector').getByText(id, { exact: true }).first().waitFor()
}

/** @param {string} consumer */
export async function checkNodeServer(consumer) {
  const root = copyProject('node-server', consumer)
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    // Only React's development build reports an attribute that does not match.
    define: { 'process.env.NODE_ENV': '"development"' },
    build: { minify: false, lib: { entry: 'client.js', formats: ['es'], fileName: 'client' } },
  })
  // In Node, fiber loads as CommonJS and requires three, which warns of that.
  await checkServedPage(['--disable-warning=THREE_CJS_DEPRECATED', 'server.js'], root, async (page, html) => {
    assert.match(html, />pump</)
    await inspectorShows(page, 'valve')
  })
}

/** @param {string} consumer a project that has Next.js installed */
export async function checkNextApp(consumer) {
  const root = copyProject('next-app', consumer)
  const next = join(consumer, 'node_modules/next/dist/bin/next')
  process.env.NEXT_TELEMETRY_DISABLED = '1'
  run('node', [next, 'build'], root)
  await checkServedPage([next, 'start', '--hostname=127.0.0.1', '--port=0'], root, async (page, html) => {
    assert.match(html, />lid</)
    assert.match(html, />8 voxels, https:\/\/robots\.example\/hand\.stl</)
    // The tree has a row for a Pickable once the scene has mounted.
    await page.getByRole('row', { name: 'lid', selected: true }).waitFor()
    await page.getByRole('row', { name: 'box', selected: false }).waitFor()
    await page.getByRole('slider', { name: 'wrist' }).waitFor()
    await page.locator('canvas[data-engine]').click()
    await page.getByRole('row', { name: 'box', selected: true }).waitFor()
    await inspectorShows(page, 'box')
  })
}
