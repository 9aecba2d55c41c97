import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { workspaceRoot } from './workspace.mjs'

const names = readdirSync(join(workspaceRoot, 'docs')).filter((name) => name.endsWith('.md'))
const pages = ['README.md', ...names.map((name) => `docs/${name}`)].map((page) => join(workspaceRoot, page))
const textOf = (page) => readFileSync(page, 'utf8')

it('every example in the docs compiles', () => {
  // Inside the workspace, so that the examples find its packages.
  const folder = mkdtempSync(join(workspaceRoot, 'node_modules/.doc-examples-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const files = pages.flatMap((page) =>
    [...textOf(page).matchAll(/^```(tsx?)\n(.*?)^```/gms)].map(([, extension, code], at) => {
      const file = `${basename(page, '.md')}-${at + 1}.${extension}`
      writeFileSync(join(folder, file), code)
      return file
    }),
  )
  const compilerOptions = { noEmit: true, allowImportingTsExtensions: true }
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ extends: '../../tsconfig.base.json', compilerOptions, files }),
  )
  const { status, stdout } = spawnSync(
    process.execPath,
    [join(workspaceRoot, 'node_modules/typescript/bin/tsc'), '-p', folder],
    { encoding: 'utf8' },
  )
  expect(files.length).toBeGreaterThan(10)
  expect([status, stdout]).toEqual([0, ''])
})

it('every link between pages leads to a file and a heading', () => {
  const anchorsOf = (page) =>
    [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replaceAll(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const broken = pages.flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : [`${basename(page)}: ${link}`]
    }),
  )
  expect(broken).toEqual([])
})

it('the README lists every page', () => {
  expect(names.filter((name) => !textOf(pages[0]).includes(`(docs/${name})`))).toEqual([])
})

it('the tutorial shows the viewer that its story runs, in at most 30 lines', () => {
  const viewerIn = (path) => textOf(join(workspaceRoot, path)).match(/^function Viewer\(.*?^}$/ms)[0]
  const viewer = viewerIn('packages/scenes/src/examples/ModelViewer.tsx')
  expect(viewerIn('docs/tutorial.md')).toBe(viewer)
  expect(viewer.split('\n').length).toBeLessThanOrEqual(30)
})
