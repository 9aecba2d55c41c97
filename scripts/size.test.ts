import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import { expect, it } from 'vitest'
import { libraryRoot } from './workspace.mjs'

const MAIN_ENTRY = join(libraryRoot, 'src/index.ts')
const PEERS = /^(react|react-dom|three|@react-three\/\w+)(\/|$)/

/** What an app that imports these names ships. */
async function shipped(names) {
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'app',
        resolveId: (id) => (id === 'app' ? '\0app' : null),
        load: (id) => (id === '\0app' ? `export ${names} from ${JSON.stringify(MAIN_ENTRY)}` : null),
      },
    ],
    oxc: { jsx: { development: false } },
    build: { write: false, rolldownOptions: { input: 'app', external: PEERS, preserveEntrySignatures: 'strict' } },
  })
  const [{ code, modules }] = output
  const files = Object.keys(modules).filter((file) => modules[file].renderedLength > 0)
  return { bytes: gzipSync(code, { level: 9 }).length, files }
}

// The goal is 30 kB for the whole entry, and it is not met: see docs/performance.md. These ceilings stop growth.
it('the main entry is at most 54 kB, minified and gzipped, without its peers', async () => {
  const { bytes, files } = await shipped('*')
  expect(files.some((file) => file.endsWith('joints/ik.ts'))).toBe(true)
  expect(files.filter((file) => file.includes('node_modules') && !file.includes('zustand'))).toEqual([])
  expect(bytes).toBeLessThanOrEqual(54_000)
})

it('an app with no joints ships no kinematics, and at most 42 kB', async () => {
  const { bytes, files } = await shipped('{ PickingProvider, PickingLayer, Pickable, Outline, useSelection }')
  expect(files.some((file) => file.endsWith('gl/IdPass.ts'))).toBe(true)
  expect(files.filter((file) => file.includes('/joints/'))).toEqual([])
  expect(bytes).toBeLessThanOrEqual(42_000)
})
