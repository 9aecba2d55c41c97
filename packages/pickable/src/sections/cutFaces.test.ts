import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import {
  BoxGeometry,
  CylinderGeometry,
  Mesh,
  Plane,
  PlaneGeometry,
  Ray,
  SphereGeometry,
  TorusGeometry,
  TorusKnotGeometry,
  Triangle,
  Vector3,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { expect, it } from 'vitest'
import { GeometryShape } from '../core/picking/drawn/GeometryShape.ts'
import { Memo } from '../core/scene/culling/Memo.ts'
import { isInside, trianglesByItem } from '../testing/capOracles.ts'
import { cutFaces } from './cutFaces.ts'
import { PlaneFrame } from './geometry/PlaneFrame.ts'
import { Piece } from './Piece.ts'

/** The cap's triangles in world space. */
function capOf(mesh, plane) {
  mesh.updateMatrixWorld()
  const shape = new GeometryShape({ object: mesh }, {}, { view: { renderer: { getPixelRatio: () => 1 } } })
  const frame = new PlaneFrame(plane)
  const steps = cutFaces([new Piece(shape, undefined, 1, new Memo())], frame)
  let step = steps.next()
  while (!step.done) step = steps.next()
  return step.value.flatMap(({ points, triangles }) => {
    const corners = triangles.map((at) => frame.toWorld(points[at].x, points[at].y, new Vector3()))
    return Array.from({ length: corners.length / 3 }, (_, at) => new Triangle(...corners.slice(at * 3, at * 3 + 3)))
  })
}

const below = (y) => new Plane(new Vector3(0, -1, 0), y)
const areaOf = (geometry, plane) =>
  capOf(new Mesh(geometry), plane).reduce((sum, triangle) => sum + triangle.getArea(), 0)
const box = (size, ...place) => new BoxGeometry(size, size, size).translate(...(place.length > 0 ? place : [0, 0, 0]))

function flipped(geometry, flips = () => true) {
  const { array } = geometry.index
  for (let at = 0; at < array.length; at += 3) if (flips()) array.subarray(at, at + 3).reverse()
  return geometry
}

function jittered(geometry, random) {
  const loose = geometry.toNonIndexed()
  loose.attributes.position.array.forEach((value, at, all) => (all[at] = value + 1e-5 * random()))
  return loose
}

const SOLIDS = {
  torus: () => new TorusGeometry(1, 0.4, 8, 16),
  knot: () => new TorusKnotGeometry(0.8, 0.2, 48, 6),
  'an inside-out torus': () => flipped(new TorusGeometry(1, 0.4, 8, 16)),
  'a box with flipped faces': (random) => flipped(new BoxGeometry(2, 2, 2, 2, 2, 2), () => random() < 0.5),
  'a hollow box with flipped faces': (random) => flipped(mergeGeometries([box(2.4), box(1.6)]), () => random() < 0.5),
  'a ball in a hollow box': () => mergeGeometries([box(2.4), flipped(box(2)), new SphereGeometry(0.8, 8, 6)]),
  'a cracked torus': (random) => jittered(new TorusGeometry(1, 0.4, 8, 16), random),
  'boxes that touch': () =>
    mergeGeometries(
      [-1, 0, 1].flatMap((x) => [-1, 0, 1].filter((y) => x || y).map((y) => box(0.8, x * 0.8, y * 0.8, 0))),
    ),
}

it.each(Object.keys(SOLIDS))('fills %s where rays say that it is solid', (name) => {
  const random = seededRandom(name.length)
  const vector = () => new Vector3(random() - 0.5, random() - 0.5, random() - 0.5)
  let insideCount = 0
  for (let turn = 0; turn < 12; turn++) {
    const mesh = new Mesh(SOLIDS[name](random))
    mesh.position.setScalar(turn % 3 ? 0 : 5e6)
    mesh.rotation.setFromVector3(vector().multiplyScalar(6))
    mesh.scale.set(turn % 2 ? -1 : 1, 1.3, 1)
    const plane = new Plane().setFromNormalAndCoplanarPoint(vector().normalize(), vector().add(mesh.position))
    const cap = capOf(mesh, plane)
    const triangles = trianglesByItem([mesh]).get(0)
    for (const triangle of cap)
      if (triangle.getArea() > 1e-6) expect(triangle.getNormal(new Vector3()).dot(plane.normal)).toBeCloseTo(-1)
    for (let sample = 0; sample < 40; sample++) {
      const point = plane.projectPoint(vector().multiplyScalar(3).add(mesh.position), new Vector3())
      const inside = isInside(triangles, new Ray(point), [vector().normalize()])
      insideCount += inside
      expect(
        cap.some((triangle) => triangle.containsPoint(point)),
        `turn ${turn}`,
      ).toBe(inside)
    }
  }
  expect(insideCount).toBeGreaterThan(15)
})

it('closes a solid through a ring of its vertices, and not one that only touches the plane', () => {
  expect(areaOf(new SphereGeometry(1, 4, 4), below(0))).toBeCloseTo(2)
  expect([-0.1, 0.1].map((y) => areaOf(box(0.2), below(y)))).toEqual([0, 0])
})

it('closes a solid whose faces meet in the middle of edges, however they are wound', () => {
  const coarse = box(2)
  coarse.setIndex([...coarse.index.array.subarray(6)])
  const solid = mergeGeometries([coarse, new PlaneGeometry(2, 2, 4, 4).rotateY(Math.PI / 2).translate(1, 0, 0)])
  const random = seededRandom(3)
  expect(areaOf(solid, below(0.1))).toBeCloseTo(4)
  expect(
    areaOf(
      flipped(solid, () => random() < 0.5),
      below(0.1),
    ),
  ).toBeCloseTo(4)
})

it('leaves sheets, bowls and open tubes open, and they spoil no solid beside them', () => {
  const open = [
    new PlaneGeometry(3, 3),
    new SphereGeometry(1, 8, 4, 0, Math.PI * 2, 0, Math.PI / 2),
    new CylinderGeometry(0.1, 0.1, 30, 8, 1, true),
  ]
  for (const geometry of open) {
    expect(areaOf(geometry, below(0.3))).toBe(0)
    expect(areaOf(mergeGeometries([geometry, box(1)]), below(0.3))).toBeCloseTo(1)
  }
  const broken = box(1, 5, 0, 0)
  broken.attributes.position.setX(0, NaN)
  expect(areaOf(mergeGeometries([broken, box(1)]), below(0.3))).toBeCloseTo(1)
})
