import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { useFrame, useThree } from '@react-three/fiber'
import { useMemo } from 'react'
import { IdBufferView, Outline, Pickable, PickingLayer } from 'react-three-pickable'
import { NodeImageEffect } from 'react-three-pickable/webgpu'
import { BoxGeometry, InstancedMesh, Matrix4, Mesh, SphereGeometry } from 'three'
import * as TSL from 'three/tsl'
import { MeshBasicNodeMaterial, MeshStandardNodeMaterial, RenderPipeline } from 'three/webgpu'
import { describe, expect, it, vi } from 'vitest'
import { WEBGPU, WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'
import { changedPixels } from '../../testing/frame.ts'
import { randomObjects } from '../../testing/randomObjects.ts'
import { Card, instancedCards, Tile } from '../../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, frames, mount } from '../../testing/stage.tsx'

const { color, Fn, instancedArray, instanceIndex, mrt, normalView, output, pass, positionLocal, time, uniform, vec3 } =
  TSL

const card = (material, props) => (
  <Pickable id="card">
    <mesh material={material} {...props}>
      <planeGeometry args={[2, 2]} />
    </mesh>
  </Pickable>
)

describe.for([WEBGPU, WEBGPU_ON_WEBGL2])('on $name', (backend) => {
  const mounted = (scene, options) => mount(scene, { canvas: FLAT_VIEW, backend, ...options })
  const idAt = async (stage, x) => (await stage.picker.pick(x, 80))?.id

  describe('a pick', () => {
    it("runs none of the app's compute, shadows or per-frame callbacks, and shows the last frame's time", async () => {
      const shift = instancedArray(1, 'vec3')
      const step = Fn(() => void shift.element(instanceIndex).addAssign(vec3(1, 0, 0)))().compute(1)
      const perFrame = vi.fn(() => 0)
      const moved = positionLocal.add(vec3(time, uniform(0).onFrameUpdate(perFrame), 0))
      const material = new MeshStandardNodeMaterial({ positionNode: moved, geometryNode: step, outputNode: output })
      const onBeforeShadow = vi.fn()
      const inHook = Fn(() => void shift.element(instanceIndex).mulAssign(1))().compute(1)
      const onBeforeRender = (renderer) => renderer.compute(inHook)
      const stage = await mounted(
        <>
          <directionalLight position-z={5} castShadow shadow-mapSize={16} />
          {card(material, { castShadow: true, receiveShadow: true, onBeforeShadow, onBeforeRender })}
        </>,
        { canvas: { ...FLAT_VIEW, shadows: 'percentage' } },
      )
      stage.draw(1)
      const { gl } = stage.three()
      const counts = () => [gl.info.compute.calls, onBeforeShadow.mock.calls.length, perFrame.mock.calls.length]
      const before = counts()
      expect(Math.min(...before)).toBeGreaterThan(0)
      // As on a canvas that draws on demand: three's clock runs on, though nothing is drawn.
      gl.updateFrame(2)
      expect([await idAt(stage, 120), await idAt(stage, 160)]).toEqual(['card', undefined])
      expect(counts()).toEqual(before)
      expect(stage.draw().at(160, 80)[3]).toBe(255)
    })

    it("shows the time of a render that the app makes outside fiber's loop", async () => {
      const stage = await mounted(
        card(new MeshBasicNodeMaterial({ positionNode: positionLocal.add(vec3(time, 0, 0)) })),
      )
      stage.draw()
      const { gl, scene, camera } = stage.three()
      gl.updateFrame(3)
      gl.render(scene, camera)
      expect([await idAt(stage, 100), await idAt(stage, 160)]).toEqual([undefined, 'card'])
    })

    it('leaves the renderer as the app set it', async () => {
      const stage = await mounted(<Tile id="tile" />)
      const { gl } = stage.three()
      const own = vi.fn((...call) => gl.renderObject(...call))
      const frame = stage.draw()
      gl.setRenderObjectFunction(own)
      const state = () => {
        const { autoClear, autoClearColor, toneMapping, outputColorSpace, debug, info } = gl
        const drawing = [gl.getRenderTarget(), gl.getMRT(), gl.getRenderObjectFunction(), debug.onNodeBuilderCreated]
        return [autoClear, autoClearColor, toneMapping, outputColorSpace, info.render.drawCalls, ...drawing]
      }
      const before = state()
      const picking = idAt(stage, 100)
      expect(state()).toEqual(before)
      expect([await picking, own.mock.calls.length]).toEqual(['tile', 0])
      expect(changedPixels(frame, stage.draw())).toEqual([])
    })

    it('fails when a hook throws, and the next frame and pick are whole', async () => {
      const hook = vi.fn()
      const stage = await mounted(card(new MeshBasicNodeMaterial(), { onBeforeRender: hook }))
      const frame = stage.draw()
      hook.mockImplementationOnce(() => {
        throw new Error('broken')
      })
      await expect(stage.picker.pick(100, 80)).rejects.toMatchObject({ code: 'render-failed' })
      expect([changedPixels(frame, stage.draw()), await idAt(stage, 100)]).toEqual([[], 'card'])
    })

    it('needs no target larger than 64 x 64, and no shader that was not built ahead', async () => {
      const stage = await mounted(card(new MeshStandardNodeMaterial({ colorNode: color('red') })), {
        width: 600,
        height: 400,
      })
      const { gl } = stage.three()
      stage.draw()
      const visible = gl.info.memory.programs
      const draws = vi.spyOn(gl.info, 'update')
      await vi.waitUntil(() => gl.info.memory.programs > visible, { timeout: 20_000 })
      expect(
        draws.mock.calls.filter(([, vertices]) => vertices === 0),
        'empty draws',
      ).toEqual([])
      const built = vi.fn()
      gl.debug.onNodeBuilderCreated = built
      const bound = vi.spyOn(gl, 'setRenderTarget')
      expect((await stage.picker.pick(300, 200, { radius: 12 })).id).toBe('card')
      expect(Math.max(...bound.mock.calls.flatMap(([target]) => [target?.width ?? 0, target?.height ?? 0]))).toBe(64)
      expect(built).not.toHaveBeenCalled()
    })
  })

  it('picks and outlines beside a render pipeline with several outputs', async () => {
    const logs = captureLogs()
    function Pipeline() {
      const { gl, scene, camera } = useThree()
      const pipeline = useMemo(() => {
        const scenePass = pass(scene, camera).setMRT(mrt({ output, normal: normalView }))
        return new RenderPipeline(gl, scenePass.getTextureNode('output').bgra)
      }, [gl, scene, camera])
      useFrame(() => pipeline.render(), 1)
    }
    const stage = await mounted(
      <>
        <Tile id="tile" />
        <Card color="black" size={[2, 4]} position={[1, 0, 1]} />
        <Pipeline />
        <Outline color="#00ff00" width={4} />
      </>,
    )
    stage.draw()
    await stage.click(90, 80)
    const frame = stage.draw()
    expect([90, 78, 122].map((x) => frame.at(x, 80).join())).toEqual(['0,0,255,255', '0,255,0,255', '0,89,0,255'])
    expect([stage.ids(), logs]).toEqual([['tile'], []])
  })

  describe('culling', () => {
    const submitted = async (stage, ...spot) => {
      const { info } = stage.three().gl
      info.autoReset = false
      info.reset()
      const picking = stage.picker.pick(...spot)
      const { drawCalls, triangles, points } = info.render
      return { drawCalls, primitives: triangles + points, hit: await picking }
    }

    it('drops node materials that leave their vertices alone, and no others', async () => {
      const geometry = new BoxGeometry(0.4, 0.4, 0.4)
      const grid = (material) =>
        Array.from({ length: 100 }, (_, at) => (
          <Pickable key={at} id={String(at)} position={[(at % 10) * 0.7 - 3.5, Math.floor(at / 10) * 0.7 - 3.5, 0]}>
            <mesh geometry={geometry} material={material} />
          </Pickable>
        ))
      const stage = await mounted(grid(new MeshStandardNodeMaterial({ colorNode: normalView })))
      const still = await submitted(stage, 100, 80)
      expect([still.hit.id, still.drawCalls < 4]).toEqual(['55', true])
      await stage.update(grid(new MeshBasicNodeMaterial({ positionNode: positionLocal.add(vec3(1.4, 0, 0)) })))
      expect((await submitted(stage, 100, 80)).hit.id).toBe('53')
    })

    it('draws a small part of a large mesh, and of many instances unless their nodes tell them apart', async () => {
      const ball = new Mesh(new SphereGeometry(1, 96, 96), new MeshBasicNodeMaterial({ colorNode: normalView }))
      const row = (y, nodes) => {
        const mesh = new InstancedMesh(new BoxGeometry(0.1, 1, 0.1), new MeshBasicNodeMaterial(nodes), 500)
        for (let at = 0; at < 500; at++) mesh.setMatrixAt(at, new Matrix4().setPosition(at / 10 - 25, y, 0))
        return mesh
      }
      const objects = [ball, row(2.5, { colorNode: normalView }), row(-2.5, { maskNode: instanceIndex.equal(250) })]
      const stage = await mounted(
        objects.map((object, at) => (
          <Pickable key={at} id={String(at)} indexed>
            <primitive object={object} />
          </Pickable>
        )),
      )
      stage.draw()
      for (const y of [30, 130]) await stage.picker.pick(100, y)
      const [mesh, alike, masked] = [
        await submitted(stage, 105, 85),
        await submitted(stage, 100, 30),
        await submitted(stage, 100, 130),
      ]
      expect([mesh.hit.id, alike.hit.index, masked.hit.index]).toEqual(['0', 250, 250])
      expect(Math.max(mesh.primitives, alike.primitives)).toBeLessThan(200)
      expect(await stage.picker.pick(110, 130)).toBeNull()
    })

    it.for(['points', 'segments', 'instances', 'batch', 'skin'])('changes no pick: %s', async (name) => {
      const { object, edit } = randomObjects(seededRandom(7)).makers[name]()
      const stage = await mounted(
        <Pickable id="all" indexed>
          <primitive object={object} />
        </Pickable>,
        { canvas: { camera: { position: [0, 0, 12], fov: 50 } } },
      )
      // This lasso holds the same pixels, but its empty spurs span the view, for which everything is drawn.
      const sliver = (x, y) => [
        [x, y],
        [x + 3, y],
        [x + 3, y + 3],
        [x, y + 3],
        [x, y],
        [x, 0],
        [0, 0],
        [0, 160],
        [200, 160],
        [0, 160],
        [0, 0],
        [x, 0],
      ]
      let found = 0
      for (let round = 0; round < 2; round++) {
        for (const [x, y] of [
          [100, 80],
          [90, 70],
          [108, 88],
        ]) {
          const culled = await stage.picker.pickRect({ x, y, width: 3, height: 3 })
          expect(culled).toEqual(await stage.picker.pickLasso(sliver(x, y)))
          found += culled.length
        }
        edit()
      }
      expect(found).toBeGreaterThan(0)
    })
  })

  it('gives context-lost once the device has gone, and keeps the selection', async () => {
    captureLogs()
    const onError = vi.fn()
    const stage = await mounted(
      <>
        <Tile id="tile" />
        <Outline />
      </>,
      { layer: { onError } },
    )
    await stage.click(100, 80)
    stage.draw()
    const { device, gl } = stage.three().gl.backend
    const inFlight = stage.picker.pick(100, 80)
    if (device) device.destroy()
    else gl.getExtension('WEBGL_lose_context').loseContext()
    await expect(inFlight).rejects.toMatchObject({ code: 'context-lost' })
    await expect(stage.picker.pickAll(100, 80)).rejects.toMatchObject({ code: 'context-lost' })
    await frames(2)
    await stage.click(10, 10)
    expect([stage.ids(), onError.mock.calls.map(([{ code }]) => code)]).toEqual([['tile'], ['context-lost']])
  })

  it('leaks nothing in 200 cycles of mounting, picking, outlining and unmounting', { timeout: 300_000 }, async () => {
    const logs = captureLogs()
    const cards = instancedCards(Array.from({ length: 20 }, (_, at) => [at * 3 - 30, 0, 0]))
    const effect = { setup: (image) => image.bgra }
    // The app's own objects stay, so that whatever is left over is ours.
    const scene = (extras) => (
      <>
        <Pickable id="cards" indexed>
          <primitive object={cards} />
        </Pickable>
        <Tile id="boxed" proxy="bounds" position-y={2} />
        {extras}
      </>
    )
    const selection = [{ id: 'cards', indices: [10] }]
    const stage = await mounted(scene(null), { layer: false, initial: { selection }, width: 64, height: 64 })
    const { gl } = stage.three()
    const held = () => ({
      ...gl.info.memory,
      renderObjects: gl._objects._renderObjects.size,
      builds: gl._nodes.nodeBuilderCache.size,
      pipelines: gl._pipelines.caches.size,
      listeners: [cards, cards.geometry, cards.material].map((one) => one._listeners?.dispose?.length),
    })
    stage.draw()
    let afterFirst
    for (let cycle = 0; cycle < 200; cycle++) {
      const paints = cycle % 20 === 0
      await stage.update(
        scene(
          <>
            <PickingLayer />
            {paints && <Outline />}
            {paints && <NodeImageEffect effect={effect} />}
            {paints && <IdBufferView />}
          </>,
        ),
      )
      stage.draw()
      expect((await stage.picker.pick(32, paints ? 2 : 32)).id).toBe(paints ? 'boxed' : 'cards')
      await stage.update(scene(null))
      if (cycle === 1) afterFirst = held()
    }
    expect([held(), logs]).toEqual([afterFirst, []])
  })
})
