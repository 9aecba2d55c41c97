import { Box3, Mesh, Raycaster, Vector3 } from 'three'
import { beforeAll, expect, it } from 'vitest'
import { countInText, countKinds, volumesOf } from '../testing/ifcOracles.ts'
import { IfcWriter } from './IfcWriter.ts'
import { loadIfc } from './loadIfc.ts'
import { officeIfc } from './officeIfc.ts'

const text = officeIfc()
let model
beforeAll(async () => void (model = await loadIfc(text)))
const indexOf = (storey, name) => model.elements.findIndex((one) => one.storey === storey && one.name === name)

it('has each element of the text, from the lowest storey up', () => {
  expect(countKinds(model)).toEqual(countInText(text, ['Wall', 'Slab', 'Window', 'Door', 'Column', 'Railing', 'Roof']))
  expect(model.warnings).toEqual([])
  const storeys = new Set(model.elements.map(({ storey }) => storey))
  expect([...storeys]).toEqual(['Ground floor', 'First floor', 'Second floor', 'Third floor', 'Roof level'])
})

it('gives the same item each time, with its group and properties', () => {
  const index = indexOf('First floor', 'Partition')
  expect(model.getItem(index)).toMatchObject({
    label: 'Partition',
    group: ['First floor', 'Wall'],
    data: { Class: 'IfcWall', Pset_WallCommon: { IsExternal: false, FireRating: 'EI 30' } },
  })
  expect(model.getItem(index)).toBe(model.getItem(index))
  expect(model.getItem(model.elements.length)).toBeUndefined()
})

it('numbers the triangles by element, cuts the openings, and keeps the panes apart', () => {
  expect(volumesOf(model.opaque).get(indexOf('First floor', 'Partition'))).toBeCloseTo((8.7 * 3 - 1.3 * 2.4) * 0.3, 3)
  const glazed = new Set([...volumesOf(model.glass).keys()].map((index) => model.elements[index].kind))
  expect(glazed).toEqual(new Set(['Window', 'Railing']))
  const box = new Box3().setFromBufferAttribute(model.opaque.attributes.position)
  const [{ face }] = new Raycaster(box.min.clone().add(new Vector3(6, 50, 6)), new Vector3(0, -1, 0)).intersectObject(
    new Mesh(model.opaque),
  )
  expect(model.elements[model.opaque.attributes.feature.getX(face.a)].name).toBe('Flat roof')
  expect(box.max.y - box.min.y).toBeCloseTo(13.5, 3)
})

it('keeps a far site precise, and reads names as they are written', async () => {
  const ifc = new IfcWriter('Far')
  const solid = { from: [500_000.1, 6_000_000.1, 0], to: [500_000.4, 6_000_002.1, 3] }
  ifc.element(ifc.storey('Erdgescho\\X2\\00DF\\X0\\', 0), 'Wall', "Zoë's #999 /* wall", [solid], { Width: 0.3 })
  const far = await loadIfc(ifc.finish())
  expect(far.getItem(0)).toMatchObject({ label: "Zoë's #999 /* wall", group: ['Erdgeschoß', 'Wall'] })
  expect(volumesOf(far.opaque).get(0)).toBeCloseTo(1.8, 4)
})

it('keeps a shape the right way out, where one element shows it as it is and another mirrored', async () => {
  const ifc = new IfcWriter('Mirror')
  const storey = ifc.storey('Ground floor', 0)
  for (const name of ['A', 'B', 'C']) ifc.element(storey, 'Wall', name, [{ from: [1, 0, 0], to: [2, 2, 3] }], { n: 1 })
  const plain = ifc.finish()
  const [[, body], [, second], [, third]] = plain.matchAll(/^(#\d+)=IFCSHAPEREPRESENTATION/gm)
  const mirrored = [
    `#900=IFCREPRESENTATIONMAP(#2,${body});`,
    '#901=IFCDIRECTION((-1.,0.,0.));',
    '#902=IFCDIRECTION((0.,1.,0.));',
    '#903=IFCCARTESIANTRANSFORMATIONOPERATOR3D(#901,#902,#1,1.,#3);',
    '#904=IFCMAPPEDITEM(#900,#903);',
  ]
  const mapped = new RegExp(`^(${second}|${third})=.*`, 'gm')
  const { opaque } = await loadIfc(
    plain
      .replace(mapped, "$1=IFCSHAPEREPRESENTATION(#4,'Body','MappedRepresentation',(#904));")
      .replace('DATA;', ['DATA;', ...mirrored].join('\n')),
  )
  expect(new Box3().setFromBufferAttribute(opaque.attributes.position).getSize(new Vector3()).x).toBeCloseTo(4)
  expect([...volumesOf(opaque).values()]).toEqual([6, 6, 6].map((volume) => expect.closeTo(volume)))
})

function twoWalls() {
  const ifc = new IfcWriter('Two')
  const storey = ifc.storey('Ground floor', 0)
  for (const name of ['A', 'B']) ifc.element(storey, 'Wall', name, [{ from: [0, 0, 0], to: [1, 2, 3] }], { n: 1 })
  return ifc.finish()
}

it('reads the same with a BOM, a leading comment, CRLF and wrapped lines', async () => {
  const odd = `\uFEFF/* it's #77 */\n${twoWalls().replaceAll(',#', ',\n  #')}`.replaceAll('\n', '\r\n')
  const [{ elements, opaque }, read] = [await loadIfc(twoWalls()), await loadIfc(odd)]
  expect([read.elements, volumesOf(read.opaque), read.warnings]).toEqual([elements, volumesOf(opaque), []])
})

it.each([
  ['IFCWALL', 'IFCWOLL', 'The unknown class IFCWOLL is left out.', 1],
  ['3.000', 'NaN', 'The shape of #22 could not be read.', 1],
  ["'A'", "'C:\\temp'", 'A text in #22 has a bad \\ escape.', 2],
  ["'A'", "'T\uFFFDr'", 'A text in #22 has lost a letter that is not in UTF-8.', 2],
])('opens the rest, and warns, when %s becomes %s', async (good, bad, warning, count) => {
  const { elements, warnings } = await loadIfc(twoWalls().replace(good, bad))
  expect([elements.length, warnings]).toEqual([count, [warning]])
})

it.each([
  ['an empty file', '', 'It is empty'],
  ['another format', 'solid cube\nendsolid', 'not an IFC file'],
  ['an ifcZIP', 'PK\u0003\u0004', 'zip archive'],
  ['half a file', text.slice(0, text.length / 2), 'cut short'],
  ['a lost line', text.replace(/^#2=.*\n/m, ''), 'refers to #2, which is missing'],
  ['a STEP part', text.replace("'IFC4'", "'AUTOMOTIVE_DESIGN'"), 'no version of IFC'],
  ['a later version', text.replace("'IFC4'", "'IFC9'"), 'does not read'],
  ['a project with no elements', new IfcWriter('Empty').finish(), 'nothing to draw'],
])('says what is wrong with %s', async (_, bad, message) => {
  await expect(loadIfc(bad)).rejects.toThrow(message)
})
