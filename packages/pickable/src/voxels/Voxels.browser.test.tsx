import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { createRef } from 'react'
import { anchorOf, Joint, positionOf, Section } from 'react-three-pickable'
import { raycastVoxels, voxelAt, VoxelGrid, Voxels } from 'react-three-pickable/voxels'
import { DataTexture, Plane, Raycaster, Vector2, Vector3 } from 'three'
import { expect, it, onTestFinished, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { testVoxelStyles } from '../testing/contract/voxelStyles.tsx'
import { outlineFaults } from '../testing/dilation.ts'
import { Card } from '../testing/shapes.tsx'
import { FLAT_VIEW, frames, mount } from '../testing/stage.tsx'
import { WEBGL } from '../testing/webglBackend.ts'

const canvas = FLAT_VIEW
const light = <ambientLight intensity={Math.PI} />

function wall() {
  const grid = new VoxelGrid()
  grid.fill([-2, -2, -1], [1, 1, -1], 1)
  return grid
}

it.each([
  [25, 50],
  [1000, 1.3],
])('gives the same cell and face by depth and by ray from %i cells away, under any transform', async (away, fov) => {
  const random = seededRandom(away)
  const grid = new VoxelGrid()
  for (let count = 0; count < 900; count++)
    grid.set(...[0, 1, 2].map(() => Math.floor(random() * 16) - 8), 1 + (count % 3))
  const group = createRef()
  const scene = (method) => (
    <Joint axis={[1, 2, 0]} defaultValue={0.6}>
      <Voxels ref={group} grid={grid} method={method} scale={[1.3, -0.8, 1]} />
    </Joint>
  )
  const stage = await mount(scene('depth'), {
    canvas: { camera: { position: [0, 0, away], fov, near: away / 10, far: away * 2 } },
  })
  stage.draw()
  const raycaster = new Raycaster()
  const walk = (x, y) => {
    raycaster.setFromCamera(new Vector2(x / 100 - 1, 1 - y / 80), stage.three().camera)
    const found = raycastVoxels(grid, raycaster.ray.applyMatrix4(group.current.matrixWorld.clone().invert()), 5000)
    return found && { cell: found.cell, face: found.normal }
  }
  const offEdges = Array.from({ length: 500 }, () => [
    Math.floor(random() * 200) + 0.5,
    Math.floor(random() * 160) + 0.5,
  ]).filter(([x, y]) =>
    [0, 1, 2, 3].every(
      (at) => JSON.stringify(walk(x + (at & 1 ? 0.2 : -0.2), y + (at & 2 ? 0.2 : -0.2))) === JSON.stringify(walk(x, y)),
    ),
  )
  expect(offEdges.filter((at) => walk(...at)).length).toBeGreaterThan(150)
  for (const method of ['depth', 'ray']) {
    await stage.update(scene(method))
    for (const at of offEdges) {
      const voxel = voxelAt(stage.picker.pickSync(...at))
      expect(voxel && { cell: voxel.cell, face: voxel.face }, `${method} at ${at}`).toEqual(walk(...at))
      if (voxel) expect(grid.get(...voxel.adjacent)).toBe(0)
    }
  }
})

it('sees through cut-out texels by depth but not by ray, and repeats tiles on merged faces', async () => {
  // Two tiles of 2 x 1 texels: red and blue; green and clear.
  const texture = Object.assign(
    new DataTexture(new Uint8Array([255, 0, 0, 255, 0, 0, 255, 255, 0, 255, 0, 255, 0, 0, 0, 0]), 4, 1),
    { needsUpdate: true },
  )
  const atlas = { texture, columns: 2, rows: 1, blocks: { 2: { tile: 1, cutout: true } } }
  const grid = wall()
  grid.set(0, 0, 0, 2)
  const scene = (props) => (
    <>
      {light}
      <Voxels grid={grid} atlas={atlas} {...props} />
    </>
  )
  const stage = await mount(scene(), { canvas })
  const frame = stage.draw()
  const strongest = (x) => frame.at(x, 70).indexOf(Math.max(...frame.at(x, 70).slice(0, 3)))
  expect([65, 75, 85, 95, 105, 115].map(strongest)).toEqual([0, 2, 0, 2, 1, 2])
  const cells = () => [105, 115].map((x) => voxelAt(stage.picker.pickSync(x, 70))?.cell)
  expect(cells()).toEqual([
    [0, 0, 0],
    [0, 0, -1],
  ])
  await stage.update(scene({ method: 'ray' }))
  expect(cells()).toEqual([
    [0, 0, 0],
    [0, 0, 0],
  ])
  await stage.update(scene({ method: 'ray', reach: 48 }))
  expect(cells()).toEqual([undefined, undefined])
})

it('finds by ray the voxel that the camera is in, unless that is cut away', async () => {
  const grid = new VoxelGrid()
  // The camera is at z = 50.
  grid.fill([0, 0, 49], [0, 0, 50], 1)
  grid.set(0, 0, 0, 2)
  const voxels = <Voxels grid={grid} method="ray" />
  const stage = await mount(voxels, { canvas })
  const picked = () => voxelAt(stage.picker.pickSync(110, 70))
  expect(picked()).toMatchObject({ cell: [0, 0, 50], face: [0, 0, 0] })
  await stage.update(
    <>
      {voxels}
      <Section plane={new Plane(new Vector3(0, 0, -1), 10)} />
    </>,
  )
  expect(picked()).toMatchObject({ cell: [0, 0, 0], face: [0, 0, 1] })
})

testVoxelStyles(WEBGL)

it('meshes only changed chunks again, once, before the next pick', async () => {
  const grid = new VoxelGrid()
  grid.fill([-40, -2, -40], [39, 1, 39], 1)
  const group = createRef()
  const stage = await mount(<Voxels ref={group} grid={grid} />, { canvas })
  stage.draw()
  const remeshedBy = (edit) => {
    const before = group.current.getObjectsByProperty('isMesh', true)
    const added = vi.fn()
    before[0].parent.addEventListener('childadded', added)
    edit()
    stage.picker.pickSync(100, 80)
    stage.draw()
    return added.mock.calls.length
  }
  expect(remeshedBy(() => [2, 3, 4].forEach((value) => grid.set(5, 1, 5, value)))).toBe(1)
  expect(remeshedBy(() => grid.set(0, 0, 0, 0))).toBe(4)
  expect(remeshedBy(() => grid.set(0, 0, 0, 0))).toBe(0)
  grid.set(0, 0, 40, 7)
  expect(voxelAt(stage.picker.pickSync(110, 70))).toEqual({
    cell: [0, 0, 40],
    face: [0, 0, 1],
    adjacent: [0, 0, 41],
    value: 7,
  })
})

it.each(['depth', 'ray'])(
  'adds, removes and paints by %s, with edits that undo, and never through an occluder',
  async (method) => {
    const grid = wall()
    const saved = JSON.stringify(grid)
    const edits = []
    const scene = (tool) => (
      <>
        <Voxels
          grid={grid}
          method={method}
          tool={tool}
          secondaryTool="remove"
          value={9}
          onEdit={(step) => edits.push(...step)}
        />
        <Card position={[2, 0, 5]} />
      </>
    )
    const stage = await mount(scene('add'), { canvas })
    await stage.click(110, 70)
    await stage.click(110, 70)
    await stage.click(130, 70)
    await commands.mouse([['click', ...stage.client(70, 110), { button: 'right' }]])
    await stage.settle()
    await stage.update(scene('paint'))
    await stage.click(90, 90)
    await stage.click(90, 90)
    expect(edits.map(({ cell, before, after }) => [...cell, before, after])).toEqual([
      [0, 0, 0, 0, 9],
      [0, 0, 1, 0, 9],
      [-2, -2, -1, 1, 0],
      [-1, -1, -1, 1, 9],
    ])
    grid.revert(edits)
    expect([JSON.stringify(grid), stage.ids()]).toEqual([saved, []])
  },
)

it('marks the hovered cell and its face, and builds at the crosshair under pointer lock', async () => {
  const grid = wall()
  const onVoxelHover = vi.fn()
  const stage = await mount(
    <Voxels
      grid={grid}
      tool="add"
      highlight="blue"
      palette={['', 'black']}
      position={[-0.5, -0.5, 0]}
      onVoxelHover={onVoxelHover}
    />,
    { canvas: { ...canvas, frameloop: 'demand' }, layer: { hover: true } },
  )
  await commands.mouse([
    ['move', ...stage.client(78, 80)],
    ['move', ...stage.client(82, 80)],
  ])
  await expect.poll(() => stage.shown().at(80, 80)[2]).toBe(102)
  expect([stage.shown().at(100, 80)[2], onVoxelHover.mock.calls.map(([{ cell }]) => cell)]).toEqual([0, [[-1, 0, -1]]])
  onTestFinished(() => document.exitPointerLock())
  stage.canvas.addEventListener('click', () => stage.canvas.requestPointerLock(), { once: true })
  await stage.click(5, 5)
  await vi.waitUntil(() => document.pointerLockElement)
  await commands.mouse([['down'], ['up']])
  await stage.settle()
  await frames(2)
  expect([grid.count, grid.get(0, 0, 0)]).toEqual([17, 1])
})

it('outlines selected cells, which stay pickable as voxels', async () => {
  const grid = wall()
  const scene = (selected) => (
    <>
      {light}
      <Voxels grid={grid} selected={selected} selectedOutline={{ color: 'blue', width: 3 }} />
    </>
  )
  const stage = await mount(scene([]), { canvas })
  const before = stage.draw()
  await stage.update(
    scene([
      [0, 0, -1],
      [-1, 0, -1],
    ]),
  )
  const inside = (x, y) => x >= 80 && x < 120 && y >= 60 && y < 80
  expect(outlineFaults({ before, after: stage.draw(), inside, width: 3, color: [0, 0, 255, 255] })).toEqual([])
  expect(voxelAt(stage.picker.pickSync(110, 70)).cell).toEqual([0, 0, -1])
})

it('keeps an anchor in its place when its chunk is meshed again, or hidden', async () => {
  const grid = wall()
  const stage = await mount(<Voxels id="wall" grid={grid} />, { canvas })
  const { store } = stage
  stage.draw()
  const hits = [
    [95, 75],
    [105, 75],
    [95, 85],
    [105, 85],
  ].map((at) => stage.picker.pickSync(...at))
  const anchors = hits.map(anchorOf)
  grid.set(-2, -2, -1, 2)
  stage.draw()
  await stage.update(<Voxels id="wall" grid={grid} visible={false} />)
  for (const [at, { point }] of hits.entries()) expect(positionOf(store, anchors[at]).distanceTo(point)).toBeCloseTo(0)
  await stage.update(null)
  expect(positionOf(store, anchors[0])).toBeNull()
  expect(() => positionOf(store, hits[0])).toThrow('it is a hit')
})
