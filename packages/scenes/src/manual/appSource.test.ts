import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { workspaceRoot } from '../../../../scripts/workspace.mjs'
import { appSource, pageSource, type Staging } from './appSource.ts'
import { readSource } from './inlineImports.ts'

const STAGING: Staging = { camera: { position: [1, 2, 3] }, target: [0, 1, 0], defaultSelection: [{ id: "it's" }] }
const REQUIRED_PROPS: Record<string, object> = {
  SphereCloud: { count: 30 },
  PickableStars: { speed: 1 },
  TwoLamps: { name: 'a "b"' },
}
const ON_WEBGPU = ['NodeEffects', 'PickableStars']

it('writes the props as they stand', async () => {
  const source = await appSource('OutlinedShapes', STAGING, { color: 'red', width: 4, nested: true, fill: undefined })
  expect(source).toContain('<OutlinedShapes color="red" width={4} nested />')
})

it('leaves an example with its own Canvas as it is written', async () => {
  expect(await pageSource('OutlinedKind', {})).toContain(await readSource('examples/OutlinedKind.tsx'))
})

it("shows fiber's own Canvas where an example has the one that follows the toolbar", async () => {
  const source = await pageSource('SharedSelection', {})
  expect(source).toContain("import { Canvas } from '@react-three/fiber'")
  expect(source).not.toContain("from '.")
})

it('sets the renderer and the backend up for WebGPU only', async () => {
  expect(await appSource('OutlinedShapes', STAGING, {}, true)).toMatch(/backend=\{webgpu\}.*\n.*gl=\{createRenderer\}/)
  expect(await appSource('OutlinedShapes', STAGING, {})).not.toMatch(/webgpu/i)
})

it('gives each scene as one file that compiles by itself', async () => {
  const cache = join(workspaceRoot, 'node_modules/.cache')
  mkdirSync(cache, { recursive: true })
  const folder = mkdtempSync(join(cache, 'examples-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))

  const files: string[] = []
  for (const file of readdirSync(new URL('../examples', import.meta.url))) {
    const name = file.replace('.tsx', '')
    if ((await readSource(`examples/${file}`)).includes('<PickingProvider')) continue
    writeFileSync(
      join(folder, file),
      await appSource(name, STAGING, REQUIRED_PROPS[name] ?? {}, ON_WEBGPU.includes(name)),
    )
    files.push(file)
  }
  const config = { extends: join(workspaceRoot, 'tsconfig.json'), files, include: [] }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config))

  const tsc = join(workspaceRoot, 'node_modules/typescript/bin/tsc')
  const { stdout, status } = spawnSync(process.execPath, [tsc, '-p', folder], { encoding: 'utf8' })
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 })
})
