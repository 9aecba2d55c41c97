import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { chromium } from 'playwright'
import { chromiumLaunchOptions } from '../chromium.mjs'

/**
 * @param {import('node:stream').Readable} output
 * @returns {Promise<string>}
 */
async function addressIn(output) {
  for await (const line of createInterface({ input: output, signal: AbortSignal.timeout(60_000) })) {
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0]
    if (address) return address
  }
  throw new Error('The server gave no address.')
}

/**
 * Starts a Node server that prints its address, and opens its page. An error that either logs fails the check.
 * @param {string[]} args for `node`
 * @param {string} folder
 * @param {(page: import('playwright').Page, html: string) => Promise<void>} check `html` is what the server sent
 */
export async function checkServedPage(args, folder, check) {
  const browser = await chromium.launch(chromiumLaunchOptions())
  const server = spawn(process.execPath, args, { cwd: folder })
  const closed = once(server, 'exit')
  /** @type {string[]} */
  const errors = []
  server.stderr.on('data', (text) => errors.push(String(text)))
  try {
    const address = await addressIn(server.stdout)
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } })
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    const response = await page.goto(address)
    assert(response?.ok(), `The server answered ${response?.status()}.`)
    await check(page, (await response?.text()) ?? '')
  } finally {
    await browser.close()
    server.kill()
    await closed
    // A logged error explains a timeout above, so it is the better one to report.
    assert.deepEqual(errors, [])
  }
}
