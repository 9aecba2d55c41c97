import { Canvas } from '@react-three/fiber'
import { StrictMode, useState } from 'react'
import {
  Joint,
  Pickable,
  PickableModel,
  PickingProvider,
  useJoints,
  usePickable,
  usePickables,
} from 'react-three-pickable'
import { Mesh, Vector3 } from 'three'
import { expect, it, vi } from 'vitest'
import { mount, renderDom } from '../testing/stage.tsx'

/** Waits for a spell with no render that is longer than the hooks ever wait. A loop has none. */
async function settled(probe) {
  let before
  const isStill = () => before === (before = probe.renders)
  await vi.waitUntil(() => probe.renders > 0 && isStill(), { interval: 150, timeout: 10_000 })
}

class Part {
  self = this
  at = new Vector3(1, 2, 3)
}

it.each([
  ['plain values', () => ({ tags: ['a'] }), 12],
  ['functions and instances', () => ({ open() {}, part: new Part(), mesh: new Mesh(), when: new Date() }), 12],
  ['a value that is never the same', () => ({ seed: Math.random() }), 60],
])('the hooks come to rest beside inline data with %s, and still follow it', async (_, extra, most) => {
  const probe = { renders: 0 }
  const model = new Mesh()
  function Viewer() {
    const [name, rename] = useState('first')
    const [list, one, joints] = [usePickables(), usePickable('a'), useJoints()]
    const seen = [list.find(({ id }) => id === 'a')?.data.count, one?.data.name(), joints[0]?.data.name()]
    Object.assign(probe, { renders: probe.renders + 1, seen, rename })
    const data = () => ({ ...extra(), name: () => name, count: list.length })
    return (
      <>
        <Pickable id="a" data={data()} />
        <Joint id="j" data={data()} />
        <PickableModel id="m" model={model} data={data()} getData={data} />
      </>
    )
  }
  await mount(<Viewer />, { layer: false })
  await settled(probe)
  expect(probe.seen).toEqual([4, 'first', 'first'])
  probe.renders = 0
  probe.rename('second')
  await settled(probe)
  expect(probe.seen).toEqual([4, 'second', 'second'])
  expect(probe.renders).toBeLessThan(most)
})

it('they come to rest in the component that renders the Canvas', async () => {
  const probe = { renders: 0 }
  function Viewer() {
    const ids = usePickables().map(({ id }) => id)
    if (ids.length > 0) probe.renders++
    return (
      <Canvas frameloop="never">
        <Pickable id="a" data={{ at: new Vector3(), open() {} }} />
      </Canvas>
    )
  }
  renderDom('width:50px;height:50px').render(
    <StrictMode>
      <PickingProvider>
        <Viewer />
      </PickingProvider>
    </StrictMode>,
  )
  await settled(probe)
  expect(probe.renders).toBeLessThan(30)
})

it.each([0, 5, 30])('another component ends on the last of many closures, %d ms apart', async (gap) => {
  const probe = {}
  function Owner() {
    const [count, set] = useState(0)
    Object.assign(probe, { set })
    return <Pickable id="a" data={{ count: () => count }} />
  }
  const Panel = () => <output>{usePickable('a')?.data.count()}</output>
  const { container } = await mount(<Owner />, { layer: false, panel: <Panel /> })
  for (let count = 1; count <= 8; count++) {
    probe.set(count)
    await new Promise((resolve) => setTimeout(resolve, gap))
  }
  await expect.poll(() => container.querySelector('output').textContent).toBe('8')
})
