import { expect, vi } from 'vitest'

export const eventually = (read) => expect.poll(read, { timeout: 30_000 })

/** The file that an action hands to the browser. */
export async function downloadOf(action: () => Promise<unknown>) {
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {})
  await action()
  await eventually(() => click.mock.contexts.length).toBe(1)
  const [{ href, download }] = click.mock.contexts
  click.mockRestore()
  return new File([await (await fetch(href)).blob()], download)
}
