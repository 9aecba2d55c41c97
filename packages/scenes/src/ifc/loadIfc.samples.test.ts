import { beforeAll, expect, it } from 'vitest'
import { countInText, countKinds, volumesOf } from '../testing/ifcOracles.ts'
import { loadIfc } from './loadIfc.ts'

let text, lines, model
beforeAll(async () => {
  text = await (await fetch('/samples/ifc/duplex.ifc')).text()
  lines = new Map([...text.matchAll(/^#(\d+)=.*/gm)].map(([line, id]) => [Number(id), line]))
  model = await loadIfc(text)
})

const SOLID = ['Wall', 'Slab', 'Window', 'Door', 'Beam', 'Footing', 'Covering', 'Member', 'Railing', 'Stair Flight']
const lineOf = (id) => lines.get(Number(id))

it('has each element of the duplex, and no room or opening', () => {
  expect(model.warnings).toEqual([])
  expect(countKinds(model)).toEqual(countInText(text, [...SOLID, 'Furnishing Element']))
  expect(new Set([...volumesOf(model.opaque).keys(), ...volumesOf(model.glass).keys()]).size).toBe(215)
  for (const { expressId, name, data } of model.elements)
    expect(lineOf(expressId)).toContain(`=${data.Class.toUpperCase()}('${data.GlobalId}',#33,'${name}'`)
})

it('puts each in the storey that the text names, also through a room, a stair or a roof', () => {
  const outer = new Map()
  for (const [, list, place] of text.matchAll(/=IFCRELCONTAINEDINSPATIALSTRUCTURE\(.*\((.*)\),#(\d+)\)/g))
    for (const id of list.match(/\d+/g)) outer.set(id, place)
  for (const [, whole, list] of text.matchAll(/=IFCRELAGGREGATES\(.*,#(\d+),\((.*)\)\)/g))
    for (const id of list.match(/\d+/g)) outer.set(id, whole)
  const storeyOf = (id) => lineOf(id).match(/=IFCBUILDINGSTOREY\(.*?,'(.*?)'/)?.[1] ?? storeyOf(outer.get(id))
  const storeys = model.elements.map(({ storey }) => storey)
  expect(storeys).toEqual(model.elements.map(({ expressId }) => storeyOf(String(expressId))))
  expect([...new Set(storeys)]).toEqual(['T/FDN', 'Level 1', 'Level 2', 'Roof'])
})

function reaches(id, type) {
  const line = lineOf(id)
  return line.includes(type) || [...line.matchAll(/[(,]#(\d+)/g)].some(([, next]) => reaches(next, type))
}

it('has no solid inside out. Only what the text gives as loose faces has no inside', () => {
  const insideOut = [...volumesOf(model.opaque), ...volumesOf(model.glass)].filter(([, volume]) => volume <= 0)
  const elements = insideOut.map(([index]) => model.elements[index])
  expect(elements.filter(({ expressId }) => !reaches(expressId, 'IFCFACEBASEDSURFACEMODEL'))).toEqual([])
})

it('gives the slab of the roof the properties of the roof', () => {
  const { data } = model.elements.find(({ name }) => name.startsWith('Basic Roof'))
  expect(data['Part of']).toMatchObject({ Class: 'IfcRoof', Pset_RoofCommon: expect.any(Object) })
})

it('has each wall as long as its text says', () => {
  const walls = model.elements.filter(({ kind }) => kind === 'Wall')
  expect(walls).toHaveLength(57)
  for (const { expressId, data } of walls) {
    const sets = text.matchAll(new RegExp(`=IFCRELDEFINESBYPROPERTIES\\(.*\\(#${expressId}\\),#(\\d+)`, 'g'))
    const set = [...sets].map(([, id]) => lineOf(id)).find((line) => line.includes("'PSet_Revit_Dimensions'"))
    const properties = set
      .match(/\(([#\d,]+)\)/)[1]
      .match(/\d+/g)
      .map(lineOf)
    const [, length] = properties.join().match(/'Length',\$,IFCLENGTHMEASURE\((.*?)\)/)
    expect(data.PSet_Revit_Dimensions.Length).toBeCloseTo(Number(length), 9)
  }
})
