import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { BoxGeometry, BufferAttribute, PlaneGeometry } from 'three'
import { expect, it } from 'vitest'
import { buildClusters } from './buildClusters.ts'
import { boxOfVertices, boxRound, Placements, Primitives } from '../boxes.ts'

function clustersOf(items) {
  const building = buildClusters(items, boxRound(items))
  for (let steps = 1; ; steps++) {
    const { done, value } = building.next()
    if (done) return { ...value, steps }
  }
}

const random = seededRandom(1)
const cloud = new BufferAttribute(Float32Array.from({ length: 150_000 }, random), 3)
const { index, attributes } = new PlaneGeometry(1, 1, 160, 160)
const matrices = Float32Array.from({ length: 16 * 50_000 }, (_, at) =>
  at % 16 === 15 ? 1 : at % 4 === 3 ? 0 : random(),
)

it.for([
  ['points', new Primitives(cloud, null, 1), cloud.array.byteLength],
  [
    'triangles',
    new Primitives(attributes.position, index, 3),
    attributes.position.array.byteLength + index.array.byteLength,
  ],
  [
    'instances',
    new Placements({ array: matrices, count: 50_000 }, [boxOfVertices(new BoxGeometry().attributes.position)], 0),
    matrices.byteLength,
  ],
])('lists all %s once, in many steps and under half the memory of their barest data', ([, items, bytes]) => {
  const { order, boxes, upperBoxes, steps } = clustersOf(items)
  expect(order.toSorted().every((item, at) => item === at)).toBe(true)
  expect(order.length).toBe(items.count)
  expect(steps).toBeGreaterThan(50)
  expect(order.byteLength + boxes.byteLength + upperBoxes.byteLength).toBeLessThan(bytes / 2)
})
