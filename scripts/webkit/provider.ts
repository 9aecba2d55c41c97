import { defineBrowserProvider } from '@vitest/browser'
import type { BrowserProvider, BrowserProviderOption } from 'vitest/node'
import { TEST_VIEWPORT } from '../vitest/test-page.ts'
import { WebKitSession } from './WebKitSession.ts'

/** Room for the browser's toolbar. */
const TOOLBAR_HEIGHT = 100

class WebKitProvider implements BrowserProvider {
  readonly name = 'webkitgtk'
  readonly supportsParallelism = false
  private session?: WebKitSession

  getCommandsContext(): Record<string, unknown> {
    return { webKit: this.session }
  }

  async openPage(_sessionId: string, url: string): Promise<void> {
    this.session ??= await WebKitSession.start()
    await this.session.send('window/rect', { ...TEST_VIEWPORT, height: TEST_VIEWPORT.height + TOOLBAR_HEIGHT })
    await this.session.send('url', { url })
  }

  async close(): Promise<void> {
    await this.session?.close()
  }
}

/**
 * Runs browser tests in the system's WebKitGTK, with no locators or `userEvent`. Playwright drives only its own build of
 * WebKit, and WebdriverIO needs a later Node than we do.
 */
export function webKitGtk(): BrowserProviderOption {
  return defineBrowserProvider({ name: 'webkitgtk', providerFactory: () => new WebKitProvider() })
}
