import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import { expect, it } from 'vitest'
import { libraryRoot } from './workspace.mjs'

const PEERS = /^(react|react-dom|three|@react-three\/\w+)(\/|$)/
const FEATURES =
  /\/src\/(joints|xr|urdf|voxels|models|gizmo|framing|effects|debug|keyboard|snapMarker|ui|backends\/webgpu)\//
/** Loose on purpose. Raise it when there is a reason. */
const CEILING = 115_000

it('an app ships none of the components that it does not import, and loads nothing later', async () => {
  const names = '{ PickingProvider, PickingLayer, Pickable, Outline, useSelection }'
  const app = `export ${names} from ${JSON.stringify(join(libraryRoot, 'src/index.ts'))}`
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    // Vite takes it from the process, where vitest has set it to 'test'.
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [
      { name: 'app', resolveId: (id) => (id === 'app' ? '\0app' : null), load: (id) => (id === '\0app' ? app : null) },
    ],
    build: { write: false, rolldownOptions: { input: 'app', external: PEERS, preserveEntrySignatures: 'strict' } },
  })
  expect(output).toHaveLength(1)

  const [{ code, modules }] = output
  const files = Object.keys(modules).filter((file) => modules[file].renderedLength > 0)
  const bytes = gzipSync(code, { level: 9 }).length
  console.log(`${names} is ${bytes} bytes, minified and gzipped.`)
  expect(files.some((file) => file.endsWith('/Outliner.ts'))).toBe(true)
  expect(files.filter((file) => FEATURES.test(file) || file.includes('/appearance/'))).toEqual([])
  expect(files.filter((file) => file.includes('node_modules') && !file.includes('zustand'))).toEqual([])
  expect(code).not.toMatch(/three\/(webgpu|tsl)|Each pick draws/)
  expect(bytes).toBeLessThanOrEqual(CEILING)
})
