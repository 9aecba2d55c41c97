import { createPickingStore, findTransform, registerPickable } from 'react-three-pickable/core'
import { BoxGeometry, Group, InstancedMesh, Matrix4, Points, Quaternion } from 'three'
import { expect, it } from 'vitest'
import { setTransforms } from './setTransforms.ts'

function setUp(objects) {
  const store = createPickingStore()
  for (const [id, object] of Object.entries(objects)) registerPickable(store, object, { id, indexed: true })
  return store
}
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 6))

it("keeps an object in place under another parent, as three's attach does", () => {
  const [shelf, table, cup] = [new Group(), new Group(), new Group()]
  shelf.add(cup).position.set(1, 2, 3)
  shelf.rotation.set(0.3, 0, 1)
  cup.position.x = 4
  table.scale.setScalar(2)
  table.rotation.y = 2
  const store = setUp({ table, cup })
  expect(findTransform(store, 'cup')).toEqual({
    id: 'cup',
    position: [4, 0, 0],
    quaternion: [0, 0, 0, 1],
    scale: [1, 1, 1],
  })
  for (const [relativeTo, parent] of [
    ['table', table],
    [null, new Group()],
  ]) {
    const found = findTransform(store, 'cup', { relativeTo })
    const { position, quaternion, scale } = parent.attach(cup) && cup
    expect(found).toEqual({
      id: 'cup',
      position: near([...position]),
      quaternion: near([...quaternion]),
      scale: near([...scale]),
    })
  }
})

it('reads an instance, and gives null where there is no transform', () => {
  const bolts = new InstancedMesh(new BoxGeometry(), undefined, 2)
  bolts.setMatrixAt(1, new Matrix4().makeTranslation(0, 5, 0))
  const flat = new Group()
  flat.scale.y = 0
  const store = setUp({ bolts, flat, stars: new Points(new BoxGeometry()) })
  expect(findTransform(store, 'bolts', { index: 1 })).toMatchObject({ index: 1, position: [0, 5, 0] })
  const asks = [
    ['gone'],
    ['bolts', { index: 2 }],
    ['stars', { index: 0 }],
    ['bolts', { relativeTo: 'gone' }],
    ['bolts', { relativeTo: 'flat' }],
  ]
  expect(asks.map((ask) => findTransform(store, ...ask))).toEqual(asks.map(() => null))
})

it.each([
  { outer: [4, 1, 0.5], own: [1, 2, 3] },
  { outer: [-4, 1, 0.5], own: [1, 2, 3] },
  { outer: [4, 1, 0.5], own: [1, -2, 3] },
])('turns a thing of scale $own rigidly inside one of $outer', ({ outer, own }) => {
  const [table, block] = [new Group(), new Group()]
  table.add(block).scale.set(...outer)
  table.rotation.set(1, 2, 3)
  block.scale.set(...own)
  block.rotation.set(0.4, 0.2, 0)
  block.position.set(1, 2, 3)
  const store = setUp({ block })
  const quaternion = new Quaternion(1, 2, 3, 4).normalize().toArray()
  const found = findTransform(store, 'block', { edit: { quaternion } })
  expect(found).toMatchObject({ quaternion, position: [1, 2, 3] })
  const turn = table.matrixWorld.clone().multiply(new Matrix4().fromArray(found.matrix))
  turn.multiply(block.matrixWorld.clone().invert()).setPosition(0, 0, 0)
  expect(turn.determinant()).toBeCloseTo(1)
  expect(turn.clone().transpose().multiply(turn).elements).toEqual(near(new Matrix4().elements))
  // The matrix has the rotation that was asked for.
  setTransforms(store, [found])
  expect(block.quaternion.angleTo(new Quaternion(...quaternion))).toBeCloseTo(0)
  expect(() => findTransform(store, 'block', { edit: { scale: [1, NaN, 1] } })).toThrow('3 finite numbers')
})
