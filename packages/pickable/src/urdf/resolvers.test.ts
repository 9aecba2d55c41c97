import { createFileResolver, createUrlResolver } from 'react-three-pickable/urdf'
import { expect, it } from 'vitest'

const paths = [
  'bot/visual/a.stl',
  'bot/collision/a.stl',
  'other/visual/a.stl',
  'bot/My Part.STL',
  'bot/b.stl',
  'bot/B.stl',
]
const files = new Map(paths.map((path) => [path, new Blob([path])]))

it.each([
  ['../visual/a.stl', 'bot/visual/a.stl'],
  ['..\\Collision\\A.STL', 'bot/collision/a.stl'],
  ['package://other/visual/a.stl', 'other/visual/a.stl'],
  ['package:///other/visual/a.stl', 'other/visual/a.stl'],
  ['package://renamed/visual/a.stl', 'bot/visual/a.stl'],
  ['file:///home/ada/bot/collision/a.stl', 'bot/collision/a.stl'],
  ['C:\\parts\\my%20part.stl', 'bot/My Part.STL'],
  ['package://renamed/B.stl', 'bot/B.stl'],
  ['elsewhere/a.stl', undefined],
  ['100%.stl', undefined],
])('finds %s among files as %s', async (path, found) => {
  expect(await createFileResolver(files, 'bot/urdf/bot.urdf')(path)?.text()).toBe(found)
})

it.each([
  ['..\\meshes\\a.stl', '/robots/bot/urdf/arm/../meshes/a.stl'],
  ['/a.stl', '/a.stl'],
  ['package://bot/meshes/a.stl', '/robots/bot/meshes/a.stl'],
  ['package:///bot/meshes/a.stl', '/robots/bot/meshes/a.stl'],
  ['package:///hand/a.stl', '/hands/a.stl'],
  ['package://hand/a.stl', '/hands/a.stl'],
  ['package://constructor/a.stl', '/robots/bot/urdf/arm/../a.stl'],
  ['file:///home/ada/a.stl', null],
])('finds %s on a server as %s', (path, found) => {
  expect(createUrlResolver('/robots/bot/urdf/arm/bot.urdf?from=a/b', { hand: '/hands/' })(path)).toBe(found)
})
