import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { Joint, Pickable, PickStatic } from 'react-three-pickable'
import { registerPickable } from 'react-three-pickable/core'
import { applyTransforms } from 'react-three-pickable/gizmo'
import { BoxGeometry, Group, Mesh, MeshBasicMaterial, Raycaster, Vector3 } from 'three'
import { expect, it, vi } from 'vitest'
import { bareStage } from '../testing/bare.ts'
import { Block } from '../testing/gizmo.tsx'
import { FLAT_VIEW, mount } from '../testing/stage.tsx'

const SHAPE = [new BoxGeometry(), new MeshBasicMaterial()]

it('measures only what a transform or a joint has moved', async () => {
  let reads = 0
  function crowd() {
    const group = new Group()
    for (let at = 0; at < 200; at++) {
      const mesh = new Mesh(...SHAPE)
      const position = mesh.position.set(at, -40, 0)
      Object.defineProperty(mesh, 'position', { get: () => (reads++, position) })
      group.add(mesh)
    }
    return <primitive object={group} />
  }
  const driven = new Mesh(...SHAPE).translateX(2)
  const stage = await mount(
    <PickStatic>
      {crowd()}
      <group position-x={-2}>
        <Pickable id="crate">
          <Block />
        </Pickable>
      </group>
      <Joint id="lift" type="prismatic" axis="y">
        <Block />
        {crowd()}
      </Joint>
      <primitive object={driven} />
      <Joint id="driven" type="prismatic" axis="y" object={driven} />
    </PickStatic>,
    { canvas: FLAT_VIEW },
  )
  const row = (y) => [-2, 0, 2].map((x) => stage.picker.pickSync(...stage.project(x, y, 0))?.id)
  expect(row(0)).toEqual(['crate', 'lift', 'driven'])
  expect(reads).toBeGreaterThanOrEqual(400)
  reads = 0
  applyTransforms(stage.store, [{ id: 'crate', position: [0, 3, 0] }])
  stage.store.getState().setPose({ lift: 3, driven: 3 })
  expect([row(3), row(0)]).toEqual([['crate', 'lift', 'driven'], Array(3).fill(undefined)])
  expect(reads).toBe(0)
})

it('picks what a ray hits after random moves, among clustered children and nested groups', async () => {
  const random = seededRandom(3)
  const within = (reach) => (random() * 2 - 1) * reach
  const stage = bareStage()
  const root = new Group()
  root.userData.pickStatic = true
  stage.scene.add(root)
  const nodes = []
  for (let at = 0; at < 1100; at++) root.add(new Mesh(...SHAPE).translateX(30 + at))
  for (let at = 0; at < 12; at++) {
    const mesh = new Mesh(...SHAPE).translateZ(0.13 + at / 100)
    const parent = at % 3 ? nodes.at(-1) : root
    parent.add(mesh)
    registerPickable(stage.store, mesh, { id: `${at}` })
    if (at % 3 === 0) mesh.position.y = 50
    if (at === 3) mesh.userData.pickStatic = true
    nodes.push(mesh)
  }
  const picker = stage.picker()
  picker.pickSync(80, 60)
  await vi.waitUntil(() => picker.resources.culler.primitives.scheduler.isIdle, { timeout: 20_000 })
  let judged = 0
  for (let round = 0; round < 60; round++) {
    const at = Math.floor(random() * nodes.length)
    const position = [within(3), within(2), within(1)]
    const turn = within(1)
    const edit = { position, quaternion: [0, 0, Math.sin(turn), Math.cos(turn)], scale: [1 + within(0.3), 1, 1] }
    const sheared = { matrix: [1, 0, 0, 0, 0.5, 1, 0, 0, 0, 0, 1, 0, ...position, 1] }
    applyTransforms(stage.store, [{ id: `${at}`, ...(round % 7 ? edit : sheared) }])
    stage.camera.updateMatrixWorld()
    const aim = nodes[at].getWorldPosition(new Vector3()).project(stage.camera)
    if (Math.max(Math.abs(aim.x), Math.abs(aim.y)) > 0.95) continue
    const [x, y] = [Math.floor((aim.x + 1) * 80) + 0.5, Math.floor((1 - aim.y) * 60) + 0.5]
    const caster = new Raycaster()
    caster.setFromCamera({ x: x / 80 - 1, y: 1 - y / 60 }, stage.camera)
    const id = picker.pickSync(x, y)?.id
    expect(id, `round ${round}`).toBe(`${nodes.indexOf(caster.intersectObjects(nodes, false)[0].object)}`)
    judged++
  }
  expect(judged).toBeGreaterThan(25)
})
