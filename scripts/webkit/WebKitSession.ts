import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { findWebKitDriver } from './webkit.mjs'

const HOST = '127.0.0.1'
const START_TIMEOUT_MS = 30_000

/** The driver cannot be asked for any free port, since it never says which it took. */
async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST)
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

async function request<Value>(method: string, url: string, body?: object): Promise<Value> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) })
  const { value } = await response.json()
  if (!response.ok) throw new Error(`WebKitWebDriver refused ${method} ${url}: ${value.error}. ${value.message}`)
  return value
}

async function untilListening(origin: string, driver: ChildProcess): Promise<void> {
  const deadline = Date.now() + START_TIMEOUT_MS
  for (;;) {
    try {
      return await request('GET', `${origin}/status`)
    } catch (cause) {
      if (driver.exitCode !== null || Date.now() > deadline)
        throw new Error('WebKitWebDriver did not start.', { cause })
      await sleep(50)
    }
  }
}

/** One window of WebKitGTK's own browser, driven over the W3C WebDriver protocol. */
export class WebKitSession {
  private constructor(
    private readonly driver: ChildProcess,
    private readonly url: string,
  ) {}

  static async start(): Promise<WebKitSession> {
    const program = findWebKitDriver()
    if (!program) throw new Error('No WebKitWebDriver was found. `npm run test:wide -- webkit` sets one up.')
    const port = await freePort()
    const origin = `http://${HOST}:${port}`
    const driver = spawn(program, [`--host=${HOST}`, `--port=${port}`], { stdio: ['ignore', 'ignore', 'inherit'] })
    process.once('exit', () => driver.kill())
    await untilListening(origin, driver)
    const { sessionId } = await request<{ sessionId: string }>('POST', `${origin}/session`, { capabilities: {} })
    return new WebKitSession(driver, `${origin}/session/${sessionId}`)
  }

  send<Value = void>(command: string, parameters: object): Promise<Value> {
    return request('POST', `${this.url}/${command}`, parameters)
  }

  /** Runs a function in the top page. It is sent as text, so it can use nothing from around it. */
  evaluate<Value>(script: () => Value): Promise<Awaited<Value>> {
    return this.send('execute/sync', { script: `return (${script})()`, args: [] })
  }

  async close(): Promise<void> {
    try {
      await request('DELETE', this.url)
    } finally {
      this.driver.kill()
    }
  }
}
