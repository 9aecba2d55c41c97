import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { workspaceRoot } from '../workspace.mjs'

/**
 * @typedef {object} Step
 * @property {string} name its heading as a file name, such as `1-set-up`
 * @property {string[]} commands the lines of its shell blocks
 * @property {Record<string, string>} files the text of each file that it replaces, by its path in the app
 */

const readPage = () => readFileSync(join(workspaceRoot, 'docs/tutorial.md'), 'utf8')

/**
 * @param {string} section a numbered heading, and the text under it
 * @returns {Step}
 */
function readStep(section) {
  const [heading = ''] = section.split('\n')
  /** @type {Step} */
  const step = { name: heading.toLowerCase().replaceAll(/\W+/g, '-'), commands: [], files: {} }
  for (const [, lead = '', language, code = ''] of section.matchAll(/^(.*)\n\n```(\w*)\n([^]*?)^```$/gm)) {
    const path = /Replace all of `([^`]+)`/.exec(lead)?.[1]
    if (path) step.files[path] = code
    else if (language === 'sh') step.commands.push(...code.trim().split('\n'))
    else throw new Error(`"${heading}" has a ${language} block, and does not say which file it replaces.`)
  }
  return step
}

/**
 * @param {string} [page] Markdown
 * @returns {Step[]} one for each numbered heading, in order
 */
export function tutorialSteps(page = readPage()) {
  const sections = page.replaceAll('\r\n', '\n').split(/^## /m)
  return sections.filter((section) => /^\d+\. /.test(section)).map(readStep)
}

/**
 * @param {string} [page] Markdown
 * @returns {Record<string, string>} the text of `src/App.tsx` after each step, by the step's name
 */
export function tutorialApps(page = readPage()) {
  return Object.fromEntries(
    tutorialSteps(page).map(({ name, files }) => {
      const app = files['src/App.tsx']
      if (!app) throw new Error(`Step ${name} gives no src/App.tsx.`)
      return [name, app]
    }),
  )
}
