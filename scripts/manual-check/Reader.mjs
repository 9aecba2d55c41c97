import assert from 'node:assert/strict'

/** @typedef {Record<string, { id: string, type: 'docs' | 'story', title: string, tags: string[] }>} Entries */

export const PHONE = { width: 390, height: 800 }

/** Someone who goes from page to page of a built Storybook, on a narrow screen in dark mode. */
export class Reader {
  /** @type {string[]} */
  #errors = []

  /**
   * @param {import('playwright').Page} page
   * @param {Entries} entries
   */
  constructor(page, entries) {
    this.page = page
    this.entries = entries
    page.on('pageerror', (error) => this.#errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && this.#errors.push(message.text()))
  }

  /**
   * @param {import('playwright').Browser} browser
   * @param {string} address
   * @param {Entries} entries
   */
  static async start(browser, address, entries) {
    const reader = new Reader(await browser.newPage({ viewport: PHONE, colorScheme: 'dark' }), entries)
    reader.page.setDefaultTimeout(60_000)
    await reader.page.goto(`${address}iframe.html?viewMode=docs&id=introduction--docs`)
    await reader.page.locator('.sbdocs-content').waitFor()
    return reader
  }

  /**
   * @param {'docs' | 'story'} type
   * @returns {string[]} those that a reader can reach
   */
  ids(type) {
    return Object.values(this.entries)
      .filter((entry) => entry.type === type && (type === 'docs' || entry.tags.includes('dev')))
      .map(({ id }) => id)
  }

  /**
   * Does what a click in the sidebar does, and waits until any test of the story would be over. Fails if this page or
   * the one before it has logged an error.
   * @param {string} id
   */
  async open(id) {
    await this.page.evaluate(
      (choice) =>
        new Promise((resolve) => {
          const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__')
          channel.once(choice.viewMode === 'docs' ? 'docsRendered' : 'storyFinished', () => resolve(null))
          channel.once('storyUnchanged', () => resolve(null))
          channel.emit('setCurrentStory', choice)
        }),
      { storyId: id, viewMode: this.entries[id]?.type },
    )
    assert.deepEqual(this.#errors, [], `Errors on the way to ${id}`)
  }
}
