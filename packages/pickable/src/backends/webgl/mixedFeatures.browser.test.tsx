// Primitives whose vertices have different feature ids. The oracle is a CPU ray, and the first vertex of its face.
import { Appearance, boundsOf, Outline, Pickable } from 'react-three-pickable'
import {
  BatchedMesh,
  Box3,
  BufferGeometry,
  Float32BufferAttribute,
  Line,
  LineLoop,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
} from 'three'
import { expect, it } from 'vitest'
import { clearHit, gridOf } from '../../testing/contract/drawn.ts'
import { pixelsWhere } from '../../testing/frame.ts'
import { framesSelecting, primaryAt, shows, wrongOutline } from '../../testing/primaries.ts'
import { placing } from '../../testing/randomObjects.ts'
import { captureLogs, FLAT_VIEW, mount } from '../../testing/stage.tsx'

const options = { canvas: FLAT_VIEW, width: 96, height: 72 }
const red = () => new MeshBasicMaterial({ color: 'red' })

function numbered(geometry, numberOf = (vertex) => vertex) {
  const numbers = Array.from({ length: geometry.attributes.position.count }, (_, vertex) => numberOf(vertex))
  return geometry.setAttribute('part', new Float32BufferAttribute(numbers, 1))
}

const grid = () => numbered(new PlaneGeometry(4, 3, 2, 2))

const scene = (object, look) => (
  <>
    <Pickable id="red" indexed indexBy={{ attribute: 'part' }}>
      <primitive key={object.id} object={object} />
    </Pickable>
    <Outline color="blue" width={3} />
    {look !== undefined && <Appearance of={[{ id: 'red', indices: [look] }]} color="lime" />}
  </>
)

function batched(geometry) {
  const batch = new BatchedMesh(1, 40, geometry.index ? 40 : 0, red())
  batch.addInstance(batch.addGeometry(geometry))
  return batch
}

const MESHES = {
  indexed: () => new Mesh(grid(), red()),
  'not indexed': () => new Mesh(grid().toNonIndexed(), red()),
  batched: () => batched(grid()),
  'batched, not indexed': () => batched(grid().toNonIndexed()),
  morphed() {
    const geometry = grid()
    geometry.morphAttributes.position = [geometry.attributes.position.clone()]
    return new Mesh(geometry, red())
  },
  'with a flat varying': () =>
    new Mesh(
      grid(),
      new ShaderMaterial({
        vertexShader: `flat out float one; ${placing('position').replace('{', '{ one = 1.0;')}`,
        fragmentShader: 'flat in float one; void main() { gl_FragColor = vec4(one, 0.0, 0.0, 1.0); }',
      }),
    ),
}

it('gives a triangle to its first vertex in picks, outlines, Appearances, regions and bounds', async () => {
  const logs = captureLogs()
  const stage = await mount(null, options)
  const twin = new Mesh(grid())
  const samples = gridOf(stage, 9).flatMap((at) => {
    const hit = clearHit(stage, ...at, [twin])
    return hit ? [{ at, index: hit.face.a }] : []
  })
  // Vertex 4 is the middle, and is first in two triangles.
  const owned = [...twin.geometry.index.array].filter((_, at, all) => all[at - (at % 3)] === 4)
  const box = new Box3().setFromPoints(
    owned.map((vertex) => new Vector3().fromBufferAttribute(twin.geometry.attributes.position, vertex)),
  )
  const firsts = [...new Set(samples.map(({ index }) => index))].toSorted()

  for (const [name, make] of Object.entries(MESHES)) {
    const object = make()
    await stage.update(scene(object))
    const frames = framesSelecting(stage, { id: 'red', indices: [4] })
    const picked = samples.map(({ at }) => stage.picker.pickSync(...at).index)
    expect.soft(picked, name).toEqual(samples.map(({ index }) => index))
    expect.soft(boundsOf(stage.store, { id: 'red', indices: [4] }), name).toEqual(box)
    for (const includeHidden of [false, true]) {
      const found = await stage.picker.pickRect({ x: 0, y: 0, width: 96, height: 72 }, { includeHidden })
      expect.soft(found, name).toEqual([{ id: 'red', indices: firsts }])
    }
    await stage.update(scene(object, 4))
    const tinted = stage.draw()
    const colors = samples.map(({ at }) => primaryAt(tinted, ...at))
    expect.soft(colors, name).toEqual(samples.map(({ index }) => (index === 4 ? 'lime' : 'red')))
    expect.soft(wrongOutline(frames, { inside: shows(tinted, 'lime') }), name).toEqual([])
  }
  expect(logs).toEqual([])
})

it('does so in a mesh that is drawn in part, and after its numbers change', async () => {
  const mesh = new Mesh(
    numbered(new PlaneGeometry(4, 3, 32, 24), () => 0),
    red(),
  )
  const stage = await mount(scene(mesh), options)
  expect(stage.picker.pickSync(48, 36).index).toBe(0)
  const { part } = mesh.geometry.attributes
  part.set(part.array.map((_, vertex) => vertex)).needsUpdate = true
  stage.draw()
  const hits = gridOf(stage, 11).flatMap((at) =>
    [clearHit(stage, ...at, [mesh])].filter(Boolean).map((hit) => [at, hit]),
  )
  expect(hits.length).toBeGreaterThan(5)
  expect(hits.map(([at]) => stage.picker.pickSync(...at).index)).toEqual(hits.map(([, { face }]) => face.a))
})

it('gives a segment to its first vertex', async () => {
  const corners = [new Vector3(-2, -1, 0), new Vector3(2, -1, 0), new Vector3(2, 1, 0), new Vector3(-2, 1, 0)]
  const stage = await mount(null, options)
  for (const [Kind, firsts] of [
    [Line, [0, 1, 2, undefined]],
    [LineLoop, [0, 1, 2, 3]],
    [LineSegments, [0, undefined, 2, undefined]],
  ]) {
    await stage.update(scene(new Kind(numbered(new BufferGeometry().setFromPoints(corners)), red()), 2))
    const frame = stage.draw()
    const middles = corners.map((corner, at) => stage.project(...corner.clone().lerp(corners[(at + 1) % 4], 0.5)))
    expect(middles.map((at) => stage.picker.pickSync(...at, { radius: 2 })?.index)).toEqual(firsts)
    const lime = pixelsWhere(frame, shows(frame, 'lime'))
    expect([lime.length > 70, lime.every(([, y]) => y < 18)]).toEqual([true, true])
    for (const first of firsts.filter((one) => one !== undefined)) {
      const box = new Box3().setFromPoints([corners[first], corners[(first + 1) % 4]])
      expect(boundsOf(stage.store, { id: 'red', indices: [first] })).toEqual(box)
    }
  }
})
