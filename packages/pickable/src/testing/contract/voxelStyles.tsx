import { createRef } from 'react'
import { voxelAt, VoxelGrid, Voxels } from 'react-three-pickable/voxels'
import { CanvasTexture, DataTexture } from 'three'
import { expect, it } from 'vitest'
import { changedPixels, pixelsWhere } from '../frame.ts'
import { captureLogs, FLAT_VIEW, mount } from '../stage.tsx'

/** Two tiles of 2 x 1 texels: red and blue; the colour given, and clear. */
const tiles = (...color) =>
  Object.assign(new DataTexture(new Uint8Array([255, 0, 0, 255, 0, 0, 255, 255, ...color, 255, 0, 0, 0, 0]), 4, 1), {
    needsUpdate: true,
  })

/** A change of style must look as a grid mounted with that style does, and mesh only what gains or loses a face. */
export function testVoxelStyles(backend) {
  it.for([20, 5, 1])(
    'keeps the next tile out of a face that is %d pixels wide, under the default filters',
    async (zoom) => {
      const image = new OffscreenCanvas(32, 16)
      const context = image.getContext('2d')
      for (const [at, fillStyle] of ['red', 'blue'].entries())
        Object.assign(context, { fillStyle }).fillRect(at * 16, 0, 16, 16)
      const grid = new VoxelGrid()
      grid.fill([-4, -4, -1], [3, 3, -1], 1)
      const stage = await mount(
        <>
          <ambientLight intensity={Math.PI} />
          <Voxels grid={grid} atlas={{ texture: new CanvasTexture(image), columns: 2, rows: 1 }} />
        </>,
        { canvas: { ...FLAT_VIEW, camera: { ...FLAT_VIEW.camera, zoom } }, backend },
      )
      const frame = stage.draw()
      const drawn = pixelsWhere(frame, (x, y) => frame.at(x, y)[3] > 0)
      expect([drawn.length, new Set(drawn.map((at) => frame.at(...at).join())).size]).toEqual([64 * zoom ** 2, 1])
      expect(frame.at(100, 80)[0]).toBeGreaterThan(frame.at(100, 80)[2] + 150)
    },
  )

  it('changes the colours and tiles of voxels without meshing, and cut-outs only where they touch', async () => {
    const logs = captureLogs()
    // Four chunks of wall, and a fifth with one voxel that stands on one of them.
    const grid = new VoxelGrid()
    grid.fill([-4, -3, -1], [3, 2, -1], 1)
    grid.set(0, 0, 0, 2)
    const [kept, fresh] = [createRef(), createRef()]
    let mounts = 0
    const scene = (style) => (
      <>
        <ambientLight intensity={Math.PI} />
        <directionalLight position={[6, 0, 4]} intensity={2} castShadow />
        <Voxels ref={kept} grid={grid} {...style} castShadow receiveShadow />
        <Voxels key={++mounts} ref={fresh} grid={grid} {...style} castShadow receiveShadow visible={false} />
      </>
    )
    const stage = await mount(scene({ palette: ['', 'red', 'blue'] }), {
      canvas: { ...FLAT_VIEW, shadows: 'basic' },
      backend,
    })
    let frame = stage.draw()
    const geometries = () => kept.current.getObjectsByProperty('isMesh', true).map(({ geometry }) => geometry)
    const versionOf = ({ attributes }) => Object.values(attributes).reduce((sum, { version }) => sum + version + 1, 0)
    const drawOnly = (shown, hidden) => {
      shown.current.visible = true
      hidden.current.visible = false
      return stage.draw()
    }
    /** How many chunks it meshes, and how many others it uploads anything for. */
    const restyle = async (style) => {
      const before = new Map(geometries().map((geometry) => [geometry, versionOf(geometry)]))
      const previous = frame
      await stage.update(scene(style))
      const expected = drawOnly(fresh, kept)
      frame = drawOnly(kept, fresh)
      expect(changedPixels(expected, frame)).toEqual([])
      expect(changedPixels(previous, frame)).not.toEqual([])
      const stayed = geometries().filter((geometry) => before.has(geometry))
      return [5 - stayed.length, stayed.filter((geometry) => versionOf(geometry) !== before.get(geometry)).length]
    }
    const strongest = (x) => frame.at(x, 70).indexOf(Math.max(...frame.at(x, 70).slice(0, 3)))
    const cellBehindClearTexel = async () => voxelAt(await stage.picker.pick(115, 70))?.cell

    expect([105, 165].map(strongest)).toEqual([2, 0])
    expect(await restyle({ palette: ['', 'red', 'lime'] })).toEqual([0, 1])
    expect([105, 165].map(strongest)).toEqual([1, 0])
    expect(await cellBehindClearTexel()).toEqual([0, 0, 0])

    const atlas = { texture: tiles(0, 255, 0), columns: 2, rows: 1 }
    expect(await restyle({ atlas })).toEqual([0, 5])
    expect(await cellBehindClearTexel()).toBeUndefined()
    const blocks = { 2: { tile: 1, cutout: true } }
    expect(await restyle({ atlas: { ...atlas, blocks } })).toEqual([1, 0])
    expect(await cellBehindClearTexel()).toEqual([0, 0, -1])
    expect(await restyle({ atlas: { ...atlas, blocks, texture: tiles(0, 0, 255) } })).toEqual([0, 0])
    expect(await restyle({ atlas: { ...atlas, blocks: { 2: { tile: 0, cutout: true } } } })).toEqual([0, 1])
    expect([105, 115].map(strongest)).toEqual([0, 2])
    expect(await restyle({})).toEqual([1, 4])
    expect(logs).toEqual([])
  })
}
