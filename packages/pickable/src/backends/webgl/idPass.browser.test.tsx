import { Outline, Pickable } from 'react-three-pickable'
import { Color, InstancedMesh, Matrix4, MeshBasicMaterial, PlaneGeometry, Vector4, WebGLRenderTarget } from 'three'
import { expect, it, vi } from 'vitest'
import { changedPixels } from '../../testing/frame.ts'
import { Card, Tile } from '../../testing/shapes.tsx'
import { FLAT_VIEW, mount } from '../../testing/stage.tsx'
import { internalsOf } from '../../core/store/store.ts'

const hostile = { ...FLAT_VIEW, flat: false, gl: { antialias: true } }
const weather = (
  <>
    <color attach="background" args={['white']} />
    <fog attach="fog" args={['pink', 1, 60]} />
  </>
)

it.each([255, 65_535, 2 ** 24 - 1])('keeps the ids round %i apart through tone mapping, fog and MSAA', async (id) => {
  const stage = await mount(weather, { canvas: hostile, layer: { radius: 0 } })
  internalsOf(stage.store).registry.lastNumericId = id - 1
  await stage.update(
    <>
      {weather}
      <group rotation-z={0.3}>
        <Tile id="low" position-x={-1} />
        <Tile id="high" position-x={1} />
      </group>
      <Tile id="third" position-x={4} />
      <Outline color="blue" />
    </>,
  )
  expect(['low', 'high'].map((name) => internalsOf(stage.store).registry.get(name).numericId)).toEqual([id, id + 1])
  stage.draw()
  await stage.click(85, 85)
  await stage.click(115, 75, 'Shift')
  expect(stage.ids()).toEqual(['low', 'high'])
  expect(stage.draw().at(100, 80), 'the seam between the two').toEqual([0, 0, 255, 255])
  const across = new Set()
  for (let y = 70; y < 90; y += 3) for (let x = 92; x < 108; x += 0.5) across.add(stage.picker.pickSync(x, y)?.id)
  expect([...across]).toEqual(['low', 'high'])
  await stage.click(5, 5)
  expect(stage.ids()).toEqual([])
})

it('tells apart 300 objects that share a material and all lie under the pointer', async () => {
  const material = new MeshBasicMaterial()
  const geometry = new PlaneGeometry(2, 2)
  const stack = (front) =>
    Array.from({ length: 300 }, (_, at) => (
      <Pickable key={at} id={`card ${at}`} position-z={at === front ? 1 : 0}>
        <mesh geometry={geometry} material={material} />
      </Pickable>
    ))
  const stage = await mount(null, { canvas: hostile })
  for (const front of [0, 254, 255, 256, 299]) {
    await stage.update(stack(front))
    await stage.click(100, 80)
    expect(stage.ids()).toEqual([`card ${front}`])
  }
})

it('finds each corner of a rectangle from every pixel round it', async () => {
  const sheet = (
    <Pickable id="sheet">
      <mesh>
        <planeGeometry args={[6, 4]} />
      </mesh>
    </Pickable>
  )
  const stage = await mount(sheet, { canvas: FLAT_VIEW })
  const near = (...edges) => edges.flatMap((edge) => [-1.5, -0.5, 0.5, 1.5].map((step) => edge + step))
  for (const x of near(40, 160)) {
    for (const y of near(40, 120)) {
      const isInside = x > 40 && x < 160 && y > 40 && y < 120
      const found = [0, 8].map((radius) => !!stage.picker.pickSync(x, y, { radius }))
      expect(found, `${x}, ${y}`).toEqual([isInside, true])
    }
  }
})

it('keeps the indices round 255/256 and 65,535/65,536 apart', async () => {
  const mesh = new InstancedMesh(new PlaneGeometry(2, 2), new MeshBasicMaterial(), 65_537)
  mesh.instanceMatrix.array.fill(0)
  const shown = [255, 256, 65_535, 65_536]
  shown.forEach((index, at) => mesh.setMatrixAt(index, new Matrix4().setPosition(at * 2 - 3, 0, 0)))
  const stage = await mount(
    <Pickable id="many" indexed>
      {weather}
      <primitive object={mesh} />
    </Pickable>,
    { canvas: hostile },
  )
  for (const at of shown.keys()) await stage.click(40 + at * 40, 80, 'Shift')
  expect(stage.store.getState().selection).toEqual([{ id: 'many', indices: shown, activeIndex: 65_536 }])
})

it('leaves the frame and the renderer as they were', async () => {
  const stage = await mount(
    <>
      {weather}
      <Tile id="tile" />
    </>,
    { canvas: hostile },
  )
  const before = stage.draw()
  const { gl: renderer } = stage.three()
  const gl = renderer.getContext()
  const target = new WebGLRenderTarget(8, 8)
  renderer.setViewport(1, 2, 30, 40)
  renderer.setScissor(3, 4, 50, 60)
  renderer.setScissorTest(true)
  renderer.setRenderTarget(target)
  renderer.setClearColor('teal', 0.5)
  renderer.shadowMap.needsUpdate = true
  const state = () => ({
    target: renderer.getRenderTarget() === target,
    boxes: [renderer.getViewport(new Vector4()), renderer.getScissor(new Vector4()), renderer.getScissorTest()],
    clear: [renderer.getClearColor(new Color()), renderer.getClearAlpha(), renderer.autoClear, renderer.sortObjects],
    shadows: [renderer.shadowMap.autoUpdate, renderer.shadowMap.needsUpdate],
    statistics: [renderer.info.autoReset, renderer.info.render.calls, renderer.info.render.triangles],
    debug: { ...renderer.debug },
    context: [gl.VIEWPORT, gl.SCISSOR_TEST, gl.COLOR_CLEAR_VALUE, gl.PIXEL_PACK_BUFFER_BINDING].map((name) =>
      gl.getParameter(name),
    ),
  })
  const found = state()
  const pending = stage.picker.pick(100, 80)
  expect(state()).toEqual(found)
  expect([stage.picker.pickSync(100, 80).id, (await pending).id]).toEqual(['tile', 'tile'])
  expect(state()).toEqual(found)
  expect(changedPixels(before, stage.shown())).toEqual([])
})

it('draws only what may be under the pointer, and reads through a buffer and a fence', async () => {
  const tiles = Array.from({ length: 80 }, (_, at) => (
    <Tile key={at} id={String(at)} size={[0.8, 0.8]} position={[(at % 10) - 4.5, Math.floor(at / 10) - 3.5, 0]} />
  ))
  const stage = await mount(
    <>
      {tiles}
      <Card position-z={60} />
    </>,
    { canvas: FLAT_VIEW },
  )
  stage.draw()
  const gl = stage.three().gl.getContext()
  const [draws, reads, fences] = ['drawElements', 'readPixels', 'fenceSync'].map((name) => vi.spyOn(gl, name))
  await stage.click(110, 70)
  expect(stage.ids()).toEqual(['45'])
  expect([draws.mock.calls.length, fences.mock.calls.length]).toEqual([1, 1])
  expect(reads.mock.calls).toEqual([
    [expect.any(Number), expect.any(Number), 7, 7, gl.RGBA_INTEGER, gl.UNSIGNED_INT, 0],
  ])
})
