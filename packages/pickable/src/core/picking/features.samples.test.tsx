import { Outline, Pickable } from 'react-three-pickable'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { expect, it } from 'vitest'
import { WEBGL, WEBGPU, WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'
import { changedPixels } from '../../testing/frame.ts'
import { captureLogs, FLAT_VIEW, mount } from '../../testing/stage.tsx'

const BACKENDS = [WEBGL, WEBGPU, WEBGPU_ON_WEBGL2]
const load = (name) => new GLTFLoader().loadAsync(`/samples/features/${name}.gltf`)

/** The red of an unfiltered RGBA PNG of one data chunk, by uv. Its alpha is 0, so no canvas could give that. */
async function redOf(uri) {
  const png = new DataView(await (await fetch(uri)).arrayBuffer())
  const [width, height, length] = [16, 20, 33].map((at) => png.getUint32(at))
  const inflated = new Blob([png.buffer.slice(41, 41 + length)])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
  const rows = new Uint8Array(await new Response(inflated).arrayBuffer())
  return (u, v) => rows[Math.floor(v * height) * (width * 4 + 1) + 1 + Math.floor(u * width) * 4]
}

/** Both models are the unit square, which is shown 120 pixels wide. */
async function show(backend, scene, indexBy) {
  const stage = await mount(
    <>
      <Pickable id="model" indexed indexBy={indexBy} scale={6} position={[-3, -3, 0]}>
        <primitive object={scene} />
      </Pickable>
      <Outline color="blue" width={2} />
    </>,
    { backend, canvas: FLAT_VIEW, width: 120, height: 120 },
  )
  return Object.assign(stage, { pickAt: (x, y) => stage.picker.pick(x * 120, (1 - y) * 120, { surface: true }) })
}

it.for(BACKENDS)('selects the features of an attribute, on $name', async (backend) => {
  const logs = captureLogs()
  const { scene } = await load('FeatureIdAttribute')
  const { position, _feature_id_0: ids } = scene.children[0].geometry.attributes
  const stage = await show(backend, scene, { attribute: '_feature_id_0' })
  const before = stage.draw()
  // Each feature is a square of four vertices.
  for (let first = 0; first < position.count; first += 4) {
    const corners = [0, 1, 2, 3].map((at) => [position.getX(first + at), position.getY(first + at)])
    const [x, y] = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis] / 4, 0))
    const hit = await stage.pickAt(x, y)
    expect(hit.index).toBe(ids.getX(first))
    stage.store.getState().select(hit)
    const line = changedPixels(before, stage.draw())
    expect([
      line.length > 100,
      line.every(([column, row]) => Math.max(Math.abs(column - x * 120), Math.abs(row - (1 - y) * 120)) < 32),
    ]).toEqual([true, true])
  }
  expect(await stage.picker.pickRect({ x: 0, y: 0, width: 120, height: 120 }, { includeHidden: true })).toEqual([
    { id: 'model', indices: [0, 1, 2, 3] },
  ])
  expect(logs).toEqual([])
})

it.for(BACKENDS)('selects the features of a texture, on $name', async (backend) => {
  const logs = captureLogs()
  const { scene, parser } = await load('FeatureIdTexture')
  const [
    {
      texture: { index, channels },
    },
  ] = parser.json.meshes[0].primitives[0].extensions.EXT_mesh_features.featureIds
  const texture = await parser.getDependency('texture', index)
  const idAt = await redOf(parser.json.images[index].uri)
  const stage = await show(backend, scene, { texture, channels })
  const found = new Set()
  for (let at = 0; at < 25; at++) {
    const hit = await stage.pickAt(((at % 5) * 24 + 14.5) / 120, (Math.floor(at / 5) * 24 + 14.5) / 120)
    const { x, y } = hit.surface.uv
    expect(hit.index).toBe(idAt(x, y))
    found.add(hit.index)
  }
  expect(found.size).toBeGreaterThanOrEqual(4)
  const { select } = stage.store.getState()
  select('model')
  select({ id: 'model', indices: [1] }, 'toggle')
  expect(stage.store.getState().selection[0].indices).toEqual(
    [...found].filter((one) => one !== 1).toSorted((a, b) => a - b),
  )
  expect(logs).toEqual([])
})
