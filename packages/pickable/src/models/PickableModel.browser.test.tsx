import { useAnimations, useGLTF } from '@react-three/drei'
import { Suspense, use, useEffect, useRef } from 'react'
import {
  findPickable,
  IdScope,
  isLocked,
  isSelectable,
  listPickables,
  Outline,
  Pickable,
  PickableModel,
  subscribeToPickableChanges,
  updatePickable,
  usePickables,
} from 'react-three-pickable'
import { BoxGeometry, Group, Mesh, MeshBasicMaterial, Object3D } from 'three'
import { describe, expect, it, vi } from 'vitest'
import { listIndices } from '../core/store/listIndices.ts'
import { changedPixels, pixelsWhere } from '../testing/frame.ts'
import { GltfFile, LOADERS } from '../testing/gltfFile.ts'
import { modelContract, truckUrl } from '../testing/modelContract.tsx'
import { captureLogs, FLAT_VIEW, mount } from '../testing/stage.tsx'
import { WEBGL } from '../testing/webglBackend.ts'

const [{ load }] = LOADERS
const show = (scene, options) => mount(scene, { canvas: FLAT_VIEW, ...options })
const idsIn = ({ store }) => listPickables(store).map(({ id }) => id)
const TRUCK_IDS = ['truck', ...['Body', 'Cab door', 'Axle', 'Wheel', 'Wheel (2)'].map((name) => `truck/${name}`)]

async function idAt(stage, x, y) {
  stage.draw()
  return (await stage.picker.pick(...stage.project(x, y, 0)))?.id
}

function box(name, x) {
  const mesh = Object.assign(new Mesh(new BoxGeometry(), new MeshBasicMaterial()), { name })
  mesh.position.x = x
  return mesh
}

modelContract(WEBGL, 'drei')

it('makes a part of each named object and each mesh of an Object3D, in a scope', async () => {
  const shelf = Object.assign(new Group(), { name: 'shelf', userData: { load: 40 } })
  const model = Object.assign(new Group(), { name: 'room' })
  model.add(new Group().add(shelf.add(box('', -2), box('', 0))), box('lamp', 2))
  const stage = await show(
    <IdScope name="left">
      <PickableModel id="room" model={model} data="mine">
        <mesh position-y={2}>
          <boxGeometry />
        </mesh>
      </PickableModel>
    </IdScope>,
  )
  expect(listPickables(stage.store).map(({ id, parentId, data }) => [id, parentId, data])).toEqual([
    ['left/room', null, 'mine'],
    ['left/room/shelf', 'left/room', { load: 40 }],
    ['left/room/Mesh', 'left/room/shelf', undefined],
    ['left/room/Mesh (2)', 'left/room/shelf', undefined],
    ['left/room/lamp', 'left/room', undefined],
  ])
  expect([await idAt(stage, 0, 0), await idAt(stage, 0, 2)]).toEqual(['left/room/Mesh (2)', 'left/room'])
})

it('follows getId and getData, and does not render for ever when they are inline', async () => {
  const gltf = await load(truckUrl())
  const renders = vi.fn()
  function Truck({ unit, merges }) {
    renders(usePickables())
    return (
      <PickableModel
        id="truck"
        model={gltf}
        getId={(_, { name, extras }) => (merges && name === 'Wheel' ? null : extras?.serial)}
        getData={(object, { nodeIndex }) => ({ nodeIndex, at: object.position.toArray(), unit })}
      />
    )
  }
  const stage = await show(<Truck unit="m" merges />)
  expect(idsIn(stage)).toEqual(['truck', 'truck/Body', 'truck/77', 'truck/Axle'])
  expect(await idAt(stage, -2, -2)).toBe('truck/Axle')
  updatePickable(stage.store, 'truck/77', { locked: true })

  await stage.update(<Truck unit="ft" />)
  expect(await idAt(stage, -2, -2)).toBe('truck/Wheel')
  expect(findPickable(stage.store, 'truck/77').data).toEqual({ nodeIndex: 1, at: [0, 2, 0], unit: 'ft' })
  expect(isLocked(stage.store, 'truck/77')).toBe(true)

  const changed = vi.fn()
  subscribeToPickableChanges(stage.store, changed)
  await stage.update(<Truck unit="ft" />)
  expect(changed).not.toHaveBeenCalled()
  expect(renders.mock.calls.length).toBeLessThan(10)
})

it('applies disabled, selectable and a box proxy to every part', async () => {
  const gltf = await load(truckUrl())
  const stage = await show(<PickableModel id="truck" model={gltf} disabled />)
  expect(await idAt(stage, 0, 2)).toBeUndefined()

  const onPick = vi.fn()
  await stage.update(<PickableModel id="truck" model={gltf} selectable={false} onPick={onPick} />)
  await stage.click(...stage.project(0, 2, 0))
  expect([stage.ids(), onPick.mock.calls[0][0].hit.id]).toEqual([[], 'truck/Cab door'])

  expect(await idAt(stage, 0, 0)).toBeUndefined()
  await stage.update(<PickableModel id="truck" model={gltf} proxy="bounds" />)
  expect(await idAt(stage, 0, 0)).toBe('truck/Body')
})

it('changes its model and its id under StrictMode, and leaves the objects as it found them', async () => {
  const logs = captureLogs()
  const [gltf, lamp] = [await load(truckUrl()), box('lamp', 0)]
  const before = JSON.stringify(gltf.scene.toJSON().object, (key, value) => (key === 'matrix' ? undefined : value))
  const stage = await show(<PickableModel id="truck" model={gltf} />, { strict: true })
  expect(idsIn(stage)).toEqual(TRUCK_IDS)
  await stage.click(...stage.project(0, 2, 0))
  expect(findPickable(stage.store, stage.ids()[0]).object).toBe(gltf.scene.getObjectByName('Cab_door'))

  await stage.update(<PickableModel id="truck" model={lamp} />)
  expect([idsIn(stage), await idAt(stage, 0, 2), gltf.scene.parent]).toEqual([['truck', 'truck/lamp'], undefined, null])
  await stage.update(<PickableModel id="lorry" model={lamp} />)
  expect(await idAt(stage, 0, 0)).toBe('lorry/lamp')
  // A new key replaces it in one commit, and the objects are free in time for the newcomer.
  await stage.update(<PickableModel key="new" id="lorry" model={lamp} />)
  expect(findPickable(stage.store, 'lorry/lamp').object).toBe(lamp)

  await stage.update(null)
  expect([idsIn(stage), stage.ids(), logs]).toEqual([[], ['truck/Cab door'], []])
  expect(JSON.stringify(gltf.scene.toJSON().object, (key, value) => (key === 'matrix' ? undefined : value))).toBe(
    before,
  )
})

it('keeps what updatePickable has set while a Suspense hides it', async () => {
  const gltf = await load(truckUrl())
  let resolve
  const waiting = new Promise((done) => (resolve = done))
  const Late = () => use(waiting)
  const scene = (late) => (
    <Suspense>
      <PickableModel id="truck" model={gltf} />
      {late && <Late />}
    </Suspense>
  )
  const stage = await show(scene(false))
  updatePickable(stage.store, 'truck/Axle', { locked: true })
  await stage.update(scene(true))
  expect(idsIn(stage)).toEqual([])
  resolve(null)
  await expect.poll(() => idsIn(stage)).toEqual(TRUCK_IDS)
  expect([isLocked(stage.store, 'truck/Wheel'), await idAt(stage, -2, -2)]).toEqual([true, 'truck/Wheel'])
})

it('shows one cached, skinned model twice, each with its own animation', async () => {
  const logs = captureLogs()
  const file = new GltfFile()
  const attributes = {
    JOINTS_0: file.accessor(Array(24).fill(0), 4, Uint8Array),
    WEIGHTS_0: file.accessor(Array(6).fill([1, 0, 0, 0]).flat(), 4),
  }
  const clip = (name, y) => ({
    name,
    samplers: [{ input: file.accessor([0, 2], 1), output: file.accessor([0, 0, 0, 0, y * 2, 0], 3) }],
    channels: [{ sampler: 0, target: { node: 1, path: 'translation' } }],
  })
  // The bone has no name, so the tracks know it by its uuid.
  const url = file.url([{ name: 'Skin', mesh: file.mesh([file.squares('red', [0], { attributes })]), skin: 0 }, {}], {
    skins: [{ joints: [1] }],
    animations: [clip('up', 2), clip('down', -2)],
  })
  function Figure({ id, x }) {
    const gltf = useGLTF(url, false, false)
    const group = useRef(null)
    const { actions } = useAnimations(gltf.animations, group)
    useEffect(() => void actions[id].play(), [actions, id])
    return <PickableModel ref={group} id={id} model={gltf} position-x={x} />
  }
  const figures = [<Figure key="up" id="up" x={-2} />, <Figure key="down" id="down" x={2} />]
  const stage = await show(figures, { strict: true })
  stage.draw()
  const frame = stage.draw(1)
  const isRed = (x, y) => frame.at(...stage.project(x, y, 0).map(Math.floor))[0] === 255
  expect([isRed(-2, 2), isRed(2, -2), pixelsWhere(frame, (x, y) => frame.at(x, y)[3] > 0).length]).toEqual([
    true,
    true,
    800,
  ])
  expect([await idAt(stage, -2, 2), await idAt(stage, 2, -2)]).toEqual(['up/Skin', 'down/Skin'])

  await stage.update(figures.slice(1))
  expect([await idAt(stage, -2, 2), await idAt(stage, 2, -2), logs]).toEqual([undefined, 'down/Skin', []])
})

it('selects whole parts with indexed={false}, and faces with indexBy', async () => {
  const logs = captureLogs()
  const file = new GltfFile()
  const instancing = { attributes: { TRANSLATION: file.accessor([-2, 0, 0, 2, 0, 0], 3) } }
  const mesh = () => file.mesh([file.squares('red')])
  const gltf = await load(
    file.url([
      { name: 'Posts', mesh: mesh(), extensions: { EXT_mesh_gpu_instancing: instancing } },
      { name: 'Gate', mesh: mesh() },
    ]),
  )
  const stage = await show(<PickableModel id="fence" model={gltf} indexed={false} />)
  await stage.click(...stage.project(2, 0, 0))
  expect(stage.store.getState().selection).toEqual([{ id: 'fence/Posts' }])

  await stage.update(<PickableModel id="fence" model={gltf} indexBy="face" />)
  await stage.click(...stage.project(-0.3, 0.3, 0))
  expect(stage.store.getState().selection).toEqual([{ id: 'fence/Gate', indices: [1], activeIndex: 1 }])
  expect([listIndices(stage.store, 'fence'), logs]).toEqual([[], []])

  await stage.update(<PickableModel id="fence" model={gltf} indexBy={{ attribute: 'room' }} />)
  expect(logs).toEqual([expect.stringMatching(/PickableModel "fence".*attribute "room"/)])
})

it('lets the app make a node selectable that the file says is not', async () => {
  const file = new GltfFile()
  const extensions = { KHR_node_selectability: { selectable: false } }
  const gltf = await load(file.url([{ name: 'Mist', mesh: file.mesh([file.squares('red')]), extensions }]))
  const stage = await show(<PickableModel id="m" model={gltf.scene} getId={() => null} />)
  expect([isSelectable(stage.store, 'm/Mist'), await idAt(stage, 0, 0)]).toEqual([false, undefined])
  updatePickable(stage.store, 'm/Mist', { disabled: false })
  await stage.click(...stage.project(0, 0, 0))
  expect(stage.ids()).toEqual(['m/Mist'])
})

it('mounts and unmounts 100,000 nodes of one name, with one notice each time', async () => {
  const model = new Group()
  for (let at = 0; at < 99_999; at++) model.add(Object.assign(new Object3D(), { name: 'bolt' }))
  model.add(box('bolt', 0))
  const stage = await show(null)
  const counts = []
  subscribeToPickableChanges(stage.store, (ids) => ids.length > 0 && counts.push(ids.length))
  await stage.update(<PickableModel id="plant" model={model} />)
  expect(await idAt(stage, 0, 0)).toBe('plant/bolt (100000)')
  await stage.update(null)
  expect([counts, idsIn(stage)]).toEqual([[100_001, 100_001], []])
})

it('warns once of two models with one id, and picks the second when the first has gone', async () => {
  const logs = captureLogs()
  const gltf = await load(truckUrl())
  const second = <PickableModel key="second" id="truck" model={gltf} position-y={1} />
  const stage = await show([<PickableModel key="first" id="truck" model={gltf} />, second])
  expect([logs.length, await idAt(stage, 0, 3)]).toEqual([1, undefined])
  await stage.update([second])
  expect([logs.length, await idAt(stage, 0, 3)]).toEqual([1, 'truck/Cab door'])
})

describe('bad input', () => {
  it.for([
    [{ model: '/truck.glb' }, /not the string "\/truck.glb". Load it first/],
    [{ model: undefined }, /a loaded glTF or an Object3D, not undefined/],
    [{ model: box('lamp', 0), getId: () => true }, /getId gave the boolean true for "lamp"/],
  ])('is named in the error: %#', async ([props, message]) => {
    captureLogs()
    await expect(show(<PickableModel id="m" {...props} />)).rejects.toThrow(message)
  })
})

describe('updatePickable', () => {
  it('changes what a click does and keeps the selection and its outline', async () => {
    const onPick = vi.fn()
    const stage = await show(
      <>
        <Pickable id="lamp" data="old" onPick={onPick}>
          <primitive object={box('', 0)} />
        </Pickable>
        <Outline />
      </>,
    )
    await stage.click(...stage.project(0, 0, 0))
    const outlined = stage.draw()
    updatePickable(stage.store, findPickable(stage.store, 'lamp').object, { data: 'new', selectable: false })
    expect([stage.ids(), changedPixels(outlined, stage.draw())]).toEqual([['lamp'], []])
    await stage.click(...stage.project(0, 0, 0))
    expect([stage.ids(), onPick.mock.calls.map(([{ hit }]) => hit.data)]).toEqual([[], ['old', 'new']])
    expect(() => updatePickable(stage.store, 'lump', {})).toThrow('There is no Pickable with the id "lump"')
    expect(() => updatePickable(stage.store, new Group(), {})).toThrow('There is no Pickable on this object')
  })
})
