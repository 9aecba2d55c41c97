import { ContactShadows } from '@react-three/drei'
import { Outline, Pickable } from 'react-three-pickable'
import { expect, it } from 'vitest'
import { commands } from 'vitest/browser'
import { changedPixels } from '../../testing/frame.ts'
import { Card } from '../../testing/shapes.tsx'
import { FLAT_VIEW, mount } from '../../testing/stage.tsx'
import { internalsOf } from '../store/store.ts'

/** Holds the extension's code back until the result is called, with a reason if it is to fail. */
function slowNetwork(store) {
  const { registry } = internalsOf(store)
  const load = registry.loadExtension
  const { promise, resolve } = Promise.withResolvers()
  registry.loadExtension = () => promise.then((failure) => failure ?? load())
  return resolve
}

const ring = (
  <Pickable id="ring" proxy="bounds">
    <mesh>
      <ringGeometry args={[1.5, 2]} />
    </mesh>
  </Pickable>
)

it('is not asked for by clicks on a plain scene, nor for a render target that is no portal', async () => {
  const stage = await mount(
    <>
      <Pickable id="card">
        <Card />
      </Pickable>
      <ContactShadows rotation-x={Math.PI} position-z={-1} resolution={16} />
    </>,
    { canvas: FLAT_VIEW },
  )
  stage.draw()
  await stage.click(100, 80)
  expect([stage.ids(), internalsOf(stage.store).registry.needsExtension]).toEqual([['card'], undefined])
})

it('is waited for by a click that needs it', async () => {
  const stage = await mount(null, { canvas: FLAT_VIEW })
  const arrive = slowNetwork(stage.store)
  await stage.update(ring)
  await commands.mouse([['click', ...stage.client(100, 80)]])
  expect(stage.ids()).toEqual([])
  arrive()
  await stage.settle()
  expect(stage.ids()).toEqual(['ring'])
})

it('fails such a click, with the cause, when it does not load', async () => {
  const errors = []
  const stage = await mount(null, {
    canvas: FLAT_VIEW,
    layer: { onError: (error) => errors.push(error) },
    initial: { selection: [{ id: 'kept' }] },
  })
  const cause = new Error('offline')
  slowNetwork(stage.store)(cause)
  await stage.update(ring)
  await stage.click(100, 80)
  expect([errors, stage.ids()]).toEqual([[expect.objectContaining({ code: 'render-failed', cause })], ['kept']])
})

it('brings an outline that was waiting for it, on a canvas that draws on demand', async () => {
  const selection = [{ id: 'card', indices: [0] }]
  const outline = <Outline color="blue" />
  const stage = await mount(outline, {
    canvas: { ...FLAT_VIEW, frameloop: 'demand' },
    layer: false,
    initial: { selection },
  })
  const arrive = slowNetwork(stage.store)
  await stage.update(
    <>
      {outline}
      <Pickable id="card" indexed indexBy="face">
        <Card />
      </Pickable>
    </>,
  )
  await expect.poll(() => stage.shown().at(100, 80)).toEqual([255, 0, 0, 255])
  const before = stage.shown()
  arrive()
  await expect.poll(() => changedPixels(before, stage.shown()).length, { timeout: 20_000 }).toBeGreaterThan(150)
})
