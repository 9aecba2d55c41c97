import { Line } from '@react-three/drei'
import { useState } from 'react'
import { Pickable, SnapMarker } from 'react-three-pickable'
import { BoxGeometry, BufferGeometry, CylinderGeometry, Mesh, MeshBasicMaterial, Vector3 } from 'three'
import { describe, expect, it } from 'vitest'
import { pixelsWhere } from '../frame.ts'
import { Card, instancedCards } from '../shapes.tsx'
import { FLAT_VIEW, mount } from '../stage.tsx'
import { bent, PERSPECTIVE } from './drawn.ts'

const BOTH = { snap: ['vertex', 'edge'], radius: 8 }
const CORNERS = [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].flatMap((y) => [-0.5, 0.5].map((z) => new Vector3(x, y, z))))
const ABOVE = { camera: { position: [1.5, 1.2, 2], fov: 45 } }
const through = (...points) => new BufferGeometry().setFromPoints(points.map((point) => new Vector3(...point)))

/** Picks a little to one side of a point of the world. */
const near = (stage, point, [dx, dy], options = BOTH) => {
  const [x, y] = stage.project(...point)
  return stage.picker.pick(x + dx, y + dy, options)
}

export function snapContract(backend) {
  const cube = (geometry = new BoxGeometry(), material = new MeshBasicMaterial()) => (
    <Pickable id="cube">
      <primitive object={new Mesh(geometry, material)} />
    </Pickable>
  )

  describe(`snapping on ${backend.name}`, () => {
    it.each([1, 2])(
      "gives a cube's own corners from every side, but not the one behind, at pixel ratio %i",
      async (dpr) => {
        const stage = await mount(cube(), { backend, canvas: { ...ABOVE, dpr } })
        const hidden = CORNERS[0]
        for (const corner of CORNERS) {
          const hits = await Promise.all(
            [
              [4, 3],
              [-4, 3],
              [4, -3],
              [-4, -3],
            ].map((aside) => near(stage, corner, aside)),
          )
          for (const hit of hits) {
            if (corner === hidden) expect(hit.snap?.kind).not.toBe('vertex')
            else expect([hit.snap, hit.point]).toEqual([{ kind: 'vertex' }, corner])
            expect(hit.ray.at(hit.distance, new Vector3()).distanceTo(hit.point)).toBeLessThan(1e-6)
          }
        }
      },
    )

    it('takes creases, also from outside, and not a diagonal or the seams in a flat face', async () => {
      const stage = await mount(cube(new BoxGeometry(1, 1, 1, 2, 1, 1).toNonIndexed()), { backend, canvas: ABOVE })
      const edgeOnly = { snap: ['edge'], radius: 5 }
      for (const [point, aside] of [
        [
          [0.5, 0.1, 0.5],
          [3, 0],
        ],
        [
          [-0.5, 0.1, 0.5],
          [-3, 0],
        ],
      ]) {
        const hit = await near(stage, point, aside, edgeOnly)
        expect(hit.snap.ends.map((end) => end.toArray()).toSorted((a, b) => a[1] - b[1])).toEqual([
          [point[0], -0.5, 0.5],
          [point[0], 0.5, 0.5],
        ])
        expect([hit.point.x, hit.point.z, Math.abs(hit.point.y - 0.1) < 0.02]).toEqual([point[0], 0.5, true])
      }
      for (const point of [
        [0.25, 0, 0.5],
        [0, 0.1, 0.5],
        [0.5, 0, 0],
        [-0.5, -0.1, -0.5],
      ]) {
        const hit = await near(stage, point, [1, 0], edgeOnly)
        expect([hit.id, hit.snap], String(point)).toEqual(['cube', undefined])
      }
      expect(await stage.picker.pick(2, 2, BOTH)).toBeNull()
    })

    it('takes the facets of a cylinder only where they are shaded flat', async () => {
      const scene = (flatShading) => (
        <Pickable id="can">
          <mesh geometry={new CylinderGeometry(1, 1, 3, 16)}>
            <meshStandardMaterial key={flatShading} flatShading={flatShading} />
          </mesh>
        </Pickable>
      )
      const stage = await mount(scene(false), { backend, canvas: PERSPECTIVE })
      expect((await near(stage, [0, 0, 1], [2, 0])).snap).toBeUndefined()
      expect((await near(stage, [0.19, 1.5, 0.96], [0, 2], { snap: ['edge'] })).point.y).toBe(1.5)
      await stage.update(scene(true))
      expect((await near(stage, [0, 0, 1], [2, 0])).snap.kind).toBe('edge')
    })

    it('takes no edge where a face ends in the side of a flat neighbour', async () => {
      const geometry = through(
        [-2, -2, 0],
        [0, -2, 0],
        [0, 2, 0],
        [0, -2, 0],
        [2, 0, 0],
        [0, 0, 0],
        [0, 0, 0],
        [2, 0, 0],
        [0, 2, 0],
      )
      const stage = await mount(cube(geometry), { backend, canvas: FLAT_VIEW })
      expect((await near(stage, [0, 1, 0], [1, 0], { snap: ['edge'], radius: 3 })).snap).toBeUndefined()
      expect((await near(stage, [1, 1, 0], [1, 0], { snap: ['edge'], radius: 3 })).snap.kind).toBe('edge')
    })

    it('passes over what is hidden, down to the part of an edge that shows', async () => {
      const stage = await mount(
        <>
          <Pickable id="cards" indexed>
            <primitive
              object={instancedCards([
                [0, 0, 0],
                [1.8, 1.8, 1],
              ])}
            />
          </Pickable>
          <Card position={[-1.8, 1.8, 1]} />
        </>,
        { backend, canvas: FLAT_VIEW },
      )
      const own = await near(stage, [1, 1, 0], [0, 0])
      expect([own.index, own.point.toArray()]).toEqual([1, [0.8, 0.8, 1].map((value) => expect.closeTo(value))])
      const { snap, point } = await near(stage, [-1, 1, 0], [1, 0])
      expect([snap.kind, point.y, point.x > -0.85]).toEqual(['edge', 1, true])
    })

    it('follows a moving shader', async () => {
      const stage = await mount(cube(new BoxGeometry(), backend.bending({}, { value: 1.5 })), {
        backend,
        canvas: ABOVE,
      })
      for (const corner of CORNERS.slice(4).map((one) => bent(one, 1.5))) {
        const { point, distance, surface } = await near(stage, corner, [3, -2], { ...BOTH, surface: true })
        expect(point.distanceTo(corner)).toBeLessThan(1e-5 * distance)
        expect(Math.max(...surface.barycoord)).toBeCloseTo(1)
      }
    })

    it('takes points, and the ends and lengths of lines', async () => {
      const stage = await mount(
        <>
          <Pickable id="cloud">
            <points geometry={through([-3.01, 2.01, 0], [-3.31, 2.01, 1])}>
              <pointsMaterial size={3} sizeAttenuation={false} />
            </points>
          </Pickable>
          <Pickable id="loop">
            <line geometry={through([0, 0, 0], [3, 1, 2], [3, 3, 0])} />
          </Pickable>
          {backend.hasPickSync && (
            <Pickable id="fat">
              <Line
                points={[
                  [-4, -3, 0],
                  [0, -2, 0],
                ]}
                lineWidth={5}
              />
            </Pickable>
          )}
        </>,
        { backend, canvas: FLAT_VIEW },
      )
      stage.draw()
      const dot = await near(stage, [-3.31, 2.01, 1], [-2, 3])
      expect([dot.index, dot.point.toArray()]).toEqual([1, [-3.31, 2.01, 1].map(Math.fround)])
      expect((await near(stage, [3, 1, 2], [3, 2])).point.toArray()).toEqual([3, 1, 2])
      const along = await near(stage, [1.5, 0.5, 1], [1, 3])
      expect([along.snap.kind, along.point.distanceTo(new Vector3(1.5, 0.5, 1)) < 1e-6]).toEqual(['edge', true])
      if (!backend.hasPickSync) return
      expect((await near(stage, [0, -2, 0], [3, 3])).point.toArray()).toEqual([0, -2, 0])
      expect((await near(stage, [-2, -2.5, 0], [0, 5])).snap.ends.map(({ x }) => x).toSorted()).toEqual([-4, 0])
    })

    it('follows the pointer with a marker that is never picked, and a click takes the same point', async () => {
      const clicked = []
      let setHit
      function Marker() {
        const [hit, set] = useState(null)
        setHit = set
        return <SnapMarker hit={hit} size={20} color="lime" />
      }
      const layer = {
        hover: true,
        snap: ['vertex'],
        onHover: (hit) => setHit(hit),
        onPick: ({ hit }) => clicked.push(hit.point),
      }
      const stage = await mount(
        <>
          {cube()}
          <Marker />
        </>,
        { backend, canvas: ABOVE, layer },
      )
      const [x, y] = stage.project(...CORNERS[7])
      await stage.hover(Math.round(x) + 4, Math.round(y) + 4)
      const marked = () => {
        const frame = stage.draw()
        return pixelsWhere(frame, (...pixel) => String(frame.at(...pixel)) === '0,255,0,255')
      }
      await expect.poll(() => marked().length, { timeout: 20_000 }).toBeGreaterThan(100)
      const reach = Math.max(
        ...marked().flatMap(([column, row]) => [Math.abs(column + 0.5 - x), Math.abs(row + 0.5 - y)]),
      )
      expect(Math.abs(reach - 10)).toBeLessThan(1)
      await stage.click(Math.round(x) + 7, Math.round(y))
      expect(clicked).toEqual([CORNERS[7]])
    })

    it('names a kind that it does not know', async () => {
      const { picker } = await mount(cube(), { backend })
      await expect(picker.pick(1, 1, { snap: 'vertex' })).rejects.toMatchObject({
        code: 'invalid-argument',
        message: expect.stringContaining('"vertex"'),
      })
    })
  })
}
