import { StrictMode, useState } from 'react'
import { createPickingStore, Joint, Pickable, PickingProvider } from 'react-three-pickable'
import { registerPickable, updatePickable } from 'react-three-pickable/core'
import { applyTransforms } from 'react-three-pickable/gizmo'
import { Inspector } from 'react-three-pickable/ui'
import { Bone, BoxGeometry, Euler, Group, InstancedMesh, Matrix4, Quaternion, Skeleton, SkinnedMesh } from 'three'
import { expect, it, vi } from 'vitest'
import { commands, userEvent } from 'vitest/browser'
import { frames, mount, renderDom } from '../../testing/stage.tsx'

const DEGREE = Math.PI / 180
const field = (name) => document.querySelector(`[aria-label="${name}"]`)
const cells = (row) =>
  [...document.querySelectorAll(`tbody tr:nth-child(${row}) td`)].map(
    (one) => one.querySelector('input')?.value ?? one.textContent,
  )
const press = (...keys) => commands.mouse(keys.map((key) => ['press', key]))
async function enter(name, text, key = 'Enter') {
  await userEvent.fill(field(name), text)
  await press(key)
}

async function show(objects, selection, props) {
  const store = createPickingStore({ selection })
  for (const [id, object] of Object.entries(objects))
    registerPickable(store, object, { id, indexed: object.isInstancedMesh ?? object.children[0]?.isInstancedMesh })
  const onTransformChange = vi.fn((after) => applyTransforms(store, [after]))
  renderDom('width:300px').render(
    <StrictMode>
      <PickingProvider store={store}>
        <Inspector onTransformChange={onTransformChange} {...props?.(store)} />
        <button id="after">After</button>
      </PickingProvider>
    </StrictMode>,
  )
  await vi.waitUntil(() => document.querySelector('table'))
  return { store, asked: onTransformChange.mock.calls }
}

it('asks for what is typed, keeps the rest exact, and can be undone with `before`', async () => {
  const pump = new Group()
  pump.position.set(1 / 3, 0, 0)
  const { store, asked } = await show({ pump }, [{ id: 'pump' }])
  await enter('Position Y', '2,5')
  const before = { id: 'pump', position: [1 / 3, 0, 0], quaternion: [0, 0, 0, 1], scale: [1, 1, 1] }
  expect(asked).toEqual([[{ ...before, position: [1 / 3, 2.5, 0] }, before]])
  await press('ArrowUp', 'Shift+ArrowUp')
  await enter('Rotation Y', '120', 'Tab')
  await enter('Rotation X', '10')
  expect([cells(1), cells(2)]).toEqual([
    ['0.333', '3.6', '0'],
    ['10', '120', '0'],
  ])
  expect(pump.quaternion.angleTo(new Quaternion().setFromEuler(new Euler(10 * DEGREE, 120 * DEGREE, 0)))).toBeCloseTo(0)
  await enter('Scale X', '1')
  await enter('Scale Z', '0')
  expect(field('Scale Z')).toMatchObject({ ariaInvalid: 'true', title: 'A scale cannot be 0' })
  await press('Tab')
  expect([asked.length, cells(3)]).toEqual([5, ['1', '1', '1']])
  applyTransforms(store, [asked[0][1]])
  await expect.poll(() => [...cells(1), ...cells(2)]).toEqual(['0.333', '0', '0', '0', '0', '0'])
})

it('changes nothing itself, and gives a half-typed number to no other object', async () => {
  const onTransformChange = vi.fn()
  const [pump, tank] = [new Group(), new Group()]
  const { store } = await show({ pump, tank }, [{ id: 'pump' }], () => ({ onTransformChange }))
  await enter('Position X', '4')
  expect([pump.position.x, cells(1)[0]]).toEqual([0, '0'])
  await press('7')
  store.getState().select('tank')
  await expect.poll(() => document.activeElement.ariaLabel).toBe('tank')
  expect([cells(1)[0], onTransformChange.mock.calls.length]).toEqual(['0', 1])
})

it('edits the active instance, keeps a shear, and only shows what is locked', async () => {
  const bolts = new InstancedMesh(new BoxGeometry(), undefined, 3)
  const sheared = new Matrix4().makeShear(0.5, 0, 0, 0, 0, 0).setPosition(5, 0, 0)
  bolts.setMatrixAt(2, sheared)
  const { store, asked } = await show({ bolts }, [{ id: 'bolts', indices: [0, 2], activeIndex: 2 }])
  expect([document.querySelector('table').ariaLabel, cells(1)]).toEqual(['Transform of item 2', ['5', '0', '0']])
  await enter('Position Z', '3')
  expect(asked[0][0]).toMatchObject({ id: 'bolts', index: 2 })
  expect(Array.from(bolts.instanceMatrix.array.slice(32))).toEqual(sheared.setPosition(5, 0, 3).toArray())
  updatePickable(store, 'bolts', { locked: true })
  await expect.poll(() => field('Position Z')).toBeNull()
  expect(cells(1)).toEqual(['5', '0', '3'])
  updatePickable(store, 'bolts', { locked: false })
  store.getState().select({ id: 'bolts', indices: [0, 1] })
  await expect.poll(() => [cells(1), field('Position Z')]).toEqual([['0', '0', '0'], null])
})

it('moves an instance in all the meshes that draw it, and back', async () => {
  const meshes = [0, 0, 2].map((y) => {
    const mesh = new InstancedMesh(new BoxGeometry(), undefined, 2)
    mesh.setMatrixAt(1, new Matrix4().setPosition(1, y, 0))
    return mesh
  })
  const places = () => meshes.map(({ instanceMatrix }) => instanceMatrix.array.slice(28, 31).map(Math.round).join())
  const { store, asked } = await show({ trees: new Group().add(...meshes) }, [{ id: 'trees', indices: [1] }])
  await enter('Position Z', '3')
  expect(places()).toEqual(['1,0,3', '1,0,3', '1,2,3'])
  await enter('Rotation Z', '90')
  expect(places()).toEqual(['1,0,3', '1,0,3', '-1,0,3'])
  applyTransforms(store, [asked[0][1]])
  expect(places()).toEqual(['1,0,0', '1,0,0', '1,2,0'])
  applyTransforms(store, [{ id: 'trees', index: 1, mesh: 0, position: [5, 0, 0] }])
  expect(places()).toEqual(['5,0,0', '1,0,0', '1,2,0'])
})

it('keeps the shape of what is turned inside a stretched parent, and shows the typed angles', async () => {
  const [table, block] = [new Group(), new Group()]
  table.add(block).scale.set(4, 1, 1)
  const { store, asked } = await show({ block }, [{ id: 'block' }])
  // The lengths of its axes in the world, and the angles between them.
  const shape = () => block.matrixWorld.clone().transpose().multiply(block.matrixWorld).elements
  const boxOf = (...size) =>
    new Matrix4().makeScale(...size.map((side) => side ** 2)).elements.map((one) => expect.closeTo(one, 6))
  await enter('Rotation Z', '45')
  expect(shape()).toEqual(boxOf(4, 1, 1))
  await enter('Rotation Y', '120')
  await press('ArrowUp')
  expect([cells(2), shape()]).toEqual([['0', '121', '45'], boxOf(4, 1, 1)])
  await enter('Scale Y', String(block.scale.y * 2))
  expect([cells(2), shape()]).toEqual([['0', '121', '45'], boxOf(4, 2, 1)])
  applyTransforms(store, [asked[0][1]])
  expect(block.matrix).toEqual(new Matrix4())
})

it('has no fields for a skin without its bones', async () => {
  const [fox, bone] = [new SkinnedMesh(), new Bone()]
  fox.bind(new Skeleton([bone]))
  const whole = new Group().add(new Group().add(fox), bone)
  const { store } = await show({ fox, whole }, [{ id: 'fox' }])
  expect([cells(1), field('Position X')]).toEqual([['0', '0', '0'], null])
  store.getState().select('whole')
  await vi.waitUntil(() => field('Position X'))
})

it('works with a transform that is React state, and leaves a joint to its value', async () => {
  let take
  function Crate() {
    const [transform, setTransform] = useState({})
    take = ({ position, quaternion, scale }) => setTransform({ position, quaternion, scale })
    return <Pickable id="crate" {...transform} />
  }
  const { store } = await mount(
    <Joint id="elbow" position-x={1}>
      <Crate />
    </Joint>,
    {
      initial: { selection: [{ id: 'crate' }] },
      layer: false,
      panel: <Inspector style={{ width: 300 }} onTransformChange={(after) => take(after)} />,
    },
  )
  await vi.waitUntil(() => field('Position X'))
  await enter('Position X', '2')
  await expect.poll(() => [cells(1)[0], cells(4)[0]]).toEqual(['2', '3'])
  store.getState().select('elbow')
  await expect.poll(() => [cells(1)[0], field('Position X')]).toEqual(['1', null])
})

it('shows small values, but not the noise of a sum', async () => {
  const die = new Group()
  die.position.set(0.0002, -2.5e-7, 0.1 + 0.2 - 0.3)
  die.rotation.x = 0.004 * DEGREE
  die.scale.set(0.001234, 1e-6, 1000.12345)
  await show({ die }, [{ id: 'die' }], () => ({ onTransformChange: undefined }))
  expect([1, 2, 3, 4].map(cells)).toEqual([
    ['0.0002', '-2.5e-7', '0'],
    ['0.004°', '0°', '0°'],
    ['0.00123', '1e-6', '1000.123'],
    ['0.0002', '-2.5e-7', '0'],
  ])
})

it('has room in its fields for long numbers', async () => {
  const die = new Group()
  die.position.set(-0.000215, -1.25e-7, -123.456)
  die.rotation.x = -123.45 * DEGREE
  await show({ die }, [{ id: 'die' }])
  const clipped = [...document.querySelectorAll('input')].filter((one) => one.scrollWidth > one.clientWidth)
  expect([cells(1), clipped]).toEqual([['-0.000215', '-1.25e-7', '-123.456'], []])
})

it('keeps the focus when its control goes, and takes it from no one', async () => {
  const [pump, rotor, blade] = [new Group(), new Group(), new Group()]
  pump.add(rotor.add(blade))
  const { store } = await show({ pump, rotor, blade }, [{ id: 'blade' }], ({ getState }) => ({
    children: ({ parentId }) => parentId && <button onClick={() => getState().select(parentId)}>Up</button>,
  }))
  const up = () => document.querySelector('.pickable-slot button')
  up().focus()
  await press('Enter', 'Enter')
  await expect.poll(() => document.activeElement.ariaLabel).toBe('pump')
  store.getState().clearSelection()
  await expect.poll(() => document.activeElement.className).toBe('pickable-empty')
  store.getState().select('blade')
  await userEvent.click(await vi.waitUntil(up))
  await commands.mouse([['click', 600, 5]])
  store.getState().select('pump')
  await frames(2)
  expect([up(), document.activeElement]).toEqual([null, document.body])
})
