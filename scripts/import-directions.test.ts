import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { workspaceRoot } from './workspace.mjs'

function lintImport(importer: string, specifier: string): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'pickable-lint-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = join(folder, 'packages/pickable/src', importer)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, `import { value } from '${specifier}'\nconsole.log(value)\n`)
  copyFileSync(join(workspaceRoot, '.oxlintrc.json'), join(folder, '.oxlintrc.json'))
  const oxlint = join(workspaceRoot, 'node_modules/oxlint/bin/oxlint')
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format', 'json'], { cwd: folder, encoding: 'utf8' })
  return JSON.parse(stdout).diagnostics.map((diagnostic) => diagnostic.code)
}

test.each([
  ['core/index.ts', 'react'],
  ['core/store/a.ts', 'zustand'],
  ['core/gl/a.ts', '@react-three/fiber'],
  ['core/picking/a.ts', '../../react/b.ts'],
  ['core/picking/a.ts', '../input/b.ts'],
  ['core/picking/a.ts', '../index.ts'],
  ['core/gl/a.ts', '../picking/b.ts'],
  ['core/culling/a.ts', '../gl/b.ts'],
  ['core/input/a.ts', '../gl/b.ts'],
  ['core/a.ts', './store/b.ts'],
  ['react/a.ts', '../voxels/b.ts'],
  ['react/a.ts', '@pickable/scenes/b.tsx'],
  ['ui/a.ts', '@react-three/fiber'],
])('%s may not import %s', (importer, specifier) => {
  expect(lintImport(importer, specifier)).toEqual(['eslint(no-restricted-imports)'])
})

test.each([
  ['core/index.ts', './store/b.ts'],
  ['core/store/a.ts', 'zustand/vanilla'],
  ['core/store/a.ts', '../errors.ts'],
  ['core/gl/a.ts', '../culling/b.ts'],
  ['core/input/a.ts', '../picking/b.ts'],
  ['core/gl/a.browser.test.tsx', 'react'],
  ['react/a.ts', '../core/gl/b.ts'],
  ['ui/a.ts', '../react/b.ts'],
])('%s may import %s', (importer, specifier) => {
  expect(lintImport(importer, specifier)).toEqual([])
})
