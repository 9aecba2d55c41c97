// The package patches three's chunks when it is imported, so it is kept to this file.
import { InstancedMesh2 } from '@three.ez/instanced-mesh'
import { Appearance, Outline, Pickable } from 'react-three-pickable'
import { Mesh, MeshBasicMaterial, PlaneGeometry } from 'three'
import { expect, it } from 'vitest'
import { unculledBuiltIns } from '../../testing/builtIns.tsx'
import { changedPixels } from '../../testing/frame.ts'
import { framesSelecting, shows, wrongOutline } from '../../testing/primaries.ts'
import { captureLogs, FLAT_VIEW, mount } from '../../testing/stage.tsx'

/** The first and the fourth are out of view, and the depths are in no order. */
const PLACES = [
  [-30, 0],
  [-2, 1],
  [0, -3],
  [30, 0],
  [2, 2],
]
const SHOWN = [1, 2, 4]

function row(material, y, settings, renderer) {
  const mesh = new InstancedMesh2(new PlaneGeometry(), material, { capacity: 8, renderer })
  mesh.addInstances(PLACES.length, ({ position }, index) => position.set(PLACES[index][0], y, PLACES[index][1]))
  settings(mesh)
  return mesh
}

it.for([
  ['culled', () => {}],
  ['sorted', (mesh) => (mesh.sortObjects = true)],
  ['culled by a BVH', (mesh) => mesh.computeBVH()],
  ['not culled', (mesh) => (mesh.perObjectFrustumCulled = false)],
  ['coloured', (mesh) => PLACES.forEach((_, index) => mesh.setColorAt(index, 'white'))],
])('tells apart two that share a material with a plain mesh: %s', async ([name, settings]) => {
  const logs = captureLogs()
  const material = new MeshBasicMaterial({ color: 'red' })
  const stage = await mount(null, { canvas: FLAT_VIEW, width: 120, height: 120 })
  // With no renderer, the package draws nothing until its second frame.
  const renderer = name === 'culled' ? undefined : stage.three().gl
  const rows = { upper: 2, lower: -2 }
  await stage.update(
    <>
      {Object.entries(rows).map(([id, y]) => (
        <Pickable key={id} id={id} indexed>
          <primitive object={row(material, y, settings, renderer)} />
        </Pickable>
      ))}
      <Pickable id="plain">
        <primitive object={new Mesh(new PlaneGeometry(), material)} />
      </Pickable>
      <Outline color="blue" width={3} />
    </>,
  )
  const targets = [
    ...Object.entries(rows).flatMap(([id, y]) =>
      SHOWN.map((index) => ({ id, index, at: [PLACES[index][0], y, PLACES[index][1]] })),
    ),
    { id: 'plain', index: undefined, at: [0, 0, 0] },
  ]
  const expectPicks = () => {
    for (const { id, index, at } of targets) {
      const hit = stage.picker.pickSync(...stage.project(...at))
      expect.soft([hit?.id, hit?.index]).toEqual([id, index])
      expect.soft(hit?.point.z).toBeCloseTo(at[2], 3)
    }
    expect.soft(stage.picker.pickSync(20, 60)).toBeNull()
  }
  if (name === 'sorted') expectPicks()
  stage.draw()
  stage.draw()
  expectPicks()
  for (const { id, index, at } of [targets[2], targets[3], targets[6]]) {
    const frames = framesSelecting(stage, index === undefined ? id : { id, indices: [index] })
    const [x, y] = stage.project(...at)
    const inside = (px, py) => Math.hypot(px - x, py - y) < 20 && shows(frames.before, 'red')(px, py)
    expect.soft(wrongOutline(frames, { inside }), id).toEqual([])
  }
  const frame = stage.draw()
  expect(targets.filter(({ at }) => !shows(frame, 'red')(...stage.project(...at)))).toEqual([])
  expect(await stage.picker.pickRect({ x: 0, y: 0, width: 120, height: 40 })).toMatchObject([
    { id: 'upper', indices: SHOWN },
  ])
  const { index, surface } = stage.picker.pickSync(...stage.project(2.25, 2.25, 2), { surface: true })
  expect([index, surface.uv.x, surface.uv.y]).toEqual([4, expect.closeTo(0.75), expect.closeTo(0.75)])
  expect(
    await stage.picker.pickRect({ x: 0, y: 0, width: 75, height: 40 }, { includeHidden: true, match: 'inside' }),
  ).toEqual([{ id: 'upper', indices: [1, 2] }])
  expect(changedPixels(frame, stage.draw())).toEqual([])
  expect(logs).toEqual([])
})

it('hides, tints and ghosts its instances by their true indices', async () => {
  const logs = captureLogs()
  const stage = await mount(null, { canvas: FLAT_VIEW, width: 120, height: 120 })
  const mesh = row(new MeshBasicMaterial({ color: 'red' }), 0, (one) => (one.sortObjects = true), stage.three().gl)
  const item = (index) => [{ id: 'row', indices: [index] }]
  await stage.update(
    <>
      <Pickable id="row" indexed>
        <primitive object={mesh} />
      </Pickable>
      <Appearance of={item(1)} hidden />
      <Appearance of={item(2)} color="blue" />
      <Appearance of={item(4)} opacity={0.2} />
    </>,
  )
  stage.draw()
  const frame = stage.draw()
  const pixels = SHOWN.map((index) => stage.project(PLACES[index][0], 0, 0))
  expect(pixels.map((pixel) => frame.at(...pixel))).toEqual([
    [0, 0, 0, 0],
    [0, 0, 255, 255],
    [51, 0, 0, 51],
  ])
  expect(pixels.map((pixel) => stage.picker.pickSync(...pixel)?.index)).toEqual([undefined, 2, 4])
  expect(logs).toEqual([])
})

it('still culls every built-in material once the package has patched three', async () => {
  expect(await unculledBuiltIns()).toEqual(['control'])
})
