import { createPortal } from '@react-three/fiber'
import { Suspense, use } from 'react'
import {
  Appearance,
  findPickable,
  findTransform,
  isLocked,
  listPickables,
  Pickable,
  PickableModel,
  registerPickable,
  updatePickable,
} from 'react-three-pickable'
import { applyTransforms } from 'react-three-pickable/gizmo'
import { BoxGeometry, Group, Mesh, MeshBasicMaterial, Quaternion, Vector3 } from 'three'
import { expect, it } from 'vitest'
import { commands } from 'vitest/browser'
import manual from '../../../../../docs/panels.md?raw'
import { FLAT_VIEW, frames, mount } from '../../testing/stage.tsx'

function recipeFor(store) {
  const infoOf = (id: string) => findPickable(store, id)!
  const rename = (id: string, label: string) =>
    updatePickable(store, id, { data: { ...(infoOf(id).data as object), label } })
  const reparent = (ids: string[], parentId: string | null) => {
    const inPlace = ids.flatMap((id) => findTransform(store, id, { relativeTo: parentId }) ?? [])
    for (const { id } of inPlace) infoOf(parentId!).object.add(infoOf(id).object)
    applyTransforms(store, inPlace)
  }
  return { infoOf, rename, reparent }
}

function box(name, x, ...children) {
  const mesh = Object.assign(new Mesh(new BoxGeometry(), new MeshBasicMaterial()), { name })
  mesh.position.x = x
  for (const child of children) mesh.add(child)
  return mesh
}
function desk() {
  const table = box('Table', -1, box('Block', 0.5), box('Pen', 0))
  table.scale.x = 4
  return new Group().add(table, box('Lamp', 3))
}
const shapeOf = ({ name, position, quaternion, scale, children }) => [
  name,
  [...position, ...quaternion, ...scale],
  children.map(shapeOf),
]
async function show(scene, canvas) {
  const stage = await mount(scene, { canvas: { ...FLAT_VIEW, ...canvas }, strict: true })
  const parents = () => Object.fromEntries(listPickables(stage.store).map(({ id, parentId }) => [id, parentId]))
  return Object.assign(stage, recipeFor(stage.store), { parents })
}

it('is the recipe that the manual shows', async () => {
  const recipeIn = (text) => text.match(/^ {2}const infoOf.*?^ {2}}$/ms)[0]
  expect(recipeIn(manual)).toBe(recipeIn(await commands.readFile(expect.getState().testPath)))
})

it('keeps the shape of a turned part, and draws the result on demand', async () => {
  const stage = await show(
    <>
      <PickableModel id="a" model={desk()} />
      <Appearance of={[{ id: 'a/Table' }]} hidden />
    </>,
    { frameloop: 'demand' },
  )
  const quaternion = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), 0.7).toArray()
  applyTransforms(stage.store, [{ id: 'a/Lamp', quaternion }])
  const { matrixWorld } = stage.infoOf('a/Lamp').object
  const before = matrixWorld.elements.map((one) => expect.closeTo(one, 6))
  const seen = async () => (await stage.picker.pick(...stage.project(3, 0, 0)))?.id
  await expect.poll(seen).toBe('a/Lamp')
  await expect.poll(() => stage.three().internal.frames).toBe(0)
  stage.reparent(['a/Lamp'], 'a/Table')
  expect(stage.three().internal.frames).toBeGreaterThan(0)
  await frames(2)
  expect([matrixWorld.elements, await seen()]).toEqual([before, undefined])
})

it("keeps a name, a padlock and the other data on a model's own row, until the prop or the model changes", async () => {
  const model = desk()
  const scene = (props) => <PickableModel id="a" model={model} data={{ price: 3 }} {...props} />
  const stage = await show(scene())
  const state = () => [stage.infoOf('a').data, isLocked(stage.store, 'a')]
  stage.rename('a', 'Desk')
  updatePickable(stage.store, 'a', { locked: true })
  await stage.update(scene())
  await stage.update(scene())
  expect(state()).toEqual([{ price: 3, label: 'Desk' }, true])
  await stage.update(scene({ data: { price: 4 } }))
  expect(state()).toEqual([{ price: 4 }, true])
  await stage.update(scene({ model: desk() }))
  expect(state()).toEqual([{ price: 3 }, false])
})

it('takes its parts back when the model changes', async () => {
  const model = desk()
  const stage = await show(<PickableModel id="a" model={model} />)
  const parents = stage.parents()
  stage.reparent(['a/Block'], 'a')
  stage.reparent(['a/Table'], 'a/Block')
  await stage.update(<PickableModel id="a" model={box('Cup', 0)} />)
  expect([stage.three().scene.getObjectByName('Block'), shapeOf(model)]).toEqual([undefined, shapeOf(desk())])
  await stage.update(<PickableModel id="a" model={model} />)
  expect(stage.parents()).toEqual(parents)
})

it('leaves with its own parts and what React renders in it, and with nothing else', async () => {
  const [a, b, crate] = [desk(), desk(), box('crate', 2)]
  const lamp = a.getObjectByName('Lamp')
  const scene = (withA) => (
    <>
      {withA && <PickableModel id="a" model={a} position-y={1} />}
      <PickableModel id="b" model={b} />
      <Pickable id="shelf">
        <Pickable id="vase" />
      </Pickable>
      {createPortal(<Pickable id="bulb" />, lamp)}
    </>
  )
  const stage = await show(scene(true))
  stage.three().scene.add(crate)
  registerPickable(stage.store, crate, { id: 'crate' })
  stage.reparent(['a/Block'], 'b/Lamp')
  stage.reparent(['b/Block', 'crate', 'vase'], 'a/Block')
  stage.reparent(['b/Lamp'], 'a')
  await stage.update(scene(false))
  expect(stage.parents()).toMatchObject({ 'b/Block': 'b/Table', 'b/Lamp': 'b', vase: 'shelf' })
  expect([crate.parent === stage.three().scene, stage.infoOf('bulb').object.parent === lamp]).toEqual([true, true])
  expect([shapeOf(a.children[0]), shapeOf(b)]).toEqual([shapeOf(desk().children[0]), shapeOf(desk())])
})

it('keeps the moves while a Suspense hides the models', async () => {
  const [a, b] = [desk(), desk()]
  let resolve
  const waiting = new Promise((done) => (resolve = done))
  const Late = () => use(waiting)
  const scene = (late) => (
    <Suspense>
      <PickableModel id="a" model={a} />
      <PickableModel id="b" model={b} position-y={2} />
      {late && <Late />}
    </Suspense>
  )
  const stage = await show(scene(false))
  stage.reparent(['a/Block'], 'b/Lamp')
  stage.reparent(['b/Pen', 'a/Pen'], 'a')
  const before = [stage.parents(), shapeOf(a), shapeOf(b)]
  await stage.update(scene(true))
  expect(stage.parents()).toEqual({})
  resolve(null)
  await expect.poll(() => [stage.parents(), shapeOf(a), shapeOf(b)]).toEqual(before)
})
