import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { installLines } from '@pickable/scenes/manual/installLines.ts'
import { expect, it } from 'vitest'
import { libraryRoot, readManifest, workspaceRoot } from './workspace.mjs'

const { name, version } = readManifest(libraryRoot)
const read = (path: string) => readFileSync(join(workspaceRoot, path), 'utf8')
const filesIn = (folder: string) =>
  readdirSync(join(workspaceRoot, folder), { recursive: true }).map((file) => join(folder, file))

it("the changelog's newest version is the package's", () => {
  expect(/^## (\d.*)/m.exec(read('CHANGELOG.md'))[1]).toBe(version)
})

it('every install line names the tarball of this version', () => {
  const pages = ['README.md', ...filesIn('docs'), ...filesIn('.storybook')].filter((file) => /\.mdx?$/.test(file))
  const text = [...pages.map(read), installLines([])].join('\n')
  const words = text.match(/npm install [^`\n]*/g).flatMap((command) => command.split(' '))
  expect(new Set(words.filter((word) => word.includes(name)))).toEqual(new Set([`./${name}-${version}.tgz`]))
})
