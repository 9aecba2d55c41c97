import { createRef } from 'react'
import { Joint, useJointValue } from 'react-three-pickable'
import { Euler, Matrix4, Vector3 } from 'three'
import { expect, it, vi } from 'vitest'
import { Card } from '../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, frames, mount } from '../testing/stage.tsx'

const canvas = FLAT_VIEW
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 9))
const worldPosition = (ref) => ref.current.getWorldPosition(new Vector3()).toArray()

it('moves children with their parent, at once and without a render, and is picked where it went', async () => {
  const tip = createRef()
  const onRender = vi.fn()
  function Arm() {
    onRender()
    return (
      <Joint id="shoulder">
        <Joint id="slide" type="prismatic" axis={[2, 0, 0]} position={[1, 0, 0]}>
          <Joint id="tip" type="fixed" position={[1, 0, 0]} ref={tip}>
            <Card size={[1, 1]} />
          </Joint>
        </Joint>
      </Joint>
    )
  }
  const stage = await mount(<Arm />, { canvas })
  onRender.mockClear()
  stage.store.getState().setPose({ shoulder: Math.PI / 2, slide: 1, tip: 5 })
  expect(worldPosition(tip)).toEqual(near([0, 3, 0]))
  expect(stage.store.getState().pose).toEqual({ shoulder: Math.PI / 2, slide: 1 })
  await stage.click(100, 20)
  expect(stage.picker.pickSync(100, 20).path).toEqual(['shoulder', 'slide', 'tip'])
  expect([stage.ids(), onRender.mock.calls.length]).toEqual([['tip'], 0])
})

it('has the matrix T(position) T(pivot) R S Motion T(-pivot)', async () => {
  const ref = createRef()
  await mount(
    <Joint
      ref={ref}
      axis={[1, 2, 2]}
      position={[1, 2, 3]}
      pivot={[4, 5, 6]}
      rotation={[0.1, 0.2, 0.3]}
      scale={[1, 2, 3]}
      defaultValue={0.7}
    />,
  )
  const expected = [
    new Matrix4().makeTranslation(1, 2, 3),
    new Matrix4().makeTranslation(4, 5, 6),
    new Matrix4().makeRotationFromEuler(new Euler(0.1, 0.2, 0.3)),
    new Matrix4().makeScale(1, 2, 3),
    new Matrix4().makeRotationAxis(new Vector3(1, 2, 2).normalize(), 0.7),
    new Matrix4().makeTranslation(-4, -5, -6),
  ].reduce((product, factor) => product.multiply(factor))
  expect(ref.current.matrix.elements).toEqual(near(expected.elements))
})

it('takes the pose, then the default, then 0, and clamps what is stored', async () => {
  const onChange = vi.fn()
  const scene = (limits) => (
    <>
      <Joint id="stored" defaultValue={0.2} limits={limits} onChange={onChange} />
      <Joint id="default" defaultValue={0.2} />
      <Joint id="zero" />
    </>
  )
  const Panel = () => useJointValue('stored')
  const stage = await mount(scene([-1, 1]), {
    initial: { pose: { stored: 3, unmounted: 9 } },
    panel: <Panel />,
    strict: true,
  })
  const { getState } = stage.store
  expect(getState().pose).toEqual({ stored: 1, default: 0.2, zero: 0, unmounted: 9 })
  getState().setJointValue('stored', -7)
  getState().setJointValue('stored', -8)
  expect([getState().pose.stored, onChange.mock.calls]).toEqual([-1, [[-1]]])
  await stage.update(scene([-0.5, 0.5]))
  await expect.poll(() => stage.container.textContent).toBe('-0.5')
  await stage.update(null)
  expect(getState().pose.stored).toBe(-0.5)
})

it('follows its value prop, and only reports writes', async () => {
  const ref = createRef()
  const onChange = vi.fn()
  const scene = (value) => (
    <Joint id="lift" type="prismatic" limits={[0, 4]} ref={ref} value={value} onChange={onChange} />
  )
  const stage = await mount(scene(2), { initial: { pose: { lift: 1 } } })
  stage.store.getState().setJointValue('lift', 9)
  expect([stage.store.getState().pose, worldPosition(ref), onChange.mock.calls]).toEqual([
    { lift: 2 },
    [0, 0, 2],
    [[4]],
  ])
  await stage.update(scene(3))
  expect([stage.store.getState().pose, worldPosition(ref), onChange.mock.calls.length]).toEqual([
    { lift: 3 },
    [0, 0, 3],
    1,
  ])
})

it('asks for a frame when it moves', async () => {
  const stage = await mount(
    <Joint id="lift" type="prismatic" axis="y">
      <Card />
    </Joint>,
    { canvas: { ...canvas, frameloop: 'demand' } },
  )
  await frames(5)
  stage.store.getState().setJointValue('lift', 3)
  await frames(3)
  expect([stage.shown().at(100, 20), stage.shown().at(100, 80)]).toEqual([
    [255, 0, 0, 255],
    [0, 0, 0, 0],
  ])
})

it.each([
  [{ axis: [0, 0, 0] }, /axis of joint "bad" is zero/],
  [{ limits: [1, -1] }, /limits of joint "bad" must be \[min, max\]/],
  [{ value: Number.NaN }, /joint "bad" must be a finite number, not NaN/],
  [{ type: 'hinge' }, /"bad" has the unknown type "hinge"/],
])('refuses %j', async (props, message) => {
  captureLogs()
  await expect(mount(<Joint id="bad" {...props} />)).rejects.toThrow(message)
})
