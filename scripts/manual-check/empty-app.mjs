import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { packTarball } from '../package-check/package-sources.mjs'
import { run } from '../run.mjs'
import { testedVersions } from '../workspace.mjs'

/** What Vite's react-ts template brings, as far as it bears on a build. */
const TEMPLATE = ['react', 'react-dom', '@types/react', '@types/react-dom', 'typescript', 'vite']
const COMPILER_OPTIONS = {
  target: 'ES2023',
  module: 'ESNext',
  moduleResolution: 'bundler',
  jsx: 'react-jsx',
  types: ['vite/client'],
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  noUnusedLocals: true,
  noUnusedParameters: true,
  verbatimModuleSyntax: true,
  erasableSyntaxOnly: true,
}

/**
 * @param {string[]} sources
 * @param {RegExp} command
 * @returns {string[]} the arguments that the sources' comments give that command
 */
function argumentsIn(sources, command) {
  const lines = sources.flatMap((source) => [...source.matchAll(new RegExp(`^// +${command.source} (.*)`, 'gm'))])
  return [...new Set(lines.flatMap(([, words = '']) => words.replaceAll("'", '').split(' ')))]
}

/**
 * Type-checks and builds each app in a new project, which has the packed library and only what the apps say to install.
 * @param {string} folder
 * @param {Record<string, string>} apps the text of each `App.tsx`, by a name
 */
export async function buildInEmptyApp(folder, apps) {
  mkdirSync(folder)
  const write = (/** @type {string} */ name, /** @type {string} */ text) => writeFileSync(join(folder, name), text)
  const sources = Object.values(apps)
  const packages = argumentsIn(sources, /npm install(?: -D)?/).filter((name) => !name.endsWith('.tgz'))
  const dependencies = testedVersions([...TEMPLATE, ...packages])
  write('package.json', JSON.stringify({ private: true, type: 'module', dependencies }))
  write('tsconfig.json', JSON.stringify({ compilerOptions: COMPILER_OPTIONS, include: ['*.tsx'] }))
  const input = Object.entries(apps).map(([title, source]) => {
    const name = title.replaceAll(/[^\w-]+/g, '-')
    write(`${name}.tsx`, source)
    write(
      `${name}.html`,
      `<!doctype html><div id="root"></div><script type="module">
        import { createElement, StrictMode } from 'react'
        import { createRoot } from 'react-dom/client'
        import App from './${name}.tsx'
        createRoot(document.getElementById('root')).render(createElement(StrictMode, null, createElement(App)))
      </script>`,
    )
    return join(folder, `${name}.html`)
  })
  for (const setting of argumentsIn(sources, /npm pkg set/)) run('npm', ['pkg', 'set', setting], folder)
  run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', packTarball(join(folder, 'tarball'))], folder)
  run('npx', ['--no', 'tsc'], folder)
  await build({ root: folder, configFile: false, logLevel: 'error', build: { rolldownOptions: { input } } })
}
