import { boundsOf, PickableModel } from 'react-three-pickable'
import { applyTransforms } from 'react-three-pickable/gizmo'
import { Inspector, SceneTree } from 'react-three-pickable/ui'
import { Urdf } from 'react-three-pickable/urdf'
import { Vector3 } from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { expect, it, vi } from 'vitest'
import { commands, userEvent } from 'vitest/browser'
import { mount } from '../testing/stage.tsx'

const all = (selector) => [...document.querySelectorAll(selector)]

it('shows every name of a Panda in full in a narrow panel, and still steps each level in', async () => {
  const xml = await (await fetch('/samples/urdf/panda.urdf')).text()
  const panel = <SceneTree style={{ width: 248, height: 600 }} onHiddenChange={() => {}} onLockedChange={() => {}} />
  await mount(<Urdf xml={xml} resolve={() => null} onMissing={() => {}} />, { panel, layer: false, height: 20 })
  await vi.waitUntil(() => all('.pickable-label').some(({ textContent }) => textContent === 'panda_finger_joint2'))
  // A row under the mouse makes room for its buttons.
  await commands.mouse([['move', 600, 5]])
  const labels = all('.pickable-row .pickable-label')
  expect(labels.filter((one) => one.scrollWidth > one.clientWidth).map(({ textContent }) => textContent)).toEqual([])
  const starts = new Map(labels.map((one) => [one.closest('[role=row]').ariaLevel, one.getBoundingClientRect().left]))
  expect(starts.size).toBeGreaterThan(8)
  expect(new Set(starts.values()).size).toBe(starts.size)
})

it('shows where the parts of a tiny model are', async () => {
  const gltf = await new GLTFLoader().loadAsync('/samples/awkward/tiny.gltf')
  const { store } = await mount(<PickableModel id="chip" model={gltf} />, { panel: <Inspector />, layer: false })
  const position = () => all('tbody tr:first-child td').map(({ textContent }) => textContent)
  store.getState().select('chip/Die')
  await expect.poll(position).toEqual(['0.0002', '0', '0'])
  store.getState().select('chip/Pad')
  await expect.poll(position).toEqual(['-0.0004', '0', '0'])
})

async function inspect(path, id) {
  const onChange = (after) => applyTransforms(stage.store, [after])
  const gltf = await new GLTFLoader().loadAsync(`/samples/${path}`)
  const panel = <Inspector onTransformChange={onChange} />
  const stage = await mount(<PickableModel id="m" model={gltf} />, { panel, layer: false })
  stage.store.getState().select(id)
  await vi.waitUntil(() => all('table')[0])
  return stage
}

it('turns the block on a stretched table without deforming it', async () => {
  const { store } = await inspect('awkward/stretch.gltf', 'm/Block')
  const size = () => boundsOf(store, 'm/Block').getSize(new Vector3())
  const before = size()
  const [field] = all('[aria-label="Rotation Z"]')
  await userEvent.fill(field, '90')
  await userEvent.keyboard('{Enter}')
  expect([field.value, ...size()]).toEqual([
    '90',
    ...[before.y, before.x, before.z].map((side) => expect.closeTo(side)),
  ])
})

it("has no fields for the fox's skin", async () => {
  await inspect('gltf/Fox.glb', 'm/fox')
  expect(all('table input')).toEqual([])
})
