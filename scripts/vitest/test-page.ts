import type { CDPSession, Page } from 'playwright'

export const TEST_VIEWPORT = { width: 1280, height: 720 }

const sessions = new WeakMap<Page, Promise<CDPSession>>()

/** One session for the life of a page: emulation and touches in progress end with the session that began them. */
export function devToolsSession(page: Page): Promise<CDPSession> {
  const session = sessions.get(page) ?? page.context().newCDPSession(page)
  sessions.set(page, session)
  return session
}

interface Scriptable {
  evaluate<Value>(script: () => Value): Promise<Value>
}

export type ToPagePoint = (clientX: number, clientY: number) => { x: number; y: number }

/** Tests run in an iframe and speak in its client coordinates; input is sent to the page around it. */
export async function clientToPage(page: Scriptable): Promise<ToPagePoint> {
  const { left, top, scale } = await page.evaluate(() => {
    const element = document.querySelector<HTMLElement>('iframe[data-vitest="true"]')!
    // Inline, it makes the page a few pixels too tall, and one test's scrolling would hide the top of the next.
    element.style.display = 'block'
    const box = element.getBoundingClientRect()
    return { left: box.left, top: box.top, scale: box.width / element.offsetWidth }
  })
  return (clientX, clientY) => ({ x: left + clientX * scale, y: top + clientY * scale })
}
