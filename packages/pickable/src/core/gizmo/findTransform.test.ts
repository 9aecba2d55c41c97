import { createPickingStore, findTransform, registerPickable } from 'react-three-pickable/core'
import { BoxGeometry, Group, InstancedMesh, Matrix4, Points } from 'three'
import { expect, it } from 'vitest'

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
