import { Appearance, Outline, Pickable, Section } from 'react-three-pickable'
import { VoxelGrid, voxelAt, Voxels } from 'react-three-pickable/voxels'
import { BackSide, EqualStencilFunc, Plane, Ray, Vector3 } from 'three'
import { describe, expect, it } from 'vitest'
import { pixelsWhere } from '../frame.ts'
import { FLAT_VIEW } from '../stage.tsx'
import { at, Block, mountSection, rounded, SLANTED_VIEW } from './sectionStage.tsx'
import { COLORS, SOLIDS, XS } from './solids.tsx'

/** The faces that close what a Section opens. */
export function capsContract(backend) {
  const mountWith = (scene, options) => mountSection(backend, scene, options)

  describe(`A Section's caps on ${backend.name}`, () => {
    it.each(Object.keys(SOLIDS))('closes %s with a cap that is the solid', async (name) => {
      const { contents, indices, indexBy, lift } = SOLIDS[name](backend)
      const stage = await mountWith(
        <Pickable id="a" indexed={!!indices} indexBy={indexBy}>
          {contents}
        </Pickable>,
      )
      const plane = at(0.25)
      const section = <Section plane={plane} />
      const colors = indices ? COLORS : ['red', 'red']
      const walls = XS.map((x) => [x + 0.75, 0])
      await stage.fill(section)
      await stage.expectSoon([...walls, [XS[0], 0], [0, 0]], [...colors, 'clear', 'clear'])

      for (const [place, [x]] of walls.entries()) {
        const hit = await stage.pickAt(x, 0.1, { surface: true })
        expect([hit.id, hit.index, hit.cap, hit.surface, hit.object.isCap]).toEqual([
          'a',
          indices?.[place],
          true,
          undefined,
          undefined,
        ])
        expect([rounded(hit.point), rounded(hit.normal)]).toEqual([
          [x, 0.1, 0.25],
          [0, 0, 1],
        ])
      }
      expect(await stage.pickAt(XS[0], 0)).toBeNull()
      const ray = await stage.picker.pickRay(new Ray(new Vector3(2.25, 0, 4), new Vector3(0, 0, -1)))
      expect([ray.cap, ray.index, rounded(ray.point)]).toEqual([true, indices?.[1], [2.25, 0, 0.25]])
      expect(rounded((await stage.pickAt(2.1, 0.6, { snap: ['vertex'] })).point)).toEqual([2, 0.5, 0.25])
      const { snap } = await stage.pickAt(2.4, 0.3, { snap: ['edge'], radius: 4 })
      expect(snap.ends.map(rounded).sort()).toEqual([
        [2.5, -1, 0.25],
        [2.5, 1, 0.25],
      ])

      const second = { id: 'a', indices: indices && [indices[1]] }
      const [left, top] = stage.project(2.1, 0.3, 0)
      for (const includeHidden of [false, true])
        expect(await stage.picker.pickRect({ x: left, y: top, width: 4, height: 4 }, { includeHidden })).toEqual([
          second,
        ])
      stage.store.getState().select(second)
      await stage.fill(
        <>
          {section}
          <Appearance color="blue" />
          <Outline color="white" hidden="hide" />
        </>,
      )
      // The line runs round the cap, and round its hole.
      await stage.expectSoon(
        [...walls, [2.52, 0], [1.97, 0], [-2.52, 0]],
        [indices ? 'red' : 'blue', 'blue', 'white', 'white', indices ? 'clear' : 'white'],
      )
      await stage.fill(
        <>
          {section}
          <Appearance hidden />
        </>,
      )
      expect(stage.colorsAt(...walls)).toEqual([indices ? 'red' : 'clear', 'clear'])

      await stage.fill(<>{section}</>)
      await stage.expectSoon(walls, colors)
      await stage.fill(
        <>
          {section}
          <Appearance color="blue" />
        </>,
      )
      stage.draw()
      plane.constant = -3
      expect(stage.colorsAt(...walls), 'with all cut away').toEqual(['clear', 'clear'])
      plane.constant = 0.25
      await stage.fill(<>{section}</>)
      await stage.expectSoon(walls, colors)
      if (lift) {
        lift(1.4)
        expect(stage.colorsAt(...walls), 'where the caps were').toEqual(['clear', 'clear'])
        await stage.expectSoon(
          walls.map(([x]) => [x, 1.4]),
          colors,
        )
      }
      expect(stage.logs).toEqual([])
    })

    it('leaves no gap between a cap and its solid with multisampling', async () => {
      const stage = await mountWith(<Block id="a" rotation-y={0.3} />, {
        canvas: { ...SLANTED_VIEW, gl: { antialias: true } },
      })
      await stage.fill(<Section plane={new Plane(new Vector3(0.2, -1, -0.1), 0.3)} />)
      const frame = stage.draw()
      const isWithin = (x, y) =>
        [
          [3, 0],
          [-3, 0],
          [0, 3],
          [0, -3],
        ].every(([dx, dy]) => frame.at(x + dx, y + dy)[3] > 0)
      const inner = pixelsWhere(frame, isWithin)
      expect(inner.length).toBeGreaterThan(500)
      expect(inner.filter((pixel) => frame.at(...pixel)[3] < 255)).toEqual([])
    })

    it('shows the smaller of two solids that overlap, and caps no sheet', async () => {
      const stage = await mountWith(
        <>
          <Block id="gear" size={[1, 1, 1]} color="lime" position={[-1.5, 0, 0]} rotation-z={0.3} />
          <Block id="housing" position-x={-1.5} />
          <Block id="beside" position-x={0.5} color="blue" />
          <Pickable id="bowl" position-x={2.6} rotation-x={-Math.PI / 2}>
            <mesh position-y={-0.3}>
              <sphereGeometry args={[0.9, 12, 6, 0, Math.PI * 2, 0, Math.PI / 2]} />
              <meshBasicMaterial />
            </mesh>
          </Pickable>
        </>,
        { canvas: SLANTED_VIEW },
      )
      await stage.fill(<Section plane={at(0)} />)
      const places = [-0.3, 0, 0.3].flatMap((x) => [-0.3, 0, 0.3].map((y) => [x - 1.5, y]))
      await stage.expectSoon([...places, [-2.3, 0.8], [0.5, 0]], [...places.map(() => 'lime'), 'red', 'blue'])
      for (const [x, y] of places) expect((await stage.pickAt(x, y)).id).toBe('gear')
      expect((await stage.pickAt(2.6, 0))?.cap).toBeUndefined()
    })

    it.each(['depth', 'ray'])('closes voxels across their chunks, round a hollow, picked by %s', async (method) => {
      const grid = new VoxelGrid()
      grid.fill([-20, -10, -4], [39, 9, 3], 1)
      grid.fill([10, 2, 1], [19, 7, 2], 0)
      const stage = await mountWith(
        <Pickable id="a" scale={0.08}>
          <Voxels grid={grid} method={method} palette={{ 1: 'red' }} />
        </Pickable>,
      )
      await stage.fill(<Section plane={at(0.12)} caps="blue" />)
      const hits = await Promise.all(
        [
          [-1, -0.36],
          [3, 0.44],
          [1.24, 0.44],
        ].map((place) => stage.pickAt(...place)),
      )
      expect(hits.map((hit) => [hit.cap, voxelAt(hit).cell])).toEqual([
        [true, [-13, -5, 1]],
        [true, [37, 5, 1]],
        [undefined, [15, 5, 0]],
      ])
    })

    it('picks by ray the voxel whose inside a cut without caps has opened', async () => {
      const grid = new VoxelGrid()
      grid.fill([-3, -1, -2], [2, 0, 1], 1)
      grid.set(1, 0, -3, 1)
      const stage = await mountWith(<Voxels grid={grid} method="ray" />)
      await stage.fill(<Section plane={at(0.5)} caps={false} />)
      const hits = await Promise.all([-2.5, 0.5, 1.5].map((x) => stage.pickAt(x, 0.5)))
      expect(hits.map(voxelAt)).toMatchObject([
        { cell: [-3, 0, -2], face: [0, 0, 0] },
        { cell: [0, 0, -2], face: [0, 0, 0] },
        { cell: [1, 0, -3], face: [0, 0, 0] },
      ])
    })

    it('keeps its caps in place in a group that moves, behind a mask, and out of a room', async () => {
      const stage = await mountWith(
        <>
          <Block id="a" position-x={-2} />
          <Pickable id="masked">
            <mesh>
              <boxGeometry />
              <meshBasicMaterial stencilWrite stencilFunc={EqualStencilFunc} stencilRef={1} />
            </mesh>
          </Pickable>
          <Pickable id="room" position-x={2}>
            <mesh>
              <boxGeometry />
              <meshBasicMaterial color="lime" side={BackSide} />
            </mesh>
          </Pickable>
        </>,
        { canvas: { ...FLAT_VIEW, gl: { stencil: true } } },
      )
      await stage.fill(
        <group name="mover">
          <Section plane={at(0)} caps="blue" />
        </group>,
      )
      const [places, colors] = [
        [
          [-2, 0],
          [0, 0],
          [2, 0],
        ],
        ['blue', 'clear', 'lime'],
      ]
      await stage.expectSoon(places, colors)
      stage.three().scene.getObjectByName('mover').position.y = 5
      expect(stage.colorsAt(...places)).toEqual(colors)
    })
  })
}
