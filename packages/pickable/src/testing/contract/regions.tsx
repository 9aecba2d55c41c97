import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { Pickable } from 'react-three-pickable'
import {
  BufferGeometry,
  DataTexture,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  Plane,
  PlaneGeometry,
  Vector3,
} from 'three'
import { describe, expect, it, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { Card, instancedCards, Tile } from '../shapes.tsx'
import { FLAT_VIEW, mount } from '../stage.tsx'
import { bent, PERSPECTIVE } from './drawn.ts'
import { watchReads } from './reads.ts'

const hidden = { includeHidden: true }
const WHOLE = { x: 0, y: 0, width: 200, height: 160 }
const upTo = (count) => Array.from({ length: count }, (_, at) => at)
const ids = (selection) => selection.map(({ id }) => id)

function insideOf(points) {
  const context = document.createElement('canvas').getContext('2d')
  const path = new Path2D(`M${points.map(([x, y]) => [x * 64, y * 64]).join('L')}Z`)
  return ([x, y]) => context.isPointInPath(path, x * 64, y * 64, 'evenodd')
}

export function regionContract(backend) {
  describe(`complete regions on ${backend.name}`, () => {
    it.each(['built-in', 'moving'])(
      'hold every instance that is under a pixel wide, however deep, with a %s shader',
      async (shader) => {
        const random = seededRandom(3)
        const places = upTo(1000).map(
          (at) => new Vector3(...(at < 500 ? [random() * 6 - 3, random() * 4 - 2] : [0.3, 0.3]), -at / 100),
        )
        const material = shader === 'moving' ? backend.bending() : new MeshBasicMaterial()
        const mesh = new InstancedMesh(new PlaneGeometry(0.02, 0.02), material, places.length)
        places.forEach((place, at) => mesh.setMatrixAt(at, new Matrix4().setPosition(place)))
        const stage = await mount(
          <>
            <Card size={[20, 20]} position-z={5} />
            <Pickable id="dust" indexed>
              <primitive object={mesh} />
            </Pickable>
          </>,
          { backend, canvas: FLAT_VIEW },
        )
        const reads = watchReads(stage)
        const waited = backend.hasPickSync && vi.spyOn(stage.three().gl.getContext(), 'fenceSync')
        expect(await stage.picker.pickRect(WHOLE, hidden)).toEqual([{ id: 'dust', indices: upTo(1000) }])
        expect(reads).toHaveLength(shader === 'moving' ? 2 : 0)
        // A read with a fence does not block.
        if (waited) expect(waited).toHaveBeenCalledTimes(reads.length)

        const drawnAt = (place) => (shader === 'moving' && backend.bendsAfterInstancing ? bent(place) : place)
        const lasso = [
          [30, 30],
          [170, 50],
          [100, 85],
          [160, 130],
          [40, 120],
        ]
        const expected = upTo(1000).filter((at) => insideOf(lasso)(stage.project(...drawnAt(places[at]))))
        expect(await stage.picker.pickLasso(lasso, { ...hidden, match: 'center' })).toEqual([
          { id: 'dust', indices: expected },
        ])
      },
    )

    it('hold the points that a projection puts inside, and none behind the camera', async () => {
      const random = seededRandom(4)
      const points = upTo(5000).map(() => new Vector3(random() * 8 - 4, random() * 6 - 3, random() * 14 - 4))
      const geometry = new BufferGeometry().setFromPoints(points)
      const scene = (material) => (
        <Pickable id="cloud" indexed rotation-z={0.3}>
          <points geometry={geometry} material={material} />
        </Pickable>
      )
      const stage = await mount(scene(undefined), { backend, canvas: PERSPECTIVE })
      const turned = points.map((point) => point.clone().applyAxisAngle(new Vector3(0, 0, 1), 0.3))
      for (let round = 0; round < 3; round++) {
        const lasso = upTo(4 + round).map(() => [random() * 240 - 20, random() * 200 - 20])
        const [isInside, isOnView] = [
          insideOf(lasso),
          insideOf([
            [0, 0],
            [200, 0],
            [200, 160],
            [0, 160],
          ]),
        ]
        const expected = upTo(5000).filter(
          (at) =>
            turned[at].z < 5.9 && isInside(stage.project(...turned[at])) && isOnView(stage.project(...turned[at])),
        )
        const [centres] = await stage.picker.pickLasso(lasso, { ...hidden, match: 'center' })
        expect(centres.indices).toEqual(expected)
        const [[touching], [visible]] = await Promise.all([
          stage.picker.pickLasso(lasso, hidden),
          stage.picker.pickLasso(lasso),
        ])
        const all = new Set(touching.indices)
        expect([...expected, ...visible.indices].filter((index) => !all.has(index))).toEqual([])
      }
    })

    it('hold 200,000 points that a shader moves, in one read', async () => {
      const points = upTo(200_000).map(
        (at) => new Vector3((at % 500) / 100 - 2.495, Math.floor(at / 500) / 100 - 1.995, 0),
      )
      const geometry = new BufferGeometry().setFromPoints(points)
      const stage = await mount(
        <Pickable id="cloud" indexed>
          <points geometry={geometry} material={backend.bendingPoints()} />
        </Pickable>,
        { backend, canvas: FLAT_VIEW },
      )
      const reads = watchReads(stage)
      const [{ indices }] = await stage.picker.pickRect(
        { x: 100, y: 0, width: 100, height: 80 },
        { ...hidden, match: 'center' },
      )
      const found = new Set(indices)
      const wrong = points.filter(
        (point, at) => Math.abs(bent(point).x) > 1e-5 && found.has(at) !== (bent(point).x > 0 && point.y > 0),
      )
      expect([wrong.slice(0, 3), reads.length]).toEqual([[], 1])
    })

    it('judge every vertex where there are more than one pass holds', { timeout: 180_000 }, async () => {
      // One of these 4,225 vertices reaches out to the right.
      const geometry = new PlaneGeometry(0.01, 0.01, 64, 64)
      geometry.attributes.position.setX(1, 1)
      // Only the vertices matter, and drawing so many faces would take long.
      geometry.setDrawRange(0, 3)
      const mesh = new InstancedMesh(geometry, backend.bending(), 1010)
      for (const at of upTo(1010)) mesh.setMatrixAt(at, new Matrix4().setPosition(at % 2 ? -0.5 : -2, 0, -at / 100))
      const { picker } = await mount(
        <Pickable id="dust" indexed>
          <primitive object={mesh} />
        </Pickable>,
        { backend, canvas: FLAT_VIEW },
      )
      expect(await picker.pickRect({ ...WHOLE, width: 100 }, { ...hidden, match: 'inside' })).toEqual([
        { id: 'dust', indices: upTo(505).map((at) => 2 * at) },
      ])
    })

    it('match any part, all of a Pickable, or its centre', async () => {
      const stage = await mount(
        <>
          <Tile id="floor" size={[40, 40]} position={[9, 0, -9]} />
          <Tile id="in" size={[1, 1]} position={[-1, 1, 0]} />
          <Tile id="under" size={[0.5, 0.5]} position={[-1, 1, -1]} />
          <Tile id="astride" size={[2, 1]} position={[1.8, 0, 0]} />
          <Tile id="edge" size={[2, 1]} position={[2.8, -1.2, 0]} />
          <Tile id="pair" size={[0.4, 0.4]} position={[0, -1, 0]}>
            <Card position-x={-50} />
          </Tile>
          <Pickable id="apart">
            <Card position-x={-4} size={[1, 1]} />
            <Card position-x={4} position-y={1} size={[1, 1]} />
          </Pickable>
          <Pickable id="sprite" position={[0.5, 1, 0]}>
            <sprite />
          </Pickable>
          <Pickable id="boxed" proxy="bounds" position={[0, 0, -3]}>
            <Card position-y={-3} size={[0.2, 0.2]} />
            <Card position-y={3} size={[0.2, 0.2]} />
          </Pickable>
        </>,
        { backend, canvas: FLAT_VIEW },
      )
      const take = async (options) => ids(await stage.picker.pickRect({ x: 60, y: 40, width: 80, height: 80 }, options))
      expect(await take(hidden)).toEqual(['floor', 'in', 'under', 'astride', 'edge', 'pair', 'sprite', 'boxed'])
      expect(await take({ match: 'inside' })).toEqual(['in', 'sprite'])
      expect(await take({ ...hidden, match: 'inside' })).toEqual(['in', 'under', 'sprite'])
      expect(await take({ match: 'center' })).toEqual(['in', 'astride', 'sprite', 'boxed'])
      expect(await take({ ...hidden, match: 'center' })).toEqual(['in', 'under', 'astride', 'apart', 'sprite', 'boxed'])
      expect(await take({ match: 'inside', ignore: [{ id: 'in' }] })).toEqual(['under', 'sprite'])
      // Its corners are all in this lasso, but a notch cuts into its side.
      const notched = [
        [60, 40],
        [79, 40],
        [80, 55],
        [81, 40],
        [100, 40],
        [100, 80],
        [60, 80],
      ]
      expect(ids(await stage.picker.pickLasso(notched, { ...hidden, match: 'inside' }))).toEqual(['under'])
      await expect(take({ match: 'centre' })).rejects.toMatchObject({ code: 'invalid-argument' })
    })

    it('leave out what is not drawn there: cut out, cut off, turned away, faded, hidden or past the far plane', async () => {
      const holed = Object.assign(new DataTexture(Uint8Array.of(0, 0, 0, 0, 255, 255, 255, 255), 2, 1), {
        needsUpdate: true,
      })
      const cut = [new Plane(new Vector3(1, 0, 0), 0)]
      const cards = instancedCards(
        [
          [0, 0, -2],
          [0, 0, -3],
        ],
        4,
      )
      cards.setMatrixAt(0, new Matrix4().makeScale(0, 0, 0).setPosition(-1, 0, 0))
      const stage = await mount(
        <>
          <Tile id="solid" size={[4, 4]} />
          <Tile id="holed" size={[4, 4]} position-z={-1} material={{ alphaMap: holed, alphaTest: 0.5 }} />
          <Tile id="away" size={[4, 4]} rotation-y={Math.PI} />
          <Tile id="faded" size={[4, 4]} material={{ transparent: true, opacity: 0.01 }} />
          <Tile id="hidden" size={[4, 4]} visible={false} />
          <Tile id="far" size={[4, 4]} position-z={-500} />
          <Pickable id="cards" indexed>
            <primitive object={cards} />
          </Pickable>
          {backend.hasPickSync && <Tile id="cut" size={[4, 4]} position-z={-1} material={{ clippingPlanes: cut }} />}
        </>,
        { backend, canvas: { ...FLAT_VIEW, gl: { localClippingEnabled: true } } },
      )
      const take = (x) => stage.picker.pickRect({ x, y: 70, width: 20, height: 20 }, hidden)
      expect(await take(70)).toEqual([{ id: 'solid' }, { id: 'cards', indices: [1] }])
      expect(ids(await take(110))).toEqual(['solid', 'holed', 'cards', ...(backend.hasPickSync ? ['cut'] : [])])
    })

    it('leave out cut-outs whose holes they lie over, however many overlap and however fine their faces', async () => {
      const half = (...texels) =>
        Object.assign(new DataTexture(Uint8Array.from(texels.flatMap((one) => [one, one, one, one])), 2, 1), {
          needsUpdate: true,
        })
      const halves = [half(0, 255), half(255, 0)]
      const { picker } = await mount(
        upTo(14).map((at) => (
          <Pickable key={at} id={`${at}`} position-z={-at}>
            <mesh>
              <planeGeometry args={at < 10 ? [4, 4] : [4, 4, 120, 120]} />
              <meshBasicMaterial alphaMap={halves[at % 2]} alphaTest={0.5} />
            </mesh>
          </Pickable>
        )),
        { backend, canvas: FLAT_VIEW },
      )
      const take = async (x) => ids(await picker.pickRect({ x, y: 70, width: 20, height: 20 }, hidden)).map(Number)
      expect([await take(110), await take(70)]).toEqual([0, 1].map((odd) => upTo(7).map((at) => 2 * at + odd)))
    })

    it('take four reads for any number of custom shaders, and see the scene as it is at the call', async () => {
      const material = backend.bending()
      const stage = await mount(
        upTo(30).map((at) => (
          <Pickable key={at} id={`${at}`} position-z={-at}>
            <mesh material={material}>
              <planeGeometry args={[6, 6]} />
            </mesh>
          </Pickable>
        )),
        { backend, canvas: FLAT_VIEW },
      )
      const reads = watchReads(stage)
      const pending = stage.picker.pickRect({ x: 95, y: 75, width: 10, height: 10 }, hidden)
      expect(reads).toHaveLength(4)
      stage.three().camera.position.x = 50
      stage.draw()
      reads.length = 0
      expect(ids(await pending)).toEqual(upTo(30).map(String))
      expect(reads).toEqual([])
    })

    it('are told while the band is dragged, and are nothing once it ends', async () => {
      const told = []
      const layer = {
        dragSelect: 'rect',
        dragSelectMatch: 'inside',
        onDragSelectChange: (inside) => told.push(ids(inside)),
      }
      const stage = await mount(
        [-3, 0, 3].map((x) => <Tile key={x} id={`${x}`} position-x={x} />),
        { backend, canvas: FLAT_VIEW, layer },
      )
      const moveTo = (x) => ['move', ...stage.client(x, 120), 2]
      await commands.mouse([['move', ...stage.client(5, 40)], ['down'], moveTo(90)])
      await expect.poll(() => told, { timeout: 20_000 }).toEqual([['-3']])
      await commands.mouse([moveTo(150)])
      await expect.poll(() => told, { timeout: 20_000 }).toEqual([['-3'], ['-3', '0']])
      expect(stage.ids()).toEqual([])
      await commands.mouse([['up']])
      await stage.settle()
      expect([told.at(-1), stage.ids()]).toEqual([[], ['-3', '0']])
    })
  })
}
