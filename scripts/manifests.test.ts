import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { libraryRoot, readManifest, toolsRoot, workspaceRoot } from './workspace.mjs'

const root = readManifest(workspaceRoot)
const library = readManifest(libraryRoot)

describe('the root manifest, which npm installs from a git URL, mirrors the library', () => {
  test.each([
    'name',
    'version',
    'license',
    'type',
    'sideEffects',
    'dependencies',
    'peerDependencies',
    'peerDependenciesMeta',
  ])('%s', (field) => {
    expect(root[field]).toEqual(library[field])
  })

  test('exports and files', () => {
    const fromRoot = JSON.stringify(library.exports).replaceAll('"./dist/', '"./packages/pickable/dist/')
    expect(root.exports).toEqual(JSON.parse(fromRoot))
    expect(root.files).toEqual(library.files.map((path) => `packages/pickable/${path}`))
  })
})

test('each peer range starts at the version that the oldest suite runs against', () => {
  const floors = Object.entries(library.peerDependencies).map(([name, range]) => [name, range.match(/\d\S*/)[0]])
  expect(Object.fromEntries(floors)).toEqual(readManifest(join(workspaceRoot, 'packages/oldest')).devDependencies)
})

test.each(['@react-three/drei', '@react-three/fiber'])(
  '%s may be the pre-release that the fiber-next suite runs',
  (name) => {
    const pinned = readManifest(join(workspaceRoot, 'packages/fiber-next')).devDependencies[name]
    expect(library.peerDependencies[name].split(' || ')).toContain(`^${pinned}`)
  },
)

test('the root has only what builds the library, since an install from a git URL fetches it all', () => {
  const builds = (name) => name === 'typescript' || name.replace('@types/', '') in library.peerDependencies
  const others = Object.keys(root.devDependencies).filter((name) => !builds(name))
  expect(others, 'Move these to packages/tools/package.json').toEqual([])
})

// pnpm chooses which version to hoist, and packages/oldest has another drei.
test.each(Object.keys(readManifest(toolsRoot).devDependencies))('the root reaches the %s of packages/tools', (name) => {
  const installedFor = (folder) => realpathSync(join(folder, 'node_modules', name))
  expect(installedFor(workspaceRoot)).toBe(installedFor(toolsRoot))
})
