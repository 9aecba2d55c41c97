import fc from 'fast-check'
import { raycastVoxels, VoxelGrid } from 'react-three-pickable/voxels'
import { Box3, Ray, Vector3 } from 'three'
import { describe, expect, it, vi } from 'vitest'
import { chunksFacing } from './chunksFacing.ts'
import { greedyFaces } from './greedyFaces.ts'
import { CHUNKS } from './VoxelGrid.ts'

const cellWithin = (limit) => fc.tuple(...[0, 1, 2].map(() => fc.integer({ min: -limit, max: limit })))
const rayOf = (origin, direction) => new Ray(new Vector3(...origin), new Vector3(...direction))

function gridOf(cells) {
  const grid = new VoxelGrid()
  cells.forEach((cell, at) => grid.set(...cell, (at % 2) + 1))
  return grid
}

describe('VoxelGrid', () => {
  it('agrees with a Map through sets and fills on both sides of zero, and through JSON', () => {
    const step = fc.tuple(cellWithin(40), cellWithin(2), fc.constantFrom(0, 1, 65_535), fc.boolean())
    const property = fc.property(fc.array(step), (steps) => {
      const grid = new VoxelGrid()
      const model = new Map()
      for (const [corner, size, value, fills] of steps) {
        if (fills)
          grid.fill(
            corner,
            corner.map((part, axis) => part + size[axis]),
            value,
          )
        else grid.set(...corner, value)
        const along = (axis) =>
          Array.from(
            { length: fills ? Math.abs(size[axis]) + 1 : 1 },
            (_, at) => corner[axis] + at * Math.sign(size[axis]),
          )
        for (const x of along(0)) for (const y of along(1)) for (const z of along(2)) model.set(`${x} ${y} ${z}`, value)
      }
      const restored = VoxelGrid.fromJSON(JSON.parse(JSON.stringify(grid)))
      for (const [key, value] of model) expect(restored.get(...key.split(' ').map(Number))).toBe(value)
      const count = [...model.values()].filter(Boolean).length
      expect([grid.count, restored.count]).toEqual([count, count])
    })
    fc.assert(property, { seed: 6, numRuns: 40 })
  })

  it('tells listeners only of changes, undoes edits, and keeps two bytes a cell of occupied chunks only', () => {
    const grid = new VoxelGrid()
    const listener = vi.fn()
    grid.subscribe(listener)
    const edits = [
      { cell: [-1, 0, 99], before: 0, after: 3 },
      { cell: [-1, 0, 99], before: 3, after: 4 },
    ]
    grid.apply(edits)
    grid.set(-1, 0, 99, 4)
    grid.fill([0, 0, 0], [1e6, 1e6, 1e6], 0)
    expect([listener.mock.calls.length, grid.bounds()]).toEqual([2, { min: [-1, 0, 99], max: [-1, 0, 99] }])
    expect([...grid[CHUNKS].all()].map(({ cells }) => cells.byteLength)).toEqual([2 * 32 ** 3])
    grid.revert(edits)
    expect([grid[CHUNKS].size, grid.bounds()]).toEqual([0, null])
  })

  it.each([
    [(grid) => grid.get(0.5, 0, 0), /whole numbers, not \(0.5, 0, 0\)/],
    [(grid) => grid.set(0, Number.NaN, 0, 1), /whole numbers/],
    [(grid) => grid.set(0, 0, 2 ** 21, 1), /beyond 2097152/],
    [(grid) => grid.set(0, 0, 0, 65_536), /from 0 to 65535, not 65536/],
    [(grid) => grid.set(0, 0, 0, -1), /from 0 to 65535/],
    [(grid) => grid.fill([0, 0, 0], [1e6, 1e6, 1e6], 1), /at most 16384 chunks/],
    [(grid) => raycastVoxels(grid, rayOf([0, 0, 0], [1, 0, 0]), Infinity), /maxDistance must be a finite/],
    [(grid) => raycastVoxels(grid, rayOf([0, 0, 0], [0, 0, 0]), 1), /not zero/],
    [() => VoxelGrid.fromJSON({}), /not a saved voxel grid/],
    [(grid) => VoxelGrid.fromJSON({ ...grid.toJSON(), version: 2 }), /format version 2/],
    [
      (grid) => VoxelGrid.fromJSON({ ...grid.toJSON(), chunks: [{ at: [0, 0, 0], runs: [5, 1] }] }),
      /Chunk 0 .* has 5 cells/,
    ],
  ])('refuses bad input %#, and stays as it was', (misuse, message) => {
    const grid = gridOf([[1, 1, 1]])
    expect(() => misuse(grid)).toThrow(message)
    expect(grid.count).toBe(1)
  })
})

describe('raycastVoxels', () => {
  it.each([
    [[-0.5, 0.5, 0.5], [-1, 0, 0], 10, { normal: [1, 0, 0], distance: 1.5 }],
    [[-0.5, 0.5, 0.5], [-4, 0, 0], 1.5, { normal: [1, 0, 0], distance: 1.5 }],
    [[-0.5, 0.5, 0.5], [-1, 0, 0], 1.49, null],
    [[-2, 0, 0], [-1, 0, 0], 0, { normal: [1, 0, 0], distance: 0 }],
    [[-2, 0, 0], [1, 0, 0], 9, null],
    [[-3, 0, 0], [-1, -1, 0], 9, { normal: [0, 0, 0], distance: 0 }],
    [[-2.5, 1, 9], [0, 0, -1], 99, null],
    [[-3, 1e12, 0], [0, -1, 0], 1e15, { normal: [0, 1, 0], distance: 1e12 - 1 }],
  ])('from %j along %j within %d', (origin, direction, reach, expected) => {
    expect(raycastVoxels(gridOf([[-3, 0, 0]]), rayOf(origin, direction), reach)).toEqual(
      expected && { cell: [-3, 0, 0], ...expected },
    )
  })

  it('agrees with testing every voxel', () => {
    // Irrational parts keep the rays off the cells' edges, where either neighbour is right.
    const off = (cell, part) => cell.map((whole, axis) => whole + ((part * (axis + 1)) % 1))
    let hits = 0
    const world = fc.oneof(
      fc.array(cellWithin(90), { minLength: 1 }),
      fc.array(cellWithin(3), { minLength: 20, maxLength: 60 }),
    )
    const property = fc.property(
      world,
      cellWithin(120),
      fc.nat(),
      fc.nat(7),
      fc.nat(400),
      (cells, from, pickOptions, flat, reach) => {
        const target = off(cells[pickOptions % cells.length], Math.SQRT2 + (pickOptions % 5) / 7)
        const origin = off(from, Math.PI).map((part, axis) => (flat !== 7 && flat & (1 << axis) ? target[axis] : part))
        const ray = rayOf(
          origin,
          target.map((part, axis) => part - origin[axis]),
        )
        ray.direction.normalize()
        const met = cells.flatMap((cell) => {
          const box = new Box3(new Vector3(...cell), new Vector3(...cell).addScalar(1))
          const point = box.containsPoint(ray.origin) ? ray.origin : ray.intersectBox(box, new Vector3())
          return point && point.distanceTo(ray.origin) <= reach
            ? [{ cell, point, distance: point.distanceTo(ray.origin) }]
            : []
        })
        const [first] = met.toSorted((a, b) => a.distance - b.distance)
        const normal = first?.point
          .toArray()
          .map((part, axis) => Number(part - first.cell[axis] > 1 - 1e-9) - Number(part - first.cell[axis] < 1e-9))
        expect(raycastVoxels(gridOf(cells), ray, reach)).toEqual(
          first ? { cell: first.cell, normal, distance: expect.closeTo(first.distance, 9) } : null,
        )
        if (first) hits++
      },
    )
    fc.assert(property, { seed: 6, numRuns: 1500 })
    expect(hits).toBeGreaterThan(500)
  })
})

describe('meshing', () => {
  const facesOf = (grid, cutouts = []) =>
    [...grid[CHUNKS].all()].flatMap((chunk) => greedyFaces(grid[CHUNKS], chunk, new Set(cutouts)))

  it('merges a box into six faces', () => {
    const grid = new VoxelGrid()
    grid.fill([1, 2, 3], [20, 9, 31], 5)
    expect(facesOf(grid)).toHaveLength(6)
  })

  it('finds exactly the chunks whose faces a new cut-out changes', () => {
    fc.assert(
      fc.property(fc.array(cellWithin(1), { maxLength: 12 }), (cells) => {
        const chunks = gridOf(cells)[CHUNKS]
        const faces = (chunk, cutouts) => JSON.stringify(greedyFaces(chunks, chunk, new Set(cutouts)))
        const changed = [...chunks.all()].filter((chunk) => faces(chunk, []) !== faces(chunk, [2]))
        const places = (list) => new Set(Array.from(list, ({ at }) => String(at)))
        expect(places(chunksFacing(chunks, [2]))).toEqual(places(changed))
      }),
      { numRuns: 40 },
    )
  })

  it('covers exactly the faces that can be seen, across chunk borders and behind cut-outs', () => {
    const property = fc.property(fc.array(cellWithin(2), { maxLength: 80, size: 'max' }), (cells) => {
      const grid = gridOf(cells)
      let open = 0
      grid.forEach((x, y, z, value) => {
        const beside = [-1, 1].flatMap((step) => [
          grid.get(x + step, y, z),
          grid.get(x, y + step, z),
          grid.get(x, y, z + step),
        ])
        open += beside.filter((other) => other === 0 || (other === 2 && value === 1)).length
      })
      expect(facesOf(grid, [2]).reduce((area, { width, height }) => area + width * height, 0)).toBe(open)
    })
    fc.assert(property, { seed: 6, numRuns: 30 })
  })
})
