import { Canvas } from '@react-three/fiber'
import {
  ImageEffect,
  Joint,
  Outline,
  Pickable,
  PickingError,
  PickingLayer,
  PickingProvider,
  blit,
} from 'react-three-pickable'
import { BufferAttribute, BufferGeometry, InstancedMesh, MeshBasicMaterial, PlaneGeometry, Vector4 } from 'three'
import { describe, expect, it, vi } from 'vitest'
import { changedPixels } from '../testing/frame.ts'
import { Card, instancedCards, Tile } from '../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, mount, renderDom } from '../testing/stage.tsx'

const canvas = FLAT_VIEW
const WHOLE = { x: 0, y: 0, width: 200, height: 160 }
const row = instancedCards(
  Array.from({ length: 20 }, (_, at) => [at / 2 - 5, 3, 0]),
  0.4,
)
const scene = (
  <>
    <Tile id="left" position={[-2, 0, 0]} />
    <Tile id="right" position={[2, 0, 0]} />
    <Pickable id="row" indexed>
      <primitive object={row} />
    </Pickable>
    <Outline color="lime" />
    <ImageEffect effect={{ apply: blit }} order={-1} />
  </>
)

/** The id that a pick gives, or the code that it fails with. */
const outcome = (pending) =>
  pending.then(
    (hit) => hit?.id ?? hit,
    (error) => (error instanceof PickingError ? error.code : error),
  )

const event = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, () => setTimeout(resolve), { once: true }))

/** Runs `fault` at the end of the next real click, when its pass has been drawn but not read. */
function duringClick(fault) {
  window.addEventListener('pointerup', fault, { once: true })
}

describe('a lost context', () => {
  it('fails every query, before and during a read, and all comes back when it is restored', async () => {
    const logs = captureLogs()
    const stage = await mount(scene, { canvas, initial: { selection: [{ id: 'left' }, { id: 'row', indices: [3] }] } })
    const { picker } = stage
    const context = stage.three().gl.getContext().getExtension('WEBGL_lose_context')
    const outlined = stage.draw()
    for (let time = 0; time < 2; time++) {
      expect(picker.pickSync(100, 20).index).toBe(10)
      const during = [picker.pick(140, 80), picker.pickRect(WHOLE)]
      const lost = event(stage.canvas, 'webglcontextlost')
      context.loseContext()
      const after = [
        picker.pick(140, 80),
        picker.pick(1, 1),
        picker.pickAll(140, 80),
        picker.pickRect(WHOLE),
        (async () => picker.pickSync(140, 80))(),
      ]
      expect(new Set(await Promise.all([...during, ...after].map(outcome)))).toEqual(new Set(['context-lost']))
      await lost
      stage.three().advance(0)

      const restored = event(stage.canvas, 'webglcontextrestored')
      context.restoreContext()
      await restored
      expect(await outcome(picker.pick(140, 80))).toBe('right')
      expect(changedPixels(outlined, stage.draw())).toEqual([])
    }
    expect(logs).toEqual([])
  })

  it('tells onError of a click, keeps the selection, and repaints on demand by itself', async () => {
    const onError = vi.fn()
    const initial = { selection: [{ id: 'left' }] }
    const stage = await mount(scene, { canvas: { ...canvas, frameloop: 'demand' }, layer: { onError }, initial })
    const context = stage.three().gl.getContext().getExtension('WEBGL_lose_context')
    const isOutlined = () => String(stage.shown().at(39, 80)) === '0,255,0,255'
    await vi.waitUntil(isOutlined, { timeout: 20_000 })
    duringClick(() => context.loseContext())
    await stage.click(140, 80)
    await stage.click(100, 150)
    expect(onError.mock.calls.map(([error]) => error.code)).toEqual(['context-lost', 'context-lost'])
    expect(stage.ids()).toEqual(['left'])
    context.restoreContext()
    await vi.waitUntil(isOutlined, { timeout: 20_000 })
    await stage.click(140, 80)
    expect(stage.ids()).toEqual(['right'])
  })
})

describe('during a read', () => {
  /** Keeps reads pending, as a busy GPU does, until the returned function is called. */
  function holdReads(stage) {
    const gl = stage.three().gl.getContext()
    gl.clientWaitSync = () => gl.TIMEOUT_EXPIRED
    return () => delete gl.clientWaitSync
  }

  it.for([
    ['layer', (stage) => stage.update(scene, { layer: false })],
    ['canvas', (stage) => stage.unmount()],
  ])('the %s unmounts: the pick fails, and so do later ones', async ([, unmount]) => {
    const stage = await mount(scene, { canvas })
    holdReads(stage)
    const pending = [stage.picker.pick(140, 80), stage.picker.pickRect(WHOLE)].map(outcome)
    await unmount(stage)
    expect(await Promise.all(pending)).toEqual(['layer-gone', 'layer-gone'])
    expect(await outcome(stage.picker.pick(140, 80))).toBe('layer-gone')
  })

  it('the object unmounts: the pick names what was there at the call', async () => {
    const stage = await mount(scene, { canvas })
    const release = holdReads(stage)
    const pending = outcome(stage.picker.pick(140, 80))
    await stage.update(<Tile id="other" position={[2, 0, 0]} />)
    release()
    expect([await pending, await outcome(stage.picker.pick(140, 80))]).toEqual(['right', 'other'])
  })

  it('the canvas is resized: the pick is of the view at the call', async () => {
    const stage = await mount(scene, { canvas })
    const release = holdReads(stage)
    const [hit, region] = [stage.picker.pick(140, 80), stage.picker.pickRect({ ...WHOLE, y: 60, width: 100 })]
    stage.container.style.width = '90px'
    await vi.waitUntil(() => stage.canvas.width === 90, { timeout: 20_000 })
    stage.draw()
    release()
    expect([(await hit).id, (await hit).point.x, await region]).toEqual(['right', expect.closeTo(2), [{ id: 'left' }]])
  })
})

it('misses on a canvas of no size, and works again when it has one', async () => {
  const logs = captureLogs()
  const stage = await mount(scene, { canvas, initial: { selection: [{ id: 'left' }] } })
  const before = stage.draw()
  const { gl } = stage.three()
  gl.setSize(0, 0)
  expect([
    await stage.picker.pick(0, 0, { radius: 3 }),
    await stage.picker.pickAll(0, 0),
    await stage.picker.pickRect(WHOLE),
  ]).toEqual([null, [], []])
  stage.three().advance(0)
  gl.setSize(200, 160)
  expect(await outcome(stage.picker.pick(140, 80))).toBe('right')
  expect(changedPixels(before, stage.draw())).toEqual([])
  expect(logs).toEqual([])
})

it('answers 200 picks at once, each with its own result', async () => {
  const stage = await mount(scene, { canvas })
  const columns = Array.from({ length: 200 }, (_, x) => x + 0.5)
  const found = await Promise.all(columns.map((x) => outcome(stage.picker.pick(x, 80))))
  expect(found).toEqual(columns.map((x) => (x > 40 && x < 80 ? 'left' : x > 120 && x < 160 ? 'right' : null)))
})

describe("the app's own code throws", () => {
  it('in a handler: the error is reported, and this click and the next still select', async () => {
    const logs = captureLogs()
    const onError = vi.fn()
    const fail = () => {
      throw new Error('mine')
    }
    const tiles = [-2, 2].map((x) => (
      <Tile key={x} id={`at ${x}`} position={[x, 0, 0]} onPick={fail} onSelect={fail} onDeselect={fail} />
    ))
    const stage = await mount(tiles, { canvas, layer: { onError }, provider: { onSelectionChange: fail } })
    await stage.click(60, 80)
    await stage.click(140, 80)
    expect(stage.ids()).toEqual(['at 2'])
    expect([onError.mock.calls.length, logs.length]).toEqual([4, 3])
  })

  it.for(['onBeforeRender', 'onAfterRender'])('in %s: the pick fails, and the renderer is as it was', async (hook) => {
    const stage = await mount(
      <>
        {scene}
        <Card name="hooked" position={[0, -3, 0]} />
      </>,
      { canvas, initial: { selection: [{ id: 'left' }] } },
    )
    const { gl, scene: root } = stage.three()
    const state = () => [
      gl.getRenderTarget(),
      gl.getViewport(new Vector4()),
      gl.getScissorTest(),
      gl.autoClear,
      gl.sortObjects,
      gl.render,
      gl.clear,
      gl.setRenderTarget,
      gl.shadowMap.autoUpdate,
      gl.info.autoReset,
      { ...gl.debug },
    ]
    const [frame, before] = [stage.draw(), state()]
    const hooked = root.getObjectByName('hooked')
    hooked[hook] = () => {
      throw new Error('mine')
    }
    await expect(stage.picker.pick(140, 80)).rejects.toMatchObject({
      code: 'render-failed',
      cause: { message: 'mine' },
    })
    expect(state()).toEqual(before)
    delete hooked[hook]
    expect(changedPixels(frame, stage.draw())).toEqual([])
    expect(await outcome(stage.picker.pick(140, 80))).toBe('right')
  })
})

describe('odd input', () => {
  it('that draws nothing is neither picked, outlined nor in the way', async () => {
    const logs = captureLogs()
    const geometryOf = (...numbers) =>
      new BufferGeometry().setAttribute('position', new BufferAttribute(new Float32Array(numbers), 3))
    const odd = {
      bare: <mesh />,
      empty: <mesh geometry={geometryOf()} />,
      'no points': <points geometry={geometryOf()} />,
      'no instances': <primitive object={new InstancedMesh(new PlaneGeometry(), new MeshBasicMaterial(), 0)} />,
      'zero scale': <Card scale={0} />,
      'NaN position': <Card position={[NaN, 0, 0]} />,
      nothing: null,
    }
    const stage = await mount(
      <>
        <Tile id="behind" position={[0, 0, -1]} />
        {[null, 'bounds'].flatMap((proxy) =>
          Object.entries(odd).map(([name, content]) => (
            <Pickable key={name + proxy} id={name + proxy} proxy={proxy}>
              {proxy && name === 'no instances' ? null : content}
            </Pickable>
          )),
        )}
        <Outline />
      </>,
      { canvas },
    )
    stage.store.getState().select('behind')
    const frame = stage.draw()
    expect([
      await outcome(stage.picker.pick(100, 80, { radius: 3 })),
      await stage.picker.pickRect(WHOLE, { includeHidden: true }),
    ]).toEqual(['behind', [{ id: 'behind' }]])
    stage.store.getState().select(
      Object.keys(odd).map((name) => name + null),
      'add',
    )
    expect(changedPixels(frame, stage.draw())).toEqual([])
    expect(logs).toEqual([])
  })

  it.for([
    [{ axis: [0, 0, 0] }, /axis of joint "hinge" is zero/],
    [{ limits: [1, -1] }, /limits of joint "hinge".*\[1, -1\]/],
    [{ proxy: 'box' }, /proxy of Pickable "hinge" must be 'bounds' or an Object3D, not box/],
    [{ defaultValue: NaN }, /"hinge" must be a finite number, not NaN/],
  ])('on a joint is an error that names it: %j', async ([props, message]) => {
    captureLogs()
    await expect(mount(<Joint id="hinge" {...props} />)).rejects.toThrow(message)
  })

  it.for(['__proto__', 'constructor', 'toString', ''])('such as the id "%s" is an ordinary id', async (id) => {
    const stage = await mount(
      <>
        <Joint id={id} type="prismatic" axis="x" defaultValue={1}>
          <Card />
        </Joint>
        <Outline color="lime" />
      </>,
      { canvas },
    )
    expect(Object.entries(stage.store.getState().pose)).toEqual([[id, 1]])
    stage.store.getState().setPose(JSON.parse(`{ "${id}": 2 }`))
    await stage.click(155, 80)
    expect([stage.ids(), JSON.stringify(stage.store.getState().pose)]).toEqual([[id], `{"${id}":2}`])
    expect(stage.draw().at(160, 80)).toEqual([0, 255, 0, 255])
  })
})

it('refuses a WebGPURenderer that has no backend, with one error that names the fix', async () => {
  captureLogs()
  const { WebGPURenderer } = await import('three/webgpu')
  const dom = renderDom('width:100px;height:100px')
  dom.render(
    <PickingProvider>
      <Canvas gl={(props) => new WebGPURenderer({ canvas: props.canvas, forceWebGL: true }).init()}>
        <PickingLayer />
        {scene}
      </Canvas>
    </PickingProvider>,
  )
  await vi.waitUntil(() => dom.errors.length > 0, { timeout: 30_000 })
  expect(dom.errors).toMatchObject([
    { code: 'unsupported-renderer', message: expect.stringContaining('<PickingProvider backend={webgpu}>') },
  ])
})
