import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { Outline, Pickable, PickStatic } from 'react-three-pickable'
import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Points,
  PointsMaterial,
  SphereGeometry,
} from 'three'
import { expect, it, vi } from 'vitest'
import { bareStage } from '../../../testing/bare.ts'
import { COPYABLE_DEPTH } from '../../../testing/firefox.ts'
import { randomObjects } from '../../../testing/randomObjects.ts'
import { Card } from '../../../testing/shapes.tsx'
import { FLAT_VIEW, mount } from '../../../testing/stage.tsx'

const settled = (picker) => vi.waitUntil(() => picker.resources.culler.primitives.scheduler.isIdle, { timeout: 20_000 })
const total = ({ triangles, points, lines }) => triangles + points + lines
const make = (name) => randomObjects(seededRandom(1)).makers[name]()

it.for([
  ['crowd', 0.4],
  ['mesh', 0.02],
  ['quantised, interleaved mesh', 0.02],
  ['shader with a stated bound', 0.25],
  ['skin', 0.2],
  ['points', 0.03],
  ['segments', 0.03],
  ['instances', 0.03],
  ['batch', 0.1],
  ['plain shader', 0.02],
  ['fragment hook', 0.02],
  ['wireframe', 0.05],
  ['line strip', 0.1],
  ['one geometry as a mesh and as points', 0.03],
  ['instances that an attribute and a colour cut out', 0.05],
  ['batch with one large geometry', 0.1],
])('a pick submits a small part of: %s', async ([name, share]) => {
  const stage = bareStage()
  const { object, isDrawn } = make(name)
  stage.add(name, object)
  if (isDrawn) stage.renderer.render(stage.scene, stage.camera)
  const [culled, unculled] = [stage.picker(), stage.picker({ culls: false })]
  const cost = (picker) => total(stage.submitted(() => picker.pickSync(80, 60, { radius: name === 'crowd' ? 8 : 1 })))
  cost(culled)
  await settled(culled)
  expect(cost(culled)).toBeGreaterThan(0)
  expect(cost(culled)).toBeLessThan(cost(unculled) * share)
})

it('draws all of what a shader may move, until the app states a bound', () => {
  const stage = bareStage()
  const { object } = make('shader with a stated bound')
  stage.add('bent', object).material.userData = {}
  const picker = stage.picker()
  const corner = () => stage.submitted(() => picker.pickSync(2, 2)).triangles
  expect(corner()).toBe(object.geometry.index.count / 3)
  object.userData.pickPadding = 0.5
  expect(corner()).toBe(0)
})

it('reads only the vertices near the pointer once settled, and builds nothing for data that keeps changing', async () => {
  const stage = bareStage()
  const { geometry } = stage.add('ball', new Mesh(new SphereGeometry(4, 256, 256), new MeshBasicMaterial()))
  const { position } = geometry.attributes
  const before = [position.array.slice(), geometry.index.array.slice()]
  let reads = 0
  position.getX = (vertex) => (reads++, position.array[vertex * 3])
  const picker = stage.picker()

  picker.pickSync(80, 60)
  position.needsUpdate = true
  reads = 0
  await settled(picker)
  expect(reads).toBe(0)

  picker.pickSync(80, 60)
  await settled(picker)
  reads = 0
  expect(picker.pickSync(80, 60).id).toBe('ball')
  expect(reads).toBeLessThan(position.count / 10)
  expect([position.array, geometry.index.array]).toEqual(before)
})

it.for(['instances', 'points'])('keeps the clusters of %s through an edit in an update range', async (kind) => {
  const stage = bareStage()
  const { object } = make(`${kind} edited through ranges`)
  const buffer = stage.add(kind, object).instanceMatrix ?? object.geometry.attributes.position
  const picker = stage.picker()
  const draw = () => stage.renderer.render(stage.scene, stage.camera)
  draw()
  picker.pickSync(80, 60)
  await settled(picker)
  object.frustumCulled = false
  for (const item of [7, 9]) {
    buffer.array.set(
      kind === 'points' ? [item - 8, 0, 8] : new Matrix4().setPosition(item - 8, 0, 8).elements,
      item * buffer.itemSize,
    )
    buffer.addUpdateRange(item * buffer.itemSize, buffer.itemSize)
    buffer.needsUpdate = true
    draw()
    expect(picker.pickSync(80 + (item - 8) * 32, 60).index).toBe(item)
    expect(picker.resources.culler.primitives.scheduler.isIdle).toBe(true)
  }
})

it('keeps the clusters of two objects that share their matrices', async () => {
  const stage = bareStage()
  const first = stage.add('first', make('instances').object)
  const second = stage.add('second', new InstancedMesh(new BoxGeometry(), first.material, 4200))
  second.instanceMatrix = first.instanceMatrix
  const picker = stage.picker()
  picker.pickSync(80, 60)
  await settled(picker)
  picker.pickSync(80, 60)
  expect(picker.resources.culler.primitives.scheduler.isIdle).toBe(true)
})

it('picks a mesh whose arrays were freed after their upload', () => {
  const stage = bareStage()
  const { geometry } = stage.add('ball', new Mesh(new SphereGeometry(4, 64, 64), new MeshBasicMaterial()))
  for (const attribute of [geometry.attributes.position, geometry.index])
    attribute.onUpload(() => (attribute.array = null))
  stage.renderer.render(stage.scene, stage.camera)
  expect(stage.picker().pickSync(80, 60).id).toBe('ball')
})

it('is not slowed by the missing points of a scan', async () => {
  const stage = bareStage()
  const random = seededRandom(2)
  const array = Float32Array.from({ length: 60_000 }, (_, at) => (at % 6 < 3 ? NaN : random() * 6 - 3))
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(array, 3))
  stage.add('scan', new Points(geometry, new PointsMaterial({ size: 4, sizeAttenuation: false })))
  const picker = stage.picker()
  expect(stage.submitted(() => expect(picker.pickSync(80, 60).index % 2).toBe(1)).points).toBeLessThan(300)
})

it('does not look into a static group again', () => {
  const stage = bareStage()
  const group = new Group()
  group.userData.pickStatic = true
  stage.scene.add(group)
  let looks = 0
  for (let at = 0; at < 400; at++) {
    const mesh = stage.add(`box ${at}`, new Mesh(new BoxGeometry(0.3, 0.3, 0.3), new MeshBasicMaterial()), group)
    mesh.position.set((at % 20) / 2 - 5, Math.floor(at / 20) / 2 - 5, 0)
    const { children } = mesh
    Object.defineProperty(mesh, 'children', { get: () => (looks++, children) })
  }
  const picker = stage.picker()
  picker.pickSync(80, 60)
  looks = 0
  group.position.x = 0.5
  expect(picker.pickSync(80, 60).id).toBe('box 209')
  expect(looks).toBeLessThan(40)
})

it('follows a <PickStatic> to its next version', async () => {
  const row = (shift) => (
    <PickStatic version={shift}>
      {[0, 1, 2, 3].map((at) => (
        <Pickable key={at} id={`card ${at}`} position={[at * 2 - 4 + shift, 0, 0]}>
          <Card size={[1, 1]} />
        </Pickable>
      ))}
    </PickStatic>
  )
  const stage = await mount(row(0), { canvas: FLAT_VIEW })
  expect(stage.picker.pickSync(100, 80).id).toBe('card 2')
  await stage.update(row(4))
  expect(stage.picker.pickSync(100, 80).id).toBe('card 0')
})

it.for([
  ['by drawing that one', COPYABLE_DEPTH, 20],
  ['and draws only its neighbours for a depth that cannot be copied', { depth: false }, 600],
])('outlines one of many instances %s', async ([, gl, most]) => {
  const { object } = make('instances')
  const scene = (
    <>
      <Pickable id="all" indexed>
        <primitive object={object} />
      </Pickable>
      <Outline />
    </>
  )
  const stage = await mount(scene, { canvas: { ...FLAT_VIEW, gl } })
  const { info } = stage.three().gl
  stage.draw()
  const plain = info.render.triangles
  stage.store.getState().select({ id: 'all', indices: [4000] })
  info.autoReset = false
  info.reset()
  stage.draw()
  expect(info.render.triangles - plain).toBeGreaterThan(0)
  expect(info.render.triangles - plain).toBeLessThan(most)
})

it('has compiled every shader before the first click, without drawing', async () => {
  const { makers } = randomObjects(seededRandom(1))
  const names = ['skin', 'displaced', 'instances', 'mesh with groups and a range', 'shader with a stated bound']
  const scene = (
    <Pickable id="all">
      <directionalLight />
      {names.map((name) => (
        <primitive key={name} object={makers[name]().object} />
      ))}
    </Pickable>
  )
  const stage = await mount(scene, { canvas: FLAT_VIEW })
  const { info } = stage.three().gl
  stage.draw()
  const visible = info.programs.length
  info.autoReset = false
  info.reset()
  await vi.waitUntil(() => info.programs.length === 2 * visible, { timeout: 20_000 })
  expect(info.render.calls).toBe(0)
  await stage.picker.pickRect({ x: 0, y: 0, width: 200, height: 160 })
  expect(info.programs.length).toBe(2 * visible)
})
