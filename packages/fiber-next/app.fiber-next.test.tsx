import { Hud, OrthographicCamera } from '@react-three/drei'
import * as main from '@react-three/fiber'
import * as webgpuOnly from '@react-three/fiber/webgpu'
import { createPickingStore, Outline, PickingLayer, PickingProvider } from 'react-three-pickable'
import { webgpu } from 'react-three-pickable/webgpu'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { GestureQueue } from '../pickable/src/core/input/GestureQueue.ts'
import { internalsOf } from '../pickable/src/core/store/store.ts'
import { outlineFaults } from '../pickable/src/testing/dilation.ts'
import { copyFrame } from '../pickable/src/testing/frame.ts'
import { Card, Tile } from '../pickable/src/testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, frames, renderDom, UNIT } from '../pickable/src/testing/stage.tsx'

const BLUE = [0, 0, 255, 255]
const [LEFT, RIGHT] = [
  [60, 80],
  [140, 80],
]
const until = (read) => expect.poll(read, { timeout: 30_000 })

// Each entry point is a whole copy of fiber, and the library imports only the main one.
describe.each([
  ['@react-three/fiber', main],
  ['@react-three/fiber/webgpu', webgpuOnly],
])('<Canvas renderer> from %s', (_, { Canvas, getScheduler }) => {
  async function start(children, layer = {}) {
    const logs = captureLogs()
    const store = createPickingStore()
    const dom = renderDom('width:200px;height:160px')
    let get
    dom.render(
      <PickingProvider backend={webgpu} store={store}>
        <Canvas renderer dpr={1} {...FLAT_VIEW} onCreated={(state) => (get = state.get)}>
          <PickingLayer {...layer} />
          {children}
        </Canvas>
      </PickingProvider>,
    )
    await until(() => get).toBeDefined()
    await frames(2)
    const { renderer } = get()
    expect(renderer.backend.isWebGPUBackend).toBe(true)
    onTestFinished(() => expect([...logs, ...dom.errors]).toEqual([]))
    return {
      store,
      ids: () => store.getState().selection.map(({ id }) => id),
      settle: () => internalsOf(store).service(GestureQueue).tail,
      draw() {
        getScheduler().step()
        return copyFrame(renderer.domElement)
      },
    }
  }

  it('hovers, selects and outlines', async () => {
    const { store, ids, draw } = await start(
      <>
        <Tile id="left" position-x={-2} />
        <Tile id="right" position-x={2} color="lime" />
        <Outline color="blue" width={4} />
      </>,
      { hover: true },
    )
    const before = draw()
    await commands.mouse([['move', ...RIGHT]])
    await until(() => store.getState().hovered?.id).toBe('right')
    await commands.mouse([['click', ...LEFT]])
    await until(ids).toEqual(['left'])
    await commands.mouse([['move', 100, 10]])
    await until(() => store.getState().hovered).toBeNull()
    const inside = (x, y) => x < 100 && before.at(x, y)[3] > 127
    await until(() => outlineFaults({ before, after: draw(), inside, width: 4, color: BLUE })).toEqual([])
  })

  it('picks what is in a Hud before what is behind it', async () => {
    const { ids } = await start(
      <>
        <Tile id="behind" size={[8, 2]} />
        <Hud>
          <OrthographicCamera makeDefault zoom={UNIT} position-z={50} />
          <Tile id="hud" position={[2, 0, -5]} />
        </Hud>
      </>,
    )
    await commands.mouse([['click', ...RIGHT]])
    await until(ids).toEqual(['hud'])
    await commands.mouse([['click', ...LEFT]])
    await until(ids).toEqual(['behind'])
  })

  it('does not select with a press on a control in a Hud', async () => {
    const onClick = vi.fn()
    const { store, ids, settle } = await start(
      <>
        <Tile id="left" position-x={-2} />
        <Hud>
          <OrthographicCamera makeDefault zoom={UNIT} position-z={50} />
          <Card position-x={2} onClick={onClick} />
        </Hud>
      </>,
    )
    store.getState().select('left')
    await commands.mouse([['click', ...RIGHT]])
    await settle()
    expect(onClick).toHaveBeenCalledOnce()
    expect(ids()).toEqual(['left'])
  })

  it("gives exact hits to fiber's own handlers", async () => {
    const [onPointerOver, onClick] = [vi.fn(), vi.fn()]
    const card = <Card position-x={2} raycast={() => {}} onPointerOver={onPointerOver} onClick={onClick} />
    const { settle } = await start(card, { exactEvents: true })
    await commands.mouse([['move', ...RIGHT]])
    await until(() => onPointerOver.mock.calls.length).toBe(1)
    await commands.mouse([['down'], ['up']])
    await settle()
    expect(onClick).toHaveBeenCalledOnce()
  })
})
