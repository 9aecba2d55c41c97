import { parseObj } from 'react-three-pickable/core'
import { Triangle } from 'three'
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js'
import { expect, it } from 'vitest'

function areaOf({ geometry: { attributes } }) {
  let area = 0
  for (let at = 0; at < attributes.position.count; at += 3)
    area += new Triangle().setFromAttributeAndIndices(attributes.position, at, at + 1, at + 2).getArea()
  return area
}

it.each([
  ['angle.obj', { Angle: [14] }],
  ['loose.obj', { Bracket: [6], Plate: [6, 'LineSegments'] }],
])('gives the parts of %s their true areas', async (name, parts) => {
  const { children } = parseObj(await (await fetch(`/samples/obj/${name}`)).text(), new OBJLoader())
  const found = children.map((part) => [part.name, [areaOf(part), ...part.children.map(({ type }) => type)]])
  expect(Object.fromEntries(found)).toEqual(parts)
})
