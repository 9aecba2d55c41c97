import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { parseObj } from 'react-three-pickable/core'
import { Euler, Triangle, Vector3 } from 'three'
import { MTLLoader } from 'three/addons/loaders/MTLLoader.js'
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js'
import { expect, it } from 'vitest'

const read = (text) => parseObj(text, new OBJLoader())
const positionsOf = ({ geometry }) => [...geometry.attributes.position.array]
const summaryOf = (object) => [object.name, object.type, positionsOf(object), ...object.children.map(summaryOf)]

/** Triangles that fill a polygon have its area, and each faces as it does. */
function expectFilled(mesh, area, normal) {
  const { position } = mesh.geometry.attributes
  let total = 0
  for (let at = 0; at < position.count; at += 3) {
    const triangle = new Triangle().setFromAttributeAndIndices(position, at, at + 1, at + 2)
    total += triangle.getArea()
    if (triangle.getArea() > 1e-4) expect(triangle.getNormal(new Vector3()).dot(normal)).toBeCloseTo(1, 2)
  }
  expect(total).toBeCloseTo(area, 3)
}

it('fills random polygons exactly, in any plane and from any corner', () => {
  const random = seededRandom(1)
  for (let trial = 0; trial < 200; trial++) {
    const count = 4 + (trial % 12)
    const radii = Array.from({ length: count }, () => 0.1 + 2 * random())
    const step = (2 * Math.PI) / count
    const turn = trial < 8 ? new Euler((trial * Math.PI) / 2) : new Euler(random() * 7, random() * 7, random() * 7)
    const outline = radii.map((radius, at) => {
      const corner = new Vector3(Math.cos(at * step), Math.sin(at * step), 0).multiplyScalar(radius)
      // A star of four corners is convex, so one is pushed in.
      if (count === 4 && at === 1) corner.set(0, -radii[3] / 2, 0)
      return corner
    })
    const area = outline.reduce((sum, a, at) => sum + a.clone().cross(outline[(at + 1) % count]).z / 2, 0)
    const vertices = outline.map((corner) => `v ${corner.applyEuler(turn).toArray().join(' ')}\n`)
    const corners = radii.map((_, at) => ((at + (trial % 7)) % count) + (trial % 5 ? 1 : -count))
    const [mesh] = read(`${vertices.join('')}f ${corners.join(' ')}`).children
    expectFilled(mesh, area, new Vector3(0, 0, 1).applyEuler(turn))
  }
})

it('leaves the hole in a face that is bridged to it, and keeps each corner its own uv', () => {
  const points = ['0 0', '3 0', '3 3', '0 3', '1 1', '1 2', '2 2', '2 1']
  const corners = [1, 2, 3, 4, 1, 5, 6, 7, 8, 5].map((at) => `${at}/${at}`)
  const [mesh] = read(`${points.map((point) => `v ${point} 0\nvt ${point}\n`).join('')}f ${corners.join(' ')}`).children
  expectFilled(mesh, 8, new Vector3(0, 0, 1))
  expect([...mesh.geometry.attributes.uv.array]).toEqual(positionsOf(mesh).filter((_, at) => at % 3 < 2))
})

const VERTICES = 'v 0 0 0\nv 1.5 0 0\nv 0 1 0\n'
const [A, B, C] = [
  [0, 0, 0],
  [1.5, 0, 0],
  [0, 1, 0],
]

it.each([
  'o Plate\nf 1 2 3\nl 1 2 3\np 2',
  'o Plate\np -2\nl 1 2\nf -3 -2 -1\nl 2 3',
  'f 1 2 3\ng Plate\nl 1/1 2/1 \\\n3/1\nl 1\np 2',
  'o\tPlate\r\n  f\t1 2 3 # a face\rlod 1\nl 1 2 3 # edges\np 2\0\0',
])('keeps the faces, lines and points of %j', (elements) => {
  expect(read(`${VERTICES}vt 0 0\n${elements}`).children.map(summaryOf)).toEqual([
    ['Plate', 'Mesh', [A, B, C].flat(), ['', 'LineSegments', [A, B, B, C].flat()], ['', 'Points', B]],
  ])
})

it.each([
  VERTICES,
  `o Cloud\n${VERTICES}`,
  `${VERTICES}f 1 2 3`,
  `${VERTICES}v 1 1 0\nf 1 2 4 3\no A\nf 3 2 1\ng\nl 1 2\ng Empty\no A b #2\np 1 2\no 0\nf 1 2 3`,
])("gives the names, order and triangles of three's loader for %j", (text) => {
  expect(read(text).children.map(summaryOf)).toEqual(new OBJLoader().parse(text).children.map(summaryOf))
})

it('reads decimal commas, and takes no comment for a colour', () => {
  const [mesh] = read(`${VERTICES.replace('1.5 0 0', '1,5 0 0 # the far corner')}f 1 2 3`).children
  expect([positionsOf(mesh), mesh.geometry.hasAttribute('color')]).toEqual([[A, B, C].flat(), false])
})

it('gives each kind a material of its own kind, in the colours of the file', () => {
  const text = `${VERTICES}o Wire\nusemtl red\nl 1 2\no Plate\nf 1 2 3\nusemtl\tblue\nl 2 3\nf 3 2 1`
  const loader = new OBJLoader().setMaterials(new MTLLoader().parse('newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1', ''))
  const [wire, plate] = parseObj(text, loader).children
  const colorsOf = ({ material }) => [material].flat().map(({ color }) => color.getHexString())
  expect([wire, plate, plate.children[0]].map(colorsOf)).toEqual([['ff0000'], ['ff0000', '0000ff'], ['0000ff']])
  const types = read(text).children.map(({ material }) => [material].flat()[0].type)
  expect(types).toEqual(['LineBasicMaterial', 'MeshPhongMaterial'])
})
