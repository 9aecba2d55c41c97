import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { BoxGeometry, BufferAttribute, PlaneGeometry } from 'three'
import { expect, it } from 'vitest'
import { buildClusters, clustersInside } from './buildClusters.ts'
import { boxOfVertices, boxRound, Placements, Primitives } from '../boxes.ts'
import { itemsInside } from '../itemsInside.ts'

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
  const { order, levels, steps } = clustersOf(items)
  expect(order.toSorted().every((item, at) => item === at)).toBe(true)
  expect(order.length).toBe(items.count)
  expect(steps).toBeGreaterThan(50)
  expect(levels.reduce((sum, boxes) => sum + boxes.byteLength, order.byteLength)).toBeLessThan(bytes / 2)
})

it.for([1, 16, 17, 256, 257, 4097, 50_000])('finds the same of %i points as testing each, and tests few', (count) => {
  const items = new Primitives(new BufferAttribute(cloud.array.subarray(0, count * 3), 3), null, 1)
  const clusters = clustersOf(items)
  for (const point of [0, count >> 1, count - 1, clusters.order.at(-1)]) {
    const [x, y, reach] = [cloud.getX(point), cloud.getY(point), 0.005]
    const sides = [1, 0, 0, reach - x, -1, 0, 0, reach + x, 0, 1, 0, reach - y, 0, -1, 0, reach + y]
    const planes = Float64Array.of(...sides, 0, 0, 1, 1)
    const runs = clustersInside(clusters, planes)
    const found = itemsInside(items, runs, planes, count)
    expect(found).toContain(point)
    expect(found).toEqual(itemsInside(items, undefined, planes, count))
    expect(runs.length).toBeLessThan(100)
  }
})
