import { Appearance, boundsOf, Pickable } from 'react-three-pickable'
import { BatchedMesh, Box3, BoxGeometry, Matrix4, MeshBasicMaterial, Vector3 } from 'three'
import { expect, it } from 'vitest'
import { Block, GREY, greyBox, mountGizmo } from '../../../testing/gizmo.tsx'
import { instancedCards } from '../../../testing/shapes.tsx'
import { UNIT } from '../../../testing/stage.tsx'

function cards(...xs) {
  const mesh = instancedCards(
    xs.map((x) => [x, 0, 0]),
    1,
  )
  mesh.material.color.set(GREY)
  return mesh
}

function withZeroScale() {
  const mesh = cards(0, 2, 0)
  mesh.setMatrixAt(2, new Matrix4().makeScale(0, 0, 0).setPosition(8, 0, 0))
  return <primitive object={mesh} />
}

function batchOf(...xs) {
  const batch = new BatchedMesh(4, 100, 100, new MeshBasicMaterial({ color: GREY }))
  const shape = batch.addGeometry(new BoxGeometry())
  for (const x of xs) batch.setMatrixAt(batch.addInstance(shape), new Matrix4().setPosition(x, 0, 0))
  return batch
}

const CONTENTS = {
  'an instance that is hidden by a scale of 0': withZeroScale,
  'a turned ball': () => (
    <mesh rotation-z={Math.PI / 4} position-x={1}>
      <sphereGeometry args={[2, 32, 32]} />
      <meshBasicMaterial color={GREY} />
    </mesh>
  ),
  'a draw range': () => (
    <mesh>
      <planeGeometry args={[8, 2, 2, 1]} drawRange={{ start: 0, count: 6 }} />
      <meshBasicMaterial color={GREY} />
    </mesh>
  ),
  'a material that is not visible': () => (
    <>
      <Block />
      <Block position-x={6} onUpdate={({ material }) => (material.visible = false)} />
    </>
  ),
}

/** The proxy's box, as picks along its two middle lines find it. */
function pickedBox(stage, { x, y }) {
  const box = new Box3()
  for (let along = -9; along <= 9; along += 0.1) {
    for (const point of [new Vector3(along, y), new Vector3(x, along)])
      if (stage.picker.pickSync(...stage.project(...point))) box.expandByPoint(point)
  }
  return box
}

function expectSame(box, shown) {
  for (const corner of ['min', 'max'])
    expect(box[corner].clone().setZ(0).distanceTo(shown[corner])).toBeLessThan(0.1 + 2 / UNIT)
}

async function expectAllAgree(stage) {
  await stage.setGizmo(null)
  const shown = greyBox(stage)
  const centre = shown.getCenter(new Vector3())
  expectSame(pickedBox(stage, centre), shown)
  await stage.setGizmo({})
  let handles
  stage.three().scene.traverse((object) => object.isTransformControlsRoot && (handles = object.controls.object))
  expect(handles.getWorldPosition(new Vector3()).setZ(0).distanceTo(centre)).toBeLessThan(2 / UNIT)
  return shown
}

it.each(Object.keys(CONTENTS))('boundsOf, a box proxy and the gizmo all agree with the frame on %s', async (name) => {
  const stage = await mountGizmo(
    <Pickable id="a" proxy="bounds">
      {CONTENTS[name]()}
    </Pickable>,
    'a',
  )
  expectSame(boundsOf(stage.store, 'a'), await expectAllAgree(stage))
})

it('a box proxy and the gizmo follow changes to what they have measured', async () => {
  const [instances, batch] = [cards(0, 2), batchOf(-2, -5)]
  instances.frustumCulled = false
  const stage = await mountGizmo(
    <Pickable id="a" proxy="bounds">
      <primitive object={instances} />
      <primitive object={batch} />
    </Pickable>,
    'a',
  )
  const before = await expectAllAgree(stage)
  instances.setMatrixAt(1, new Matrix4().setPosition(4, 0, 0))
  instances.instanceMatrix.needsUpdate = true
  instances.position.x = 3
  batch.setVisibleAt(1, false)
  const after = await expectAllAgree(stage)
  expect([after.min.x - before.min.x, after.max.x - before.max.x].map(Math.round)).toEqual([3, 5])
})

it('a box proxy and the gizmo leave out an instance that an Appearance hides', async () => {
  const stage = await mountGizmo(
    <>
      <Pickable id="a" proxy="bounds" indexed>
        <primitive object={cards(0, 2, 8)} />
      </Pickable>
      <Appearance of={[{ id: 'a', indices: [2] }]} hidden />
    </>,
    'a',
  )
  expect((await expectAllAgree(stage)).max.x).toBeCloseTo(2.5, 0)
})
