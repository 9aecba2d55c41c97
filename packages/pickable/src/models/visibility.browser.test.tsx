import { boundsOf, findPickable, frameSelection, Outline, PickableModel } from 'react-three-pickable'
import { expect, it } from 'vitest'
import { changedPixels } from '../testing/frame.ts'
import { GltfFile, LOADERS } from '../testing/gltfFile.ts'
import { captureLogs, FLAT_VIEW, mount } from '../testing/stage.tsx'

const [THREE, DREI] = LOADERS
const flag = (visible) => ({ KHR_node_visibility: { visible } })

/** One mesh for all, so that the loader must copy it. `withHidden: false` is the same file less what it hides. */
function url(withHidden) {
  const file = new GltfFile()
  const mesh = file.mesh([file.squares('red')])
  const nodes = [
    { name: 'Shown', mesh, translation: [-2, 0, 0], extensions: flag(true) },
    { name: 'Hidden', mesh, translation: [1, 0, 0], extensions: flag(false), children: [2] },
    { name: 'Inside', mesh, translation: [2, 0, 0], extensions: flag(true) },
    { translation: [0, -2, 0], extensions: flag(false), children: [4] },
    { name: 'Below', mesh },
  ]
  const extensionsUsed = [...file.json.extensionsUsed, 'KHR_node_visibility']
  return file.url(withHidden ? nodes : nodes.slice(0, 1), { extensionsUsed, extensionsRequired: extensionsUsed })
}

const twice = (model) => (
  <>
    <PickableModel id="a" model={model} />
    <PickableModel id="b" model={model} position-y={3} />
    <Outline of={[{ id: 'a' }, { id: 'b/Hidden' }, { id: 'b/Inside' }]} hidden="show" />
  </>
)

it.each([
  ["three's glTF", THREE, (gltf) => gltf],
  ["drei's glTF", DREI, (gltf) => gltf],
  ['the scene alone', THREE, (gltf) => gltf.scene],
])('a node that is hidden in %s is not drawn, outlined, picked or framed', async (_, { load }, modelOf) => {
  captureLogs()
  const stage = await mount(twice(modelOf(await load(url(false)))), { canvas: FLAT_VIEW, strict: true })
  const expected = stage.draw()
  const gltf = await load(url(true))
  await stage.update(twice(modelOf(gltf)))
  expect(changedPixels(expected, stage.draw())).toEqual([])
  const hits = await Promise.all([-2, 1, 3].map((x) => stage.picker.pick(...stage.project(x, 0, 0))))
  expect(hits.map((hit) => hit?.id)).toEqual(['a/Shown', undefined, undefined])
  expect(boundsOf(stage.store, ['a', 'b']).max.x).toBe(-1.5)
  for (const of of [undefined, ['a/Shown', 'a/Hidden', 'a/Inside']]) {
    frameSelection(stage.store, { of })
    expect(stage.three().camera.position.x).toBeCloseTo(-2)
  }

  findPickable(stage.store, 'a/Hidden').object.visible = true
  expect(boundsOf(stage.store, 'a').max.x).toBe(3.5)
  await stage.update(null)
  expect(gltf.scene.getObjectsByProperty('visible', false)).toEqual([])
})
