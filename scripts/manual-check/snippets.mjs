import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { workspaceRoot } from '../workspace.mjs'

/** Runs in the page: what the Code panel shows for a story, or `null` if the story has none. */
async function sourceOf(/** @type {{ storyId: string, renderer: string }} */ { storyId, renderer }) {
  const story = await Reflect.get(window, '__STORYBOOK_PREVIEW__').loadStory({ storyId })
  const { codePanel, source } = story.parameters.docs
  if (!codePanel) return null
  return source.transform(source.originalSource, { ...story, args: story.initialArgs, globals: { renderer } })
}

/**
 * @param {import('./Reader.mjs').Reader} reader
 * @returns {Promise<Record<string, string>>} the introduction's app, and each story's on both renderers where they differ
 */
export async function copySnippets(reader) {
  const introduction = readFileSync(join(workspaceRoot, '.storybook/Introduction.mdx'), 'utf8')
  /** @type {Record<string, string>} */
  const apps = { introduction: String(/^```tsx\n(.*?)^```/ms.exec(introduction)?.[1]) }
  for (const storyId of reader.ids('story')) {
    for (const renderer of ['webgl', 'webgpu']) {
      const source = await reader.page.evaluate(sourceOf, { storyId, renderer })
      if (source === null || source === apps[`${storyId}-on-webgl`]) continue
      assert.match(source, /^export default function App\b/m, `The code of ${storyId} is not a whole app.`)
      apps[`${storyId}-on-${renderer}`] = source
    }
  }
  return apps
}
