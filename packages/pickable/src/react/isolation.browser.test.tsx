import { Canvas } from '@react-three/fiber'
import { createPickingStore, Outline, Pickable, PickingLayer, PickingProvider } from 'react-three-pickable'
import { MeshBasicMaterial, PlaneGeometry } from 'three'
import { expect, it, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { readFrame } from '../testing/frame.ts'
import { captureLogs, FLAT_VIEW, renderDom } from '../testing/stage.tsx'

const [geometry, material] = [new PlaneGeometry(2, 2), new MeshBasicMaterial()]
const idsIn = (store) => store.getState().selection.map(({ id }) => id)
const patiently = (check) => vi.waitFor(check, { timeout: 20_000 })

function Pane({ id }) {
  return (
    <Canvas
      {...FLAT_VIEW}
      data-testid={id}
      dpr={1}
      frameloop="demand"
      gl={{ preserveDrawingBuffer: true }}
      style={{ width: 100, height: 100 }}
    >
      <PickingLayer />
      <Pickable id={id}>
        <mesh geometry={geometry} material={material} dispose={null} />
      </Pickable>
      <Outline color="lime" width={4} />
    </Canvas>
  )
}

/** What each canvas shows in the middle of its square, or just outside it. */
const pixelsAt = (dom, x) =>
  Array.from(dom.container.querySelectorAll('canvas'), (canvas) =>
    String(readFrame(canvas.getContext('webgl2')).at(x, 50)),
  )
const outlined = (dom) => pixelsAt(dom, 71).map((pixel) => pixel === '0,255,0,255')

async function show(dom, content) {
  dom.render(content)
  // Asking for a context before fiber has would make one with other attributes.
  await patiently(() => expect(dom.container.querySelectorAll('canvas[data-engine]')).toHaveLength(2))
  await patiently(() => expect(pixelsAt(dom, 50)).not.toContain('0,0,0,0'))
}

it('two canvases under one provider share the selection, and one outlives the other', async () => {
  const logs = captureLogs()
  const [dom, store] = [renderDom('display:flex'), createPickingStore()]
  const page = (...ids) => (
    <PickingProvider store={store}>
      {ids.map((id) => (
        <Pane key={id} id={id} />
      ))}
    </PickingProvider>
  )
  await show(dom, page('first', 'second'))
  await commands.mouse([['click', 50, 50]])
  await patiently(() => expect([idsIn(store), outlined(dom)]).toEqual([['first'], [true, false]]))
  await commands.mouse([
    ['keydown', 'Shift'],
    ['click', 150, 50],
    ['keyup', 'Shift'],
  ])
  await patiently(() =>
    expect([idsIn(store), outlined(dom)]).toEqual([
      ['first', 'second'],
      [true, true],
    ]),
  )
  dom.render(page('second'))
  await patiently(() => expect(outlined(dom)).toEqual([true]))
  await commands.mouse([['click', 50, 50]])
  await patiently(() => expect([idsIn(store), outlined(dom)]).toEqual([['second'], [true]]))
  expect(logs).toEqual([])
})

it('two providers with the same ids keep their own selections, also on Escape', async () => {
  const logs = captureLogs()
  const [dom, stores] = [renderDom('display:flex'), [createPickingStore(), createPickingStore()]]
  await show(
    dom,
    stores.map((store, at) => (
      <PickingProvider key={at} store={store}>
        <Pane id="same" />
      </PickingProvider>
    )),
  )
  await commands.mouse([['click', 50, 50]])
  await patiently(() =>
    expect([stores.map(idsIn), outlined(dom)]).toEqual([
      [['same'], []],
      [true, false],
    ]),
  )
  await commands.mouse([['click', 150, 50]])
  await patiently(() => expect(outlined(dom)).toEqual([true, true]))
  await commands.mouse([
    ['keydown', 'Escape'],
    ['keyup', 'Escape'],
  ])
  await patiently(() =>
    expect([stores.map(idsIn), outlined(dom)]).toEqual([
      [['same'], []],
      [true, false],
    ]),
  )
  expect(logs).toEqual([])
})
