import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { readSource } from '@pickable/scenes/manual/inlineImports.ts'
import { describe, expect, it, onTestFinished } from 'vitest'
import { slugify } from '../.storybook/guides/slugify.ts'
import { workspaceRoot } from './workspace.mjs'

const pagesIn = (folder) =>
  readdirSync(join(workspaceRoot, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(workspaceRoot, folder, name))
const readme = join(workspaceRoot, 'README.md')
const topPages = pagesIn('docs')
const recipePages = pagesIn('docs/recipes')
const textOf = (page) => readFileSync(page, 'utf8')
const examplesIn = (page) =>
  [...textOf(page).matchAll(/^```(tsx?)\n(.*?)^```/gms)].map(([, extension, code]) => ({ extension, code }))
const unlinkedFrom = (index, pages) =>
  pages.map((page) => relative(dirname(index), page)).filter((path) => !textOf(index).includes(`(${path})`))

function expectToCompile(files: [path: string, code: string][], options = {}) {
  // Inside the workspace, so that the examples find its packages.
  const folder = mkdtempSync(join(workspaceRoot, 'node_modules/.doc-examples-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [path, code] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), code)
  }
  const compilerOptions = { noEmit: true, allowImportingTsExtensions: true, ...options }
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ extends: '../../tsconfig.base.json', compilerOptions, files: files.map(([path]) => path) }),
  )
  const { status, stdout } = spawnSync(
    process.execPath,
    [join(workspaceRoot, 'node_modules/typescript/bin/tsc'), '-p', folder],
    { encoding: 'utf8' },
  )
  expect([status, stdout]).toEqual([0, ''])
}

it('every example in the docs compiles', () => {
  const files = [readme, ...topPages].flatMap((page) =>
    examplesIn(page).map(({ extension, code }, at) => [`${basename(page, '.md')}-${at + 1}.${extension}`, code]),
  )
  expect(files.length).toBeGreaterThan(10)
  expectToCompile(files)
})

it('every link between pages leads to a file and a heading', () => {
  const anchorsOf = (page) => [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) => slugify(title))
  const broken = [readme, ...topPages, ...recipePages].flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : [`${basename(page)}: ${link}`]
    }),
  )
  expect(broken).toEqual([])
})

it('the README lists every top-level page', () => {
  expect(unlinkedFrom(readme, topPages)).toEqual([])
})

describe('the recipes', () => {
  const sources = readdirSync(join(workspaceRoot, 'packages/scenes/src/recipes'))
  const names = sources.filter((file) => !/\.(test|worker)\./.test(file)).map((file) => basename(file, '.tsx'))
  const pageOf = (name) => join(workspaceRoot, 'docs/recipes', `${name.replaceAll(/\B[A-Z]/g, '-$&').toLowerCase()}.md`)

  it('each have a page, which the index lists', () => {
    expect(names.map(pageOf).toSorted()).toEqual(recipePages.toSorted())
    expect(unlinkedFrom(join(workspaceRoot, 'docs/recipes.md'), recipePages)).toEqual([])
  })

  it.each(names)('the page of %s shows the code that runs', async (name) => {
    const files = [`${name}.tsx`, `${name}.test.tsx`, `${name}.worker.ts`].filter((file) => sources.includes(file))
    const code = await Promise.all(files.map((file) => readSource(`recipes/${file}`)))
    // A reader saves the recipe as App.tsx, with its model beside it.
    const asSaved = code.map((text) =>
      text
        .replace("'../models/", "'./")
        .replaceAll("'../ifc/", "'./ifc/")
        .replace(`'./${name}.tsx'`, "'./App.tsx'")
        .replaceAll(`${name}.worker.ts`, 'worker.ts'),
    )
    expect(examplesIn(pageOf(name)).map((example) => example.code)).toEqual(asSaved)
  })

  it("compile with the options of Vite's react-ts template", () => {
    const files = recipePages.flatMap((page) =>
      examplesIn(page).map(({ extension, code }, at) => [
        join(basename(page, '.md'), extension === 'ts' ? 'worker.ts' : `${at ? 'App.test' : 'App'}.tsx`),
        code,
      ]),
    )
    const ifc = join(workspaceRoot, 'packages/scenes/src/ifc')
    for (const file of readdirSync(ifc).filter((name) => /^\w+\.tsx?$/.test(name)))
      files.push([`building/ifc/${file}`, textOf(join(ifc, file))])
    expectToCompile(files, {
      types: ['vite/client'],
      noUnusedLocals: true,
      noUnusedParameters: true,
      erasableSyntaxOnly: true,
    })
  })
})
