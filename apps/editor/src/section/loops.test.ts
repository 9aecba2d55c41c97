import {
  BoxGeometry,
  InstancedMesh,
  Matrix4,
  Mesh,
  PlaneGeometry,
  ShapeUtils,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from 'three'
import { expect, test } from 'vitest'
import { regionsOf } from './loops.ts'
import { segmentsOf } from './segments.ts'

function cut(meshes, height = 0.01) {
  for (const mesh of meshes) mesh.updateMatrixWorld()
  return regionsOf(segmentsOf(meshes, new Matrix4().makeTranslation(0, 0, -height)))
}
const areaOf = (loop) => Math.abs(ShapeUtils.area(loop))
const filled = (regions) =>
  regions.reduce(
    (sum, { outline, holes }) => sum + areaOf(outline) - holes.reduce((all, hole) => all + areaOf(hole), 0),
    0,
  )
const box = (size, x = 0, y = 0) => new Mesh(new BoxGeometry(size, size, size, 3, 2, 1).translate(x, y, 0))
/** Mirroring a geometry turns its faces inward. */
const cavity = (size) => new Mesh(new BoxGeometry(size, size, size).scale(-1, 1, 1))

test.each([1e-5, 1, 12_345])('a box of %d is cut in a square with four corners', (size) => {
  const [region, ...others] = cut([box(size, 7 * size)], size / 7)
  expect([region.outline.length, region.holes, others]).toEqual([4, [], []])
  expect(areaOf(region.outline) / size ** 2).toBeCloseTo(1, 5)
})

test('a bore and a cavity stay open, and what lies in them is filled', () => {
  expect(filled(cut([new Mesh(new TorusGeometry(2, 0.5, 64, 256))], 1e-4))).toBeCloseTo(
    Math.PI * (2.5 ** 2 - 1.5 ** 2),
    1,
  )
  expect(filled(cut([box(4), cavity(3), box(2), cavity(1)]))).toBeCloseTo(16 - 9 + 4 - 1)
})

test('solids that overlap, or touch along an edge, make no hole', () => {
  expect(cut([box(4), box(1)]).map(({ holes }) => holes)).toEqual([[], []])
  expect(filled(cut([box(1), box(1, 1, 1), box(1, 2, 0), box(1, 1, -1)]))).toBeCloseTo(4)
})

test('an open surface has no cut face, and does not spoil that of a solid', () => {
  const sheet = new Mesh(new PlaneGeometry(1, 1, 4, 4).rotateX(Math.PI / 2).translate(1, 0.5, 0))
  expect(cut([sheet, new Mesh(new SphereGeometry(3, 16, 8, 0, 1))])).toEqual([])
  expect(filled(cut([sheet, box(1)]))).toBeCloseTo(1)
})

test('mirrored, inside-out, instanced and morphed meshes are cut as they are drawn', () => {
  const mirrored = cavity(1)
  mirrored.scale.x = -2
  expect(filled(cut([box(4), mirrored]))).toBeCloseTo(14)
  expect(filled(cut([cavity(2)]))).toBeCloseTo(4)

  const copies = new InstancedMesh(new BoxGeometry(), undefined, 3)
  for (const [at, z] of [0, 5, 0.2].entries())
    copies.setMatrixAt(at, new Matrix4().setPosition(new Vector3(3 * at, 0, z)))
  expect(filled(cut([copies]))).toBeCloseTo(2)

  const geometry = new BoxGeometry()
  geometry.morphAttributes.position = [new BoxGeometry(3, 3, 3).attributes.position]
  const morphed = new Mesh(geometry)
  morphed.morphTargetInfluences[0] = 0.5
  expect(filled(cut([morphed], 0.8))).toBeCloseTo(4)
})
