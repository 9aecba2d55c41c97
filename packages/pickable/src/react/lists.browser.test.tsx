import { useState } from 'react'
import {
  findJoint,
  findPickable,
  IdScope,
  Joint,
  jointValue,
  listJoints,
  Pickable,
  removePoseEntries,
  useJoints,
  usePickables,
} from 'react-three-pickable'
import { expect, it, vi } from 'vitest'
import { frames, mount } from '../testing/stage.tsx'

const ARM = (
  <IdScope name="left">
    <Pickable id="base">
      <Joint id="elbow" limits={[-1, 1]} defaultValue={2}>
        <Joint id="finger" type="prismatic" mimic={{ joint: 'elbow', multiplier: 2 }} />
        <Joint id="wrist" type="ball" limits={{ rx: [0, 1] }} defaultValue={{ ry: 0.5 }} />
        <Joint id="tool" type="fixed" />
      </Joint>
    </Pickable>
  </IdScope>
)

it('describes each joint, with full ids and keys', async () => {
  const { store } = await mount(ARM, { layer: false })
  const [elbow, finger, wrist, tool, ...others] = listJoints(store)
  expect(others).toEqual([])
  expect(elbow).toEqual({
    ...findPickable(store, 'left/elbow'),
    type: 'revolute',
    mimic: null,
    coordinates: [{ key: 'left/elbow', name: null, kind: 'rotation', min: -1, max: 1, defaultValue: 1 }],
  })
  expect(finger).toMatchObject({
    mimic: { joint: 'left/elbow', multiplier: 2, offset: 0 },
    coordinates: [{ kind: 'translation', min: -Infinity, max: Infinity }],
  })
  expect(wrist.coordinates.map(({ key, name, max, defaultValue }) => [key, name, max, defaultValue])).toEqual([
    ['left/wrist:rx', 'rx', 1, 0],
    ['left/wrist:ry', 'ry', Infinity, 0.5],
    ['left/wrist:rz', 'rz', Infinity, 0],
  ])
  expect(tool).toMatchObject({ type: 'fixed', coordinates: [] })
  expect(['left/wrist', 'left/base', 'absent'].map((id) => findJoint(store, id))).toEqual([wrist, null, null])
  expect(jointValue(store, 'left/finger')).toBe(2)
})

it('the hooks follow mounts, data and limits, and not the pose, the selection or the hover', async () => {
  const seen = []
  function Lists() {
    const pickables = usePickables().map(({ id, data }) => `${id} ${data}`)
    seen.push([pickables, useJoints().map(({ coordinates }) => coordinates[0].max)])
    return null
  }
  const scene = {}
  function Changing() {
    const [{ data, max, more }, set] = useState({ data: 'a', max: 1, more: false })
    scene.set = (change) => set((before) => ({ ...before, ...change }))
    return (
      <Joint id="arm" data={data} limits={[0, max]}>
        {more && <Pickable id="hand" data="h" />}
      </Joint>
    )
  }
  const { store } = await mount(<Changing />, { layer: false, panel: <Lists /> })
  await expect.poll(() => seen.at(-1)).toEqual([['arm a'], [1]])
  for (const [change, lists] of [
    [{ more: true }, [['arm a', 'hand h'], [1]]],
    [{ data: 'b' }, [['arm b', 'hand h'], [1]]],
    [{ max: 2 }, [['arm b', 'hand h'], [2]]],
    [{ more: false }, [['arm b'], [2]]],
  ]) {
    scene.set(change)
    await expect.poll(() => seen.at(-1)).toEqual(lists)
  }
  seen.length = 0
  store.getState().setJointValue('arm', 0.5)
  store.getState().select('arm')
  store.getState().setHovered({ id: 'arm' })
  await frames(2)
  expect(seen).toEqual([])
})

it("removing a mounted joint's entry resets it, or asks a controlled one, with one notice", async () => {
  const onChange = vi.fn()
  const scene = (
    <>
      {ARM}
      <Joint id="held" value={0.75} defaultValue={0.25} onChange={onChange} />
    </>
  )
  const pose = { gone: 3, 'left/elbow': -0.5, 'left/finger': 7 }
  const { store } = await mount(scene, { layer: false, initial: { pose } })
  const listener = vi.fn()
  store.subscribe(listener)
  removePoseEntries(store, [...Object.keys(pose), 'held'])
  expect(store.getState().pose).toEqual({
    'left/elbow': 1,
    'left/wrist:rx': 0,
    'left/wrist:ry': 0.5,
    'left/wrist:rz': 0,
    held: 0.75,
  })
  expect(jointValue(store, 'left/finger')).toBe(2)
  expect(onChange.mock.calls).toEqual([[0.25]])
  expect(listener).toHaveBeenCalledOnce()
})
