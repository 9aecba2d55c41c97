import { expect, it } from 'vitest'
import { appSource, pageSource, type Staging } from './appSource.ts'
import { codeOnRenderer } from './codeOnRenderer.ts'
import { propsToWrite } from './controls.ts'
import { readSource } from './inlineImports.ts'

const STAGING: Staging = { camera: { position: [1, 2, 3] }, target: [0, 1, 0], defaultSelection: [{ id: "it's" }] }

it('writes the props as they stand', async () => {
  const source = await appSource('OutlinedShapes', STAGING, { color: 'red', width: 4, nested: true, fill: undefined })
  expect(source).toContain('<OutlinedShapes color="red" width={4} nested />')
})

it('leaves out the props that are at their default', () => {
  const argTypes = {
    of: { table: { defaultValue: { summary: "'all'" } } },
    size: { table: { defaultValue: { summary: '1' } } },
  }
  expect(propsToWrite({ args: { of: 'all', size: 2, id: 'a' }, argTypes })).toEqual({ size: 2, id: 'a' })
})

it('writes out the model that an example imports, exactly', async () => {
  const source = await pageSource('RobotViewer', {})
  const written = /^const benchArm = (`[^`]*`)/m.exec(source)[1]
  expect(new Function(`return ${written}`)()).toBe(await readSource('models/bench-arm.urdf'))
})

it('names each package that it imports in its install line', async () => {
  expect(await appSource('PickableModels', STAGING, {})).toContain(
    'npm install ./react-three-pickable-0.2.0.tgz three @react-three/fiber @react-three/drei @pmndrs/assets\n',
  )
})

it("shows fiber's own Canvas where an example has the one that follows the toolbar", async () => {
  const source = await pageSource('SharedSelection', {})
  expect(source).toContain("import { Canvas } from '@react-three/fiber'")
  expect(source).not.toContain("from '.")
})

it('sets the renderer and the backend up for WebGPU only', async () => {
  for (const source of [await appSource('OutlinedShapes', STAGING, {}), await pageSource('MovedCrates', {})]) {
    expect(codeOnRenderer(source, 'webgpu')).toMatch(/backend=\{webgpu\}.*gl=\{createRenderer\}/s)
    expect(codeOnRenderer(source, 'webgpu')).toContain('new WebGPURenderer(props)')
    expect(codeOnRenderer(source, 'fallback')).toContain('forceWebGL: true')
    expect(codeOnRenderer(source, 'webgl')).not.toMatch(/webgpu/i)
  }
})

it('shows the technique before the scenery', async () => {
  const lines = (await pageSource('MovedCrates', {})).split('\n')
  expect(lines.findIndex((line) => / <SelectionGizmo/.test(line))).toBeOneOf([...Array(30).keys()])
})

it('adds a renderer only to code with a Canvas, and imports its class once', async () => {
  const panelOnly = await pageSource('HugeTree', {})
  expect(codeOnRenderer(panelOnly, 'webgpu')).toBe(panelOnly)
  const stars = codeOnRenderer(await appSource('PickableStars', STAGING, {}), 'webgpu')
  expect(stars.match(/^import .*\bWebGPURenderer\b.*/gm)).toEqual(["import { WebGPURenderer } from 'three/webgpu'"])
})
