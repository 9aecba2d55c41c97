import { Hud, OrthographicCamera } from '@react-three/drei'
import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { Appearance, Pickable, PickThrough } from 'react-three-pickable'
import { BufferAttribute, DataTexture, PlaneGeometry, Raycaster, Vector2, Vector3 } from 'three'
import { describe, expect, it } from 'vitest'
import { Card, instancedCards, Tile } from '../shapes.tsx'
import { FLAT_VIEW, mount, UNIT } from '../stage.tsx'
import { watchReads } from './reads.ts'

const seen = ({ picker }, ...points) => picker.areVisible(points.map((point) => new Vector3(...point)))

/** What a ray from the camera meets first, at a CSS pixel. */
function castAt(stage, x, y) {
  const { camera, scene } = stage.three()
  const raycaster = new Raycaster()
  raycaster.setFromCamera(new Vector2((x / stage.width) * 2 - 1, 1 - (y / stage.height) * 2), camera)
  return raycaster.intersectObject(scene)[0]
}

export function visibilityContract(backend) {
  describe(`areVisible on ${backend.name}`, () => {
    it('agrees with a CPU ray about 1,000 points, in one small read', async () => {
      const random = seededRandom(7)
      const around = (size) => [0, 0, 0].map(() => (random() - 0.5) * size)
      const solids = Array.from({ length: 14 }, (_, at) => (
        <mesh key={at} position={around(6)} rotation={around(6)}>
          {at % 2 ? <boxGeometry args={[2, 1, 1.5]} /> : <sphereGeometry args={[0.9, 48, 24]} />}
          <meshBasicMaterial />
        </mesh>
      ))
      const canvas = { camera: { position: [1, 2, 9], fov: 50 }, dpr: 1.5 }
      const stage = await mount([<Pickable key="owned">{solids.slice(7)}</Pickable>, ...solids.slice(0, 7)], {
        backend,
        canvas,
        width: 202,
        height: 158,
      })
      stage.draw()
      const eye = stage.three().camera.position
      const [points, expected] = [[], []]
      while (points.length < 1000) {
        const [x, y] = [random() * stage.width, random() * stage.height]
        const hit = castAt(stage, x, y)
        if (!hit) continue
        const moved = (by) =>
          hit.point
            .clone()
            .sub(eye)
            .setLength(hit.distance + by)
            .add(eye)
        points.push(hit.point)
        expected.push(true)
        // Within a pixel of a silhouette, a point that is on no surface may count as either.
        const round = [-1, 1].flatMap((dx) => [-1, 1].map((dy) => castAt(stage, x + dx, y + dy)))
        if (!round.every((other) => other?.object === hit.object && Math.abs(other.distance - hit.distance) < 0.2))
          continue
        points.push(moved(-0.3), moved(0.4))
        expected.push(true, false)
      }
      const reads = watchReads(stage)
      const visible = await stage.picker.areVisible(points)
      expect(expected.filter((one) => !one).length).toBeGreaterThan(200)
      expect(points.flatMap((_, at) => (visible[at] === expected[at] ? [] : `${at}: ${visible[at]}`))).toEqual([])
      expect(reads).toHaveLength(1)
      expect(reads[0]).toBeLessThan(5 * points.length)
    })

    it('sees a floor at a low angle and the corners of a box, but not just under the floor or behind a thin wall', async () => {
      const stage = await mount(
        <>
          <Card size={[400, 400]} rotation-x={-Math.PI / 2} />
          <Card size={[1, 1]} position={[-2, 1.5, 0]} />
          <mesh position={[2, 1.5, 0]}>
            <boxGeometry />
            <meshBasicMaterial />
          </mesh>
        </>,
        { backend, canvas: { camera: { position: [0, 0.3, 8], fov: 50 } } },
      )
      const random = seededRandom(3)
      const floor = (y, depth) => Array.from({ length: 300 }, () => [random() - 0.5, y, 6 - random() * depth])
      expect(new Set(await seen(stage, ...floor(0, 150)))).toEqual(new Set([true]))
      expect(new Set(await seen(stage, ...floor(-0.1, 10)))).toEqual(new Set([false]))
      expect(await seen(stage, [-2, 1.5, 0], [-2, 1.5, 0.005], [-2, 1.5, -0.005])).toEqual([true, true, false])
      const corners = [1.5, 2.5].flatMap((x) => [1, 2].flatMap((y) => [0.5, -0.5].map((z) => [x, y, z])))
      expect(await seen(stage, ...corners)).toEqual(corners.map(([x, y, z]) => !(x === 2.5 && y === 2 && z < 0)))
    })

    it('goes by what is drawn', async () => {
      const leftHalf = new DataTexture(Uint8Array.of(255, 255, 255, 255, 0, 0, 0, 0), 2, 1)
      leftHalf.needsUpdate = true
      const halves = new PlaneGeometry(2, 2, 2, 1).toNonIndexed()
      halves.setAttribute(
        'side',
        new BufferAttribute(
          Float32Array.from({ length: 12 }, (_, at) => +(at >= 6)),
          1,
        ),
      )
      const split = (id, x, indexBy) => (
        <Pickable id={id} indexed indexBy={indexBy} position={[x, -2.5, 0]}>
          <mesh geometry={halves}>
            <meshBasicMaterial />
          </mesh>
        </Pickable>
      )
      const hidden = [
        { id: 'hidden' },
        { id: 'cards', indices: [1] },
        { id: 'halves', indices: [1] },
        { id: 'faces', indices: [2, 3] },
      ]
      const stage = await mount(
        <>
          <Tile id="hidden" position={[-4, 2.5, 0]} />
          <Tile id="ghost" position={[-2, 2.5, 0]} />
          <Tile id="off" disabled position={[0, 2.5, 0]} />
          <PickThrough>
            <Card position={[2, 2.5, 0]} />
          </PickThrough>
          <Card position={[4, 2.5, 0]} material={{ map: leftHalf, alphaTest: 0.5 }} />
          <Pickable id="cards" indexed>
            <primitive
              object={instancedCards([
                [-4, 0, 0],
                [-2, 0, 0],
              ])}
            />
          </Pickable>
          <Pickable proxy="bounds">
            <Card size={[0.5, 2]} position={[0, 0, 0]} />
            <Card size={[0.5, 2]} position={[2, 0, 0]} />
          </Pickable>
          {split('halves', -4, { attribute: 'side' })}
          {split('faces', -2, 'face')}
          <mesh position={[2, -2.5, 0]} material={backend.bending({}, { value: 6 })}>
            <planeGeometry args={[0.6, 2]} />
          </mesh>
          <Appearance of={hidden} hidden />
          <Appearance of={[{ id: 'ghost' }]} opacity={0.3} pickThrough />
        </>,
        { backend, canvas: FLAT_VIEW },
      )
      const behind = (y, ...xs) => seen(stage, ...xs.map((x) => [x, y, -5]))
      for (const _time of ['before a frame', 'after one']) {
        expect(await behind(2.5, -4, -2, 0, 2, 3.5, 4.5)).toEqual([true, true, false, true, false, true])
        expect(await behind(0, -4, -2, 0, 1)).toEqual([false, true, false, true])
        expect(await behind(-2.5, -4.5, -3.5, -2.5, -1.5, 2, 3.2)).toEqual([false, true, false, true, true, false])
        stage.draw()
      }
    })

    it('is false out of the view and under a Hud, and refuses what is not a list of points', async () => {
      const stage = await mount(
        <Hud>
          <OrthographicCamera makeDefault zoom={UNIT} position-z={100} />
          <Card position={[-3, 0, -50]} />
        </Hud>,
        { backend, canvas: { camera: { position: [0, 0, 5], fov: 90, near: 1, far: 20 } } },
      )
      stage.draw()
      const outside = [
        [0, 0, 6],
        [0, 0, 5],
        [0, 0, 4.5],
        [0, 0, -16],
        [7, 0, 0],
        [0, -5.1, 0],
        [-3.75, 0, 0],
      ]
      expect(await seen(stage, [0, 0, 0], [6.2, 4.95, 0], ...outside)).toEqual([
        true,
        true,
        ...outside.map(() => false),
      ])
      expect(await seen(stage)).toEqual([])
      const refusal = (points) => expect(stage.picker.areVisible(points)).rejects
      await refusal(new Vector3()).toMatchObject({ code: 'invalid-argument' })
      await refusal([new Vector3(), [0, 0, 0]]).toThrow('entry 1 is not one')
      await refusal([new Vector3(0, NaN, 0)]).toThrow('entry 0 is not finite')
      await refusal(Array(250_001).fill(new Vector3())).toThrow('at most 250000')
    })
  })
}
