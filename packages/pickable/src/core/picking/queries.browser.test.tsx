import { Line } from '@react-three/drei'
import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { Pickable, PickThrough } from 'react-three-pickable'
import { Color } from 'three'
import { describe, expect, it } from 'vitest'
import { pixelsWhere } from '../../testing/frame.ts'
import { Card, instancedCards, Tile } from '../../testing/shapes.tsx'
import { FLAT_VIEW, mount } from '../../testing/stage.tsx'

const canvas = FLAT_VIEW
const names = (hits) => hits.map(({ id, index }) => (index === undefined ? id : `${id} ${index}`))

describe('radius', () => {
  it.each([1, 2])('reaches a 1 px line at any zoom, at pixel ratio %i', async (dpr) => {
    const stage = await mount(
      <Pickable id="wire">
        <lineSegments>
          <bufferGeometry>
            <bufferAttribute attach="attributes-position" args={[new Float32Array([0, -99, 0, 0, 99, 0]), 3]} />
          </bufferGeometry>
        </lineSegments>
      </Pickable>,
      { canvas: { ...canvas, dpr }, width: 201 },
    )
    for (const zoom of [1, 20, 4000]) {
      Object.assign(stage.three().camera, { zoom }).updateProjectionMatrix()
      expect([0, 2, 3.5].map((radius) => stage.picker.pickSync(103.5, 80, { radius })?.id)).toEqual([
        undefined,
        undefined,
        'wire',
      ])
      await stage.click(102, 80)
      expect(stage.ids()).toEqual(['wire'])
      await stage.click(106, 80)
      expect(stage.ids()).toEqual([])
    }
  })

  it('is round, and takes the nearest pixel rather than the nearest object', async () => {
    const stage = await mount(
      <>
        <Tile id="far" position={[-1.2, 0, -9]} />
        <Tile id="near" position={[1.4, 0, 9]} />
      </>,
      { canvas },
    )
    const hit = await stage.picker.pick(100, 80, { radius: 20 })
    expect([hit.id, hit.point.x, hit.point.z]).toEqual(['far', expect.closeTo(-0.225), expect.closeTo(-9)])
    expect([10, 12].map((radius) => stage.picker.pickSync(155.5, 52.5, { radius })?.id)).toEqual([undefined, 'near'])
  })
})

describe('pickAll', () => {
  it('goes from near to far, once per id and index, up to the first occluder', async () => {
    const stage = await mount(
      <>
        <Tile id="under" position-z={-9} />
        <Card position-z={-8} />
        <Pickable id="stack">
          <primitive
            object={instancedCards([
              [0, 0, -3],
              [0, 0, -1],
              [4, 0, 0],
              [0, 0, -5],
            ])}
          />
        </Pickable>
        <Tile id="twice" position-z={2}>
          <Card position-z={-4} />
        </Tile>
        <PickThrough>
          <Card position-z={3} />
        </PickThrough>
        <Card position-z={4} material={{ transparent: true, opacity: 0.5 }} />
        <Pickable id="line">
          <Line
            points={[
              [-2, 0, 5],
              [2, 0, 5],
            ]}
            lineWidth={6}
          />
        </Pickable>
      </>,
      { canvas },
    )
    const pending = stage.picker.pickAll(100, 80)
    stage.three().camera.position.x = 50
    const hits = await pending
    expect(names(hits)).toEqual(['line', 'twice', 'stack 1', 'stack 0', 'stack 3'])
    expect(hits.map(({ point }) => point.z)).toEqual([5, 2, -1, -3, -5].map((z) => expect.closeTo(z)))
    expect(await stage.picker.pickAll(100, 80)).toEqual([])
  })

  it('sorts by distance across a radius', async () => {
    const stage = await mount(
      <>
        <Tile id="far" position-z={-1} />
        <Tile id="near" position={[1.2, 0, 1]} />
      </>,
      { canvas },
    )
    expect(names(await stage.picker.pickAll(100, 80, { radius: 6 }))).toEqual(['near', 'far'])
  })
})

describe('regions', () => {
  const beam = (
    <>
      <Tile id="beam" size={[9, 2]} />
      <Tile id="behind" size={[1, 1]} position={[3.5, 0, -2]} />
      <Tile id="ground" size={[20, 20]} position-z={-3} selectable={false} />
      <Card size={[20, 20]} position-z={-4} />
      <Tile id="buried" position={[3, 0, -5]} />
      <Tile id="elsewhere" position={[-3, 3, 1]} />
    </>
  )
  const end = { x: 150, y: 50, width: 45, height: 60 }

  it('take what is visible, and what is hidden on request', async () => {
    const { picker } = await mount(beam, { canvas })
    expect(await picker.pickRect(end)).toEqual([{ id: 'beam' }])
    expect(await picker.pickRect({ x: 900, y: 110, width: -750, height: -60 })).toEqual([{ id: 'beam' }])
    expect(await picker.pickRect(end, { includeHidden: true })).toEqual([
      { id: 'beam' },
      { id: 'behind' },
      { id: 'buried' },
    ])
    expect([await picker.pickRect({ ...end, width: 0 }), await picker.pickLasso([[1, 1]])]).toEqual([[], []])
  })

  it('give the indices of hidden instances too', async () => {
    const cards = instancedCards([
      [0, 0, 0],
      [0, 0, -1],
      [4, 0, 0],
      [0.2, 0, -2],
    ])
    const { picker } = await mount(
      <Pickable id="cards" indexed>
        <primitive object={cards} />
      </Pickable>,
      { canvas },
    )
    const middle = { x: 95, y: 75, width: 10, height: 10 }
    expect(await picker.pickRect(middle)).toEqual([{ id: 'cards', indices: [0] }])
    expect(await picker.pickRect(middle, { includeHidden: true })).toEqual([{ id: 'cards', indices: [0, 1, 3] }])
  })

  it.each([1, 1.5])('agree with the visible frame for random lassos, at pixel ratio %s', async (dpr) => {
    const random = seededRandom(5)
    const cards = instancedCards(
      Array.from({ length: 200 }, () => [random() * 10 - 5, random() * 8 - 4, random()]),
      0.6,
    )
    for (let index = 0; index < cards.count; index++) cards.setColorAt(index, new Color(index + 1))
    const stage = await mount(
      <Pickable id="cards" indexed>
        <primitive object={cards} />
      </Pickable>,
      { canvas: { ...canvas, dpr } },
    )
    const frame = stage.draw()
    const context = document.createElement('canvas').getContext('2d')
    for (let round = 0; round < 6; round++) {
      const points = Array.from({ length: 3 + round }, () => [random() * 240 - 20, random() * 200 - 20])
      const path = new Path2D(`M${points.join('L')}Z`)
      const inside = pixelsWhere(
        frame,
        (x, y) => frame.at(x, y)[3] > 0 && context.isPointInPath(path, (x + 0.5) / dpr, (y + 0.5) / dpr, 'evenodd'),
      )
      const indices = [...new Set(inside.map(([x, y]) => frame.at(x, y)[2] - 1))].toSorted((a, b) => a - b)
      expect(await stage.picker.pickLasso(points)).toEqual([{ id: 'cards', indices }])
    }
  })
})

it('rejects coordinates that are not numbers', async () => {
  const { picker } = await mount(<Tile />, { canvas })
  const queries = [
    picker.pick(Number.NaN, 1),
    picker.pickAll(1, 1, { radius: -1 }),
    picker.pickRect({ x: 0, y: 0, width: Infinity, height: 1 }),
    picker.pickLasso([[0, 0], [1], [2, 2]]),
  ]
  for (const { reason } of await Promise.allSettled(queries)) expect(reason).toMatchObject({ code: 'invalid-argument' })
})
