import { mkdtempSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { compileLibrary } from './library/compile.mjs'
import { libraryRoot } from './workspace.mjs'

const DIST = mkdtempSync(join(libraryRoot, '.compact-dist-'))
const MAIN_ENTRY = join(DIST, 'index.js')
const PEERS = /^(react|react-dom|three|@react-three\/\w+)(\/|$)/

beforeAll(() => compileLibrary(DIST), 180_000)
afterAll(() => rmSync(DIST, { recursive: true, force: true }))

/** What an app that imports these names ships: at first load, which is the entry and all that it imports, and on demand. */
async function shipped(names) {
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    // Vite takes it from the process, where vitest has set it to 'test'.
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [
      {
        name: 'app',
        resolveId: (id) => (id === 'app' ? '\0app' : null),
        load: (id) => (id === '\0app' ? `export ${names} from ${JSON.stringify(MAIN_ENTRY)}` : null),
      },
    ],
    build: {
      write: false,
      // As in an app, the chunks that are loaded on demand may import from the entry.
      rolldownOptions: { input: 'app', external: PEERS, preserveEntrySignatures: 'allow-extension' },
    },
  })
  const first = new Set(output.filter(({ isEntry }) => isEntry))
  for (const { imports } of first) for (const chunk of output) if (imports.includes(chunk.fileName)) first.add(chunk)
  return { ...measured([...first]), onDemand: measured(output.filter((chunk) => !first.has(chunk))) }
}

function measured(chunks) {
  return {
    chunks,
    bytes: chunks.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0),
    files: chunks.flatMap(({ modules }) => Object.keys(modules).filter((file) => modules[file].renderedLength > 0)),
    code: chunks.map(({ code }) => code).join('\n'),
  }
}

const inFolders = (files, ...folders) => files.filter((file) => folders.some((folder) => file.includes(`/${folder}/`)))

it('provider, layer and Pickable are at most 40 kB, minified and gzipped, and draw nothing over the frame', async () => {
  const { bytes, files } = await shipped('{ PickingProvider, PickingLayer, Pickable, useSelection }')
  expect(files.some((file) => file.endsWith('idPass/IdPass.js'))).toBe(true)
  expect(inFolders(files, 'joints', 'highlight', 'outline', 'effects', 'debug')).toEqual([])
  expect(bytes).toBeLessThanOrEqual(40_000)
})

it('what a plain click on a plain scene has no use for is loaded on demand', async () => {
  const { onDemand } = await shipped('{ PickingProvider, PickingLayer, Pickable, useSelection }')
  const filesOf = (name) =>
    measured(onDemand.chunks.filter((chunk) => chunk.name === name))
      .files.map((file) => basename(file, '.js'))
      .toSorted()
  const bytesOf = (...names) => measured(onDemand.chunks.filter(({ name }) => names.includes(name))).bytes
  // The gestures and the extension share findInside, and hover shares steps with both.
  expect(onDemand.chunks.map(({ name }) => name).toSorted()).toEqual([
    'exactEvents',
    'extension',
    'findInside',
    'gestures',
    'hover',
    'searches',
    'steps',
  ])
  expect(filesOf('gestures')).toEqual([
    'Cycle',
    'PickableDrag',
    'Region',
    'RubberBand',
    'appDrags',
    'cameraOf',
    'gestures',
    'pressPickable',
  ])
  expect(filesOf('hover')).toEqual(['Hover', 'HoverEvents', 'HoverTile', 'hover'])
  expect(filesOf('findInside')).toEqual(['HitSet', 'area', 'findInside', 'omission'])
  expect(filesOf('steps')).toEqual(['steps'])
  expect(filesOf('exactEvents')).toEqual(['LatestHit', 'exactEvents', 'intersections'])
  expect(filesOf('searches')).toEqual(['buildClusters', 'searches'])
  expect(filesOf('extension')).toEqual(expect.arrayContaining(['Proxies', 'surface', 'snap', 'findInRegion', 'spark']))
  expect(bytesOf('gestures', 'findInside', 'steps')).toBeLessThanOrEqual(5300)
  expect(bytesOf('hover', 'steps')).toBeLessThanOrEqual(3000)
  expect(bytesOf('exactEvents')).toBeLessThanOrEqual(1700)
  expect(bytesOf('searches')).toBeLessThanOrEqual(1500)
  expect(bytesOf('extension')).toBeLessThanOrEqual(23_000)
})

it('with Outline they are at most 46 kB, and still without the effect chain', async () => {
  const { bytes, files } = await shipped('{ PickingProvider, PickingLayer, Pickable, Outline, useSelection }')
  expect(inFolders(files, 'outline').length).toBeGreaterThan(0)
  expect(inFolders(files, 'joints', 'effects', 'debug')).toEqual([])
  expect(bytes).toBeLessThanOrEqual(46_000)
})

it('the main entry ships no package but zustand, no warning for developers, and no comment in a shader', async () => {
  const { onDemand, ...first } = await shipped('*')
  const [files, code] = [[...first.files, ...onDemand.files], first.code + onDemand.code]
  expect(files.some((file) => file.endsWith('joints/ik.js'))).toBe(true)
  expect(files.filter((file) => file.includes('node_modules') && !file.includes('zustand'))).toEqual([])
  expect(code).not.toMatch(/three\/(webgpu|tsl)/)
  expect(code).toContain('gl_Position')
  expect(code).not.toContain('Each pick draws')
  expect(code.match(/\s\/\/ .*/g)).toBeNull()
})
