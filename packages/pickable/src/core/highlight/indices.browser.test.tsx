import { Outline, Pickable } from 'react-three-pickable'
import { BufferAttribute, BufferGeometry, Color, Points, PointsMaterial, Sphere } from 'three'
import { describe, expect, it } from 'vitest'
import { itFollowsTheSelection } from '../../testing/contract/outlineWork.tsx'
import { changedPixels } from '../../testing/frame.ts'
import { framesSelecting, wrongOutline } from '../../testing/primaries.ts'
import { instancedCards } from '../../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, mount } from '../../testing/stage.tsx'
import { WEBGL } from '../../testing/webglBackend.ts'

const options = { canvas: FLAT_VIEW, width: 120, height: 80 }
const HIGH = 2 ** 24

it('picks and outlines a point whose index is above 16,777,216', async () => {
  const logs = captureLogs()
  // Two bytes a point, and only the last three are drawn.
  const positions = new Int8Array((HIGH + 2) * 2)
  positions.set([-2, 0, 0, 0, 2, 0], (HIGH - 1) * 2)
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 2))
  geometry.setDrawRange(HIGH - 1, 3)
  geometry.boundingSphere = new Sphere(undefined, 3)
  const material = new PointsMaterial({ color: 'red', size: 16, sizeAttenuation: false })
  // A shader of the app's own spares the test a search through all the points.
  material.onBeforeCompile = () => {}
  const stage = await mount(
    <>
      <Pickable id="cloud" indexed>
        <primitive object={new Points(geometry, material)} />
      </Pickable>
      <Outline color="blue" width={3} />
    </>,
    options,
  )
  for (const at of [0, 1, 2]) {
    const [index, x] = [HIGH - 1 + at, 20 + at * 40]
    const frames = framesSelecting(stage, { id: 'cloud', indices: [index] })
    expect(stage.picker.pickSync(x, 40).index).toBe(index)
    const inside = (px, py) => Math.abs(px - x) < 20 && frames.before.at(px, py)[0] === 255
    expect(wrongOutline(frames, { inside })).toEqual([])
  }
  expect(logs).toEqual([])
})

function row(count) {
  const mesh = instancedCards(
    Array.from({ length: count }, (_, at) => [at * 1.5 - 2, 0, 0]),
    1,
  )
  for (let at = 0; at < count; at++) mesh.setColorAt(at, new Color(at === 1 ? 'red' : 'lime'))
  return mesh
}

const nested = (mesh) => (
  <>
    <Pickable id="outer">
      <Pickable id="inner" indexed>
        <primitive object={mesh} />
      </Pickable>
    </Pickable>
    <Outline color="blue" width={3} />
  </>
)

it('ignores selected indices that no item has, however high', async () => {
  const logs = captureLogs()
  const stage = await mount(nested(row(3)), options)
  const absent = [HIGH, HIGH + 1, 2 ** 31 + 1, 2 ** 32, 2 ** 32 + 2]
  expect(wrongOutline(framesSelecting(stage, { id: 'inner', indices: [1, ...absent] }))).toEqual([])
  const { before, after } = framesSelecting(stage, { id: 'inner', indices: absent })
  expect(changedPixels(before, after)).toEqual([])
  expect(logs).toEqual([])
})

it('holds no more textures as the count of instances and the selection change', async () => {
  const mesh = row(40)
  const stage = await mount(nested(mesh), options)
  const { memory } = stage.three().gl.info
  const counts = []
  for (const outer of [[{ id: 'outer' }], []]) {
    for (let count = 20; count < 30; count++) {
      mesh.count = count
      if (count % 5 === 0) stage.store.getState().select([...outer, { id: 'inner', indices: [1, count] }])
      stage.draw()
      expect(stage.picker.pickSync(50, 40).index).toBe(1)
      counts.push(memory.textures)
    }
  }
  expect(Math.max(...counts)).toBeLessThanOrEqual(counts[0])
})

it('draws seams without a table when every instance is selected, and leaves out one that is added', async () => {
  const mesh = instancedCards([-2, 0, 2].map((x) => [x, 0, 0]))
  mesh.computeBoundingSphere()
  mesh.count = 2
  const stage = await mount(nested(mesh), { canvas: FLAT_VIEW })
  const { memory } = stage.three().gl.info
  stage.store.getState().select('inner')
  stage.draw()
  const { textures } = memory
  stage.store.getState().select({ id: 'inner', indices: [0, 1] })
  const isLine = (frame) => [38, 79, 80, 121, 161].map((x) => frame.at(x, 80).join() === '0,0,255,255')
  expect([isLine(stage.draw()), memory.textures]).toEqual([[true, true, true, true, false], textures])
  mesh.count = 3
  expect(isLine(stage.draw())).toEqual([true, true, true, true, false])
})

it('finds ids in every row of a long table', async () => {
  const places = Array.from({ length: 5000 }, (_, at) => (at < 4998 ? [99, 0, 0] : [(at - 4998) * 4 - 2, 0, 0]))
  const mesh = instancedCards(places, 1)
  places.forEach((_, at) => mesh.setColorAt(at, new Color(at === 4999 ? 'red' : 'lime')))
  // With a shader of the app's own, all the instances are drawn.
  mesh.material.onBeforeCompile = (shader) =>
    (shader.vertexShader = shader.vertexShader.replace('#include <project_vertex>', 'transformed *= 1.5;\n$&'))
  const stage = await mount(nested(mesh), options)
  const indices = Array.from({ length: 2500 }, (_, at) => 2 * at + 1)
  expect(wrongOutline(framesSelecting(stage, { id: 'inner', indices }))).toEqual([])
})

describe('an outline', () => itFollowsTheSelection(WEBGL))
