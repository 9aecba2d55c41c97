import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { storyNameFromExport, toId } from 'storybook/internal/csf'
import { libraryRoot, workspaceRoot } from '../../scripts/workspace.mjs'
import type { GuidePageProps } from './GuidePage.tsx'
import { pageId } from './pageId.ts'

const FOLDER = join(workspaceRoot, '.storybook/pages')
const read = (path: string): string => readFileSync(join(workspaceRoot, path), 'utf8')

/** The pages of a folder, in the order of the rows that list them in `index`. */
function pagesIn(folder: string, index: string): string[] {
  const rows = read(index).match(/^\|.*/gm) ?? []
  const rowOf = (path: string): number => rows.findIndex((row) => row.includes(`/${basename(path)})`)) >>> 0
  return readdirSync(join(workspaceRoot, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name}`)
    .toSorted((a, b) => rowOf(a) - rowOf(b))
}

/** The story that runs what a page builds. */
function appOf(path: string): GuidePageProps['app'] {
  if (path === 'docs/tutorial.md') return { storyId: 'tutorial--viewer', codeFollowsRenderer: false }
  if (!path.startsWith('docs/recipes/')) return undefined
  const stories = readFileSync(join(libraryRoot, 'src/react/Recipes.stories.tsx'), 'utf8')
  const call = new RegExp(`recipeStory\\(\\s*\\{ ${basename(path, '.md').replaceAll('-', '')} \\}(,?)`, 'i')
  const story = stories.split(/^export const /m).find((text) => call.test(text))
  if (!story) return undefined
  // A second argument names the one renderer that it runs on.
  const codeFollowsRenderer = !call.exec(story)![1]
  return { storyId: toId('recipes', storyNameFromExport(/^\w+/.exec(story)![0])), codeFollowsRenderer }
}

function mdxFor(path: string): string {
  const heading = (/^# (.*)/m.exec(read(path))?.[1] ?? basename(path, '.md')).replaceAll(/[`/]/g, '')
  const title = `${path.startsWith('docs/recipes/') ? 'Recipes' : 'Guides'}/${heading}`
  const source = `../../${path}?raw`
  return `import { Meta } from '@storybook/addon-docs/blocks'
import text from '${source}'
import { GuidePage } from '../guides/GuidePage.tsx'

<Meta title="${title.replaceAll('"', '&quot;')}" id="${pageId(path)}" />

<GuidePage path="${path}" text={text} app={${JSON.stringify(appOf(path))}} />
`
}

/**
 * Storybook lists a page only for an MDX file, and MDX refuses much plain Markdown. So each file of the manual gets a
 * small one that imports it. Their numbers order the sidebar.
 */
export function writePages(): void {
  const paths = [...pagesIn('docs', 'README.md'), 'CHANGELOG.md', ...pagesIn('docs/recipes', 'docs/recipes.md')]
  const files = new Map(paths.map((path, at) => [`${100 + at}-${pageId(path)}.mdx`, mdxFor(path)]))
  mkdirSync(FOLDER, { recursive: true })
  for (const name of readdirSync(FOLDER)) if (!files.has(name)) rmSync(join(FOLDER, name), { force: true })
  for (const [name, text] of files) {
    const file = join(FOLDER, name)
    // A Storybook that is running would reload.
    if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text)
  }
}
