import { isSelectable, listPickables, Outline, PickableModel } from 'react-three-pickable'
import { describe, expect, it, vi } from 'vitest'
import { listIndices } from '../core/store/listIndices.ts'
import { changedPixels } from './frame.ts'
import { GltfFile, LOADERS } from './gltfFile.ts'
import { captureLogs, FLAT_VIEW, mount, UNIT } from './stage.tsx'

/** A body of two materials with a gap between them, a door above, and two wheels below that share a mesh. */
export function truckUrl() {
  const file = new GltfFile()
  const wheel = file.mesh([file.squares('blue')], { extras: { of: 'the mesh' } })
  return file.url([
    { name: 'Body', mesh: file.mesh([file.squares('red', [-1]), file.squares('green', [1])]), children: [1, 2] },
    { name: 'Cab door', mesh: file.mesh([file.squares('yellow')]), translation: [0, 2, 0], extras: { serial: 77 } },
    { name: 'Axle', children: [3, 4], translation: [0, -2, 0] },
    { name: 'Wheel', mesh: wheel, translation: [-2, 0, 0], extras: { side: 'left' } },
    { name: 'Wheel', mesh: wheel, translation: [2, 0, 0], extras: { side: 'right' } },
  ])
}

/** An image of one row, with these numbers in its green. */
function pngOf(numbers) {
  const canvas = Object.assign(document.createElement('canvas'), { width: numbers.length, height: 1 })
  const texels = Uint8ClampedArray.from(numbers.flatMap((number) => [0, number, 0, 255]))
  canvas.getContext('2d').putImageData(new ImageData(texels, numbers.length), 0, 0)
  return { uri: canvas.toDataURL() }
}

/** What `<PickableModel>` does on every backend, with real input. */
export function modelContract(backend, loader) {
  const { load } = LOADERS.find(({ name }) => name === loader)

  async function show(gltf, props) {
    const stage = await mount(
      <>
        <PickableModel id="m" model={gltf} {...props} />
        <Outline color="white" width={2} />
      </>,
      { backend, canvas: FLAT_VIEW, layer: { hover: true, radius: 0 } },
    )
    const plain = stage.draw()
    return Object.assign(stage, {
      async selectAt(x, y) {
        await stage.click(...stage.project(x, y, 0))
        return stage.store.getState().selection
      },
      /** Which of the unit squares at these places have a line beside them. */
      outlinedOf(places) {
        const line = changedPixels(plain, stage.draw())
        const isNear = ([x, y], [column, row]) => Math.max(Math.abs(column - x), Math.abs(row - y)) < UNIT / 2 + 4
        return places.filter(([x, y]) => line.some((pixel) => isNear(stage.project(x, y, 0), pixel)))
      },
    })
  }

  describe(`on ${backend.name}, with ${loader}'s loader`, () => {
    it('selects a node with all its primitives, and gives its extras', async () => {
      const logs = captureLogs()
      const onPick = vi.fn()
      const stage = await show(await load(truckUrl()), {
        onPick,
        getId: (_, { name }) => (name === 'Axle' ? null : undefined),
      })
      expect(listPickables(stage.store).map(({ id, parentId, data }) => [id, parentId, data])).toEqual([
        ['m', null, undefined],
        ['m/Body', 'm', undefined],
        ['m/Cab door', 'm/Body', { serial: 77 }],
        ['m/Wheel', 'm/Body', { side: 'left' }],
        ['m/Wheel (2)', 'm/Body', { side: 'right' }],
      ])
      expect([await stage.selectAt(-1, 0), await stage.selectAt(1, 0)]).toEqual([
        [{ id: 'm/Body' }],
        [{ id: 'm/Body' }],
      ])
      expect(await stage.selectAt(2, -2)).toEqual([{ id: 'm/Wheel (2)' }])
      expect(
        stage.outlinedOf([
          [-2, -2],
          [2, -2],
          [1, 0],
        ]),
      ).toEqual([[2, -2]])
      expect(onPick.mock.lastCall[0].hit).toMatchObject({
        path: ['m', 'm/Body', 'm/Wheel (2)'],
        data: { side: 'right' },
      })
      expect(logs).toEqual([])
    })

    it('lets clicks and hover each through the nodes that the file says, and all below them', async () => {
      const file = new GltfFile()
      const mesh = file.mesh([file.squares('red')])
      const flags = (selectable, hoverable) => ({
        KHR_node_selectability: { selectable },
        KHR_node_hoverability: { hoverable },
      })
      const cases = [
        { name: 'both', x: -3, extensions: flags(true, true), click: 'm/both', hover: 'm/both' },
        { name: 'clicks', x: -1, extensions: flags(true, false), click: 'm/clicks', hover: 'm/Wall' },
        { name: 'hover', x: 1, extensions: flags(false, true), click: 'm/Wall', hover: 'm/hover' },
        { name: 'neither', x: 3, extensions: flags(false, false), click: 'm/Wall', hover: 'm/Wall' },
      ]
      const nodes = cases.flatMap(({ name, x, extensions }, at) => [
        { extensions, translation: [x, 0, 1], children: [at * 2 + 1] },
        { name, mesh, extensions: flags(true, true) },
      ])
      const stage = await show(await load(file.url([...nodes, { name: 'Wall', mesh, scale: [9, 3, 1] }])))
      const hovered = () => stage.store.getState().hovered?.id
      for (const { name, x, click, hover } of cases) {
        await stage.hover(...stage.project(x, 3, 0))
        await expect.poll(hovered, { timeout: 30_000 }).toBeUndefined()
        await stage.hover(...stage.project(x, 0, 0))
        await expect.poll(hovered, { timeout: 30_000 }).toBe(hover)
        expect(getComputedStyle(stage.canvas).cursor === 'pointer', name).toBe(isSelectable(stage.store, hover))
        expect(await stage.selectAt(x, 0), name).toEqual([{ id: click }])
      }
      const boxed = await stage.picker.pickRect({ x: 0, y: 0, width: 200, height: 160 })
      expect(boxed.map(({ id }) => id)).toEqual(['m/both', 'm/clicks', 'm/Wall'])
    })

    it('selects instances, points and features, where each primitive has its own source', async () => {
      const logs = captureLogs()
      const file = new GltfFile()
      const features = (set) => ({ EXT_mesh_features: { featureIds: [{ featureCount: 2, ...set }] } })
      const byAttribute = (xs, attribute, ids) =>
        file.squares('red', xs, {
          attributes: {
            [`_FEATURE_ID_${attribute}`]: file.accessor(
              ids.flatMap((id) => Array(6).fill(id)),
              1,
            ),
          },
          extensions: features({ attribute }),
        })
      const byTexture = (x, index) =>
        file.squares('blue', [x], { extensions: features({ texture: { index, channels: [1] } }) })
      const instancing = { attributes: { TRANSLATION: file.accessor([-3, -2, 0, 1, -2, 0], 3) } }
      const points = { mode: 0, attributes: { POSITION: file.accessor([0, 3, 0, 1, 3, 0], 3) } }
      const url = file.url(
        [
          {
            name: 'Walls',
            mesh: file.mesh([byAttribute([-3, -1], 0, [5, 9]), byAttribute([1], 1, [5])]),
            translation: [0, 2, 0],
          },
          { name: 'Map', mesh: file.mesh([byTexture(-2, 0), byTexture(0, 1), file.squares('green', [2])]) },
          {
            name: 'Posts',
            mesh: file.mesh([file.squares('red'), file.squares('green', [2])]),
            extensions: { EXT_mesh_gpu_instancing: instancing },
          },
          { name: 'Trees', mesh: file.mesh([{ ...points, extensions: features({}) }]) },
          { name: 'Scan', mesh: file.mesh([points]) },
        ],
        { images: [pngOf([100, 101]), pngOf([200, 201])], textures: [{ source: 0 }, { source: 1 }] },
      )
      const stage = await show(await load(url))
      const item = (name, index) => [{ id: `m/${name}`, indices: [index], activeIndex: index }]
      await expect.poll(() => listIndices(stage.store, 'm/Map'), { timeout: 30_000 }).toEqual([100, 101, 200, 201])
      expect(['Walls', 'Posts', 'Trees', 'Scan'].map((name) => listIndices(stage.store, `m/${name}`))).toEqual([
        [5, 9],
        [0, 1],
        [0, 1],
        [],
      ])

      const row = (y) => [-3, -1, 1, 3].map((x) => [x, y])
      expect(await stage.selectAt(1, 2)).toEqual(item('Walls', 5))
      expect(stage.outlinedOf(row(2))).toEqual([
        [-3, 2],
        [1, 2],
      ])
      expect(await stage.selectAt(3, -2)).toEqual(item('Posts', 1))
      expect(stage.outlinedOf(row(-2))).toEqual([
        [1, -2],
        [3, -2],
      ])
      expect(await stage.selectAt(-2.25, 0)).toEqual(item('Map', 100))
      expect(await stage.selectAt(0.25, 0)).toEqual(item('Map', 201))
      expect(await stage.selectAt(2, 0)).toEqual([{ id: 'm/Map' }])
      expect(logs).toEqual([])
    })
  })
}
