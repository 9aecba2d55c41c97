import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, posix } from 'node:path'
import { run } from '../run.mjs'
import { libraryRoot, readManifest, testedVersions, workspaceRoot } from '../workspace.mjs'

const TOOLS = ['@types/react', '@types/react-dom', '@types/three', 'typescript', 'vite']
const library = readManifest(libraryRoot)

/** @returns {string} */
function readmeExample() {
  const example = /^```tsx\r?\n(.*?)^```/ms.exec(readFileSync(join(workspaceRoot, 'README.md'), 'utf8'))?.[1]
  if (!example) throw new Error('README.md has no tsx block to check.')
  return example
}

/** @returns {Record<string, string>} */
function consumerFiles() {
  // drei is optional, and left out, as in the README's install line.
  const peers = Object.keys(library.peerDependencies).filter((name) => name !== '@react-three/drei')
  const dependencies = testedVersions([...peers, ...TOOLS])
  const compilerOptions = { strict: true, noEmit: true, skipLibCheck: true, jsx: 'react-jsx', module: 'NodeNext' }
  return {
    'package.json': JSON.stringify({ private: true, type: 'module', dependencies }),
    'tsconfig.json': JSON.stringify({ compilerOptions, include: ['*.ts', '*.tsx'] }),
    'index.html':
      '<!doctype html><body style="margin: 0"><div id="root"></div><script type="module" src="/main.tsx"></script>',
    'App.tsx': readmeExample(),
    'main.tsx': `import { createRoot } from 'react-dom/client'
      import App from './App.js'
      createRoot(document.getElementById('root')!).render(<App />)`,
    // Valid as both JavaScript and TypeScript: Node proves that each entry point loads, tsc that it has types.
    ...Object.fromEntries(['entries.js', 'entries.ts'].map((name) => [name, importEveryEntryPoint()])),
  }
}

/** @returns {string} */
function importEveryEntryPoint() {
  return Object.keys(library.exports)
    .map((entry, index) => `export * as entry${index} from '${posix.join(library.name, entry)}'\n`)
    .join('')
}

/** @param {string} folder */
function checkSourceMaps(folder) {
  const entry = createRequire(join(folder, 'entries.js')).resolve(library.name)
  const { sourcesContent } = JSON.parse(readFileSync(`${entry}.map`, 'utf8'))
  assert.deepEqual(sourcesContent, [readFileSync(join(libraryRoot, 'src/index.ts'), 'utf8')])
}

/**
 * Makes the project that a new user would: the README's example, with the library installed.
 * @param {string} folder
 * @param {string[]} packages what to give `npm install`
 */
export function buildConsumer(folder, packages) {
  mkdirSync(folder)
  for (const [name, text] of Object.entries(consumerFiles())) writeFileSync(join(folder, name), text)
  run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...packages], folder)
  run('node', ['entries.js'], folder)
  checkSourceMaps(folder)
  run('npx', ['--no', 'tsc'], folder)
  run('npx', ['--no', '--', 'vite', 'build', '--logLevel=error'], folder)
}
