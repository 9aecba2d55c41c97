// Follows the tutorial in a new Vite app, checks what it says the reader sees, and saves its pictures.
import assert from 'node:assert/strict'
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { chromium } from 'playwright'
import { createServer } from 'vite'
import { chromiumLaunchOptions } from '../chromium.mjs'
import { packTarball } from '../package-check/package-sources.mjs'
import { run } from '../run.mjs'
import { workspaceRoot } from '../workspace.mjs'
import { tutorialSteps } from './steps.mjs'
import { VIEWPORT, VISITS } from './visits.mjs'

/** @typedef {import('./steps.mjs').Step} Step */

/**
 * Runs the page's commands, and copies the library's tarball into the app as the page says.
 * @param {string[]} commands
 * @param {string} scratch
 * @returns {string} the app's folder
 */
function createApp(commands, scratch) {
  const tarball = packTarball(join(scratch, 'tarball'))
  let folder = scratch
  for (const command of commands) {
    const [program = '', ...args] = command.split(' ')
    // npm asks before it fetches create-vite, and the reader says yes.
    if (args[0] === 'create') args.unshift('--yes')
    if (args.includes(`./${basename(tarball)}`)) copyFileSync(tarball, join(folder, basename(tarball)))
    if (program === 'cd') folder = join(folder, ...args)
    else run(program, args, folder)
  }
  copyFileSync(join(workspaceRoot, 'packages/scenes/src/models/truck.gltf'), join(folder, 'public/truck.gltf'))
  return folder
}

/**
 * @param {import('playwright').Browser} browser
 * @param {string} app
 * @param {Step} step
 */
async function follow(browser, app, { name, files }) {
  const visit = VISITS[name]
  assert(visit, `visits.mjs has nothing for the step ${name}.`)
  for (const [path, text] of Object.entries(files)) writeFileSync(join(app, path), text)
  run('npm', ['run', '--silent', 'build', '--', '--logLevel=error'], app)

  const page = await browser.newPage({ viewport: VIEWPORT })
  /** @type {string[]} */
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  // The dev server, since StrictMode acts only there. `force` finds this step's imports now, not by a later reload.
  const server = await createServer({ root: app, logLevel: 'error', optimizeDeps: { force: true } })
  try {
    const url = (await server.listen()).resolvedUrls?.local[0]
    assert(url, 'The dev server has no address.')
    await page.goto(url)
    await visit(page, (picture) => page.screenshot({ path: join(workspaceRoot, `docs/tutorial/${picture}.png`) }))
  } finally {
    await Promise.all([page.close(), server.close()])
    // An error in the page explains a timeout above, so it is the better one to report.
    assert.deepEqual(errors, [])
  }
  console.log(`${name}: builds, and shows what the page says.`)
}

const browser = await chromium.launch(chromiumLaunchOptions())
const scratch = mkdtempSync(join(tmpdir(), 'pickable-tutorial-'))
try {
  const steps = tutorialSteps()
  const commands = steps.flatMap((step) => step.commands)
  const app = createApp(commands, scratch)
  for (const step of steps) await follow(browser, app, step)
} finally {
  await browser.close()
  rmSync(scratch, { recursive: true, force: true })
}
