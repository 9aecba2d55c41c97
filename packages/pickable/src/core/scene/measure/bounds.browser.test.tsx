import { Instance, Instances, Line } from '@react-three/drei'
import { boundsOf, Pickable, PickThrough } from 'react-three-pickable'
import {
  BatchedMesh,
  Bone,
  Box3,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  DataTexture,
  Euler,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Skeleton,
  SkinnedMesh,
  Vector3,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { expect, it } from 'vitest'
import { pixelsWhere } from '../../../testing/frame.ts'
import { FLAT_VIEW, frames, mount, UNIT } from '../../../testing/stage.tsx'

const material = new MeshBasicMaterial()
const flat = (scene) => mount(scene, { canvas: FLAT_VIEW })
const placed = (x, y, z, turn = 0.6) =>
  new Matrix4().makeRotationFromEuler(new Euler(turn, turn, turn)).setPosition(x, y, z)
const cornersOf = (box) => [...box.min, ...box.max]
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 5))

/** The box must be that of the pixels, seen from the front and from the side. */
function expectRound(stage, box) {
  const { camera } = stage.three()
  for (const [position, across, sign] of [
    [[50, 0, 0], 'z', -1],
    [[0, 0, 50], 'x', 1],
  ]) {
    camera.position.set(...position)
    camera.lookAt(0, 0, 0)
    stage.draw()
    const frame = stage.draw()
    const drawn = new Box3().setFromPoints(
      pixelsWhere(frame, (x, y) => frame.at(x, y)[3] > 0).map(
        ([x, y]) => new Vector3((sign * (x + 0.5 - 100)) / UNIT, (80 - y - 0.5) / UNIT),
      ),
    )
    for (const end of ['min', 'max']) {
      expect(Math.abs(drawn[end].x - box[end][across]) * UNIT, `${end} ${across}`).toBeLessThan(2)
      expect(Math.abs(drawn[end].y - box[end].y) * UNIT, `${end} y`).toBeLessThan(2)
    }
  }
}

/** Round the pixels on which a pick gives one of these indices. */
async function expectRoundItems(stage, id, indices) {
  const box = boundsOf(stage.store, { id, indices })
  stage.draw()
  const holds = async (x, y, width, height) => {
    const found = await stage.picker.pickRect({ x, y, width, height })
    return found.some((entry) => entry.id === id && entry.indices.some((index) => indices.includes(index)))
  }
  const [[left, top], [right, bottom]] = [
    stage.project(box.min.x, box.max.y, 0),
    stage.project(box.max.x, box.min.y, 0),
  ]
  const beyond = (inset) =>
    Promise.all([
      holds(0, 0, left + inset, 160),
      holds(0, 0, 200, top + inset),
      holds(right - inset, 0, 200, 160),
      holds(0, bottom - inset, 200, 160),
    ])
  expect(await beyond(-1)).toEqual([false, false, false, false])
  expect(await beyond(3)).toEqual([true, true, true, true])
}

it('is tight round turned shapes and nested Pickables, and leaves out what is hidden or picked through', async () => {
  const scene = (guide) => (
    <group rotation={[0.2, 0.4, 0.1]} scale={[1.3, 0.8, 1]}>
      <Pickable id="lamp" position={[-1, 0, 0]}>
        <mesh rotation={[0.7, 0.7, 0]} material={material}>
          <sphereGeometry args={[1]} />
        </mesh>
        <Pickable id="shade" position={[2, 2, 1]} rotation-z={1}>
          <mesh material={material}>
            <cylinderGeometry args={[0.4, 0.8, 1]} />
          </mesh>
        </Pickable>
        <Pickable id="spare" position={[0, -30, 0]} visible={false}>
          <mesh geometry={new BoxGeometry()} material={material} />
        </Pickable>
        <PickThrough>{guide && <gridHelper args={[40]} />}</PickThrough>
      </Pickable>
      <Pickable id="empty" />
    </group>
  )
  const stage = await flat(scene(true))
  // Before any frame.
  const box = boundsOf(stage.store, 'lamp')
  await stage.update(scene(false))
  expectRound(stage, box)
  expect(boundsOf(stage.store, ['shade', 'lamp', 'gone'])).toEqual(box)
  const spare = boundsOf(stage.store, 'spare')
  expect(spare.max.y).toBeLessThan(-20)
  expect(boundsOf(stage.store, 'lamp', { includeHidden: true })).toEqual(box.clone().union(spare))
  expect([[], 'gone', 'empty'].map((target) => boundsOf(stage.store, target))).toEqual([null, null, null])
  expect(() => boundsOf(stage.store, undefined)).toThrow('boundsOf() takes an id, an entry, a hit')
  expect(() => boundsOf(stage.store, { id: 'lamp', indices: [-1] })).toThrow('whole numbers from 0')
})

it('follows a skin and a morph as they are posed, before the next frame', async () => {
  const geometry = new CylinderGeometry(0.4, 0.4, 3, 16, 6).translate(0, 1.5, 0)
  const { position } = geometry.attributes
  const each = (valuesOf) => Array.from({ length: position.count }, (_, at) => valuesOf(at)).flat()
  geometry.setAttribute(
    'skinIndex',
    new BufferAttribute(new Uint16Array(each((at) => [+(position.getY(at) > 1.4), 0, 0, 0])), 4),
  )
  geometry.setAttribute('skinWeight', new BufferAttribute(new Float32Array(each(() => [1, 0, 0, 0])), 4))
  geometry.morphTargetsRelative = true
  geometry.morphAttributes.position = [
    new BufferAttribute(new Float32Array(each((at) => [0, position.getY(at) ? 0 : -2, 0])), 3),
  ]
  const [root, elbow] = [new Bone(), new Bone()]
  root.add(elbow.translateY(1.5)).updateMatrixWorld()
  const limb = new SkinnedMesh(geometry, material)
  limb.bind(new Skeleton([root, elbow]), new Matrix4())
  const stage = await flat(
    <>
      <Pickable id="limb" position-x={3}>
        <primitive object={limb} />
      </Pickable>
      <primitive object={root} />
    </>,
  )
  stage.draw()
  elbow.rotation.set(0.8, 0, 1)
  limb.morphTargetInfluences[0] = 0.7
  expectRound(stage, boundsOf(stage.store, 'limb'))
})

it('measures instances, batch items and drei Instances, all or some', async () => {
  const cone = new CylinderGeometry(0.3, 0.6, 1, 12)
  const crowd = new InstancedMesh(cone, material, 4)
  for (const at of [0, 1, 2]) crowd.setMatrixAt(at, placed(3 * at - 3, 2.4, at - 1, at * 0.5))
  crowd.setMatrixAt(3, new Matrix4().makeScale(0, 0, 0).setPosition(0, 30, 0))
  const batch = new BatchedMesh(20, 500, 1000, material)
  const shapes = [batch.addGeometry(cone), batch.addGeometry(new BoxGeometry(0.9, 0.9, 0.9))]
  for (const [at, x] of [-3, 20, 0, 30, 3].entries())
    batch.setMatrixAt(batch.addInstance(shapes[at % 4 ? 1 : 0]), placed(x, 0, 0))
  batch.deleteInstance(1)
  batch.setVisibleAt(3, false)
  const stage = await flat(
    <Pickable id="all" rotation-z={0.05}>
      <Pickable id="crowd" indexed>
        <primitive object={crowd} />
      </Pickable>
      <Pickable id="batch" indexed>
        <primitive object={batch} />
      </Pickable>
      <Pickable id="drei" indexed position-y={-2.4}>
        <Instances geometry={cone} material={material}>
          <Instance position-x={-3} rotation-z={0.5} />
          <Instance position-x={0} scale={1.2} />
          <Pickable id="one" position={[3.5, 0, 2]}>
            <Instance rotation-x={0.5} />
          </Pickable>
        </Instances>
      </Pickable>
    </Pickable>,
  )
  await frames(2)
  expectRound(stage, boundsOf(stage.store, 'all'))
  await expectRoundItems(stage, 'crowd', [1, 2])
  await expectRoundItems(stage, 'batch', [1, 2, 3, 4, 50])
  await expectRoundItems(stage, 'drei', [0])
  const alone = new Mesh(cone)
  alone.applyMatrix4(
    new Matrix4().makeRotationZ(0.05).multiply(new Matrix4().makeRotationX(0.5).setPosition(3.5, -2.4, 2)),
  )
  expect(cornersOf(boundsOf(stage.store, 'one'))).toEqual(near(cornersOf(new Box3().setFromObject(alone, true))))
  const hit = await stage.picker.pick(...stage.project(-3, 2.3, 0))
  expect(boundsOf(stage.store, hit)).toEqual(boundsOf(stage.store, { id: 'crowd', indices: [0] }))
})

it('measures faces, and features by attribute, by instance and by texture', async () => {
  const rooms = mergeGeometries(
    [0, 1, 2].map((at) => {
      const room = new ConeGeometry(0.7, 1, 4).rotateX(Math.PI / 2).translate(3 * at - 3, 0, 0)
      return room.setAttribute(
        'room',
        new BufferAttribute(new Float32Array(room.attributes.position.count).fill(10 * at), 1),
      )
    }),
  )
  const seats = new InstancedMesh(new BoxGeometry(0.6, 0.6, 0.6), material, 3)
  seats.geometry.setAttribute('row', new InstancedBufferAttribute(new Float32Array([7, 7, 9]), 1))
  for (const at of [0, 1, 2]) seats.setMatrixAt(at, placed(at + 1.5, -2.5, 0))
  const bytes = new Uint8Array(4 * 16)
  for (const texel of [5, 6, 2]) bytes[4 * texel] = 3
  const texture = Object.assign(new DataTexture(bytes, 4, 4), { needsUpdate: true })
  const stage = await flat(
    <>
      <Pickable id="sheet" indexed indexBy="face" position-y={2.5} rotation-z={0.1}>
        <mesh geometry={new PlaneGeometry(6, 1.5, 4, 1)} material={material} />
      </Pickable>
      <Pickable id="rooms" indexed indexBy={{ attribute: 'room' }}>
        <mesh geometry={rooms} material={material} />
      </Pickable>
      <Pickable id="seats" indexed indexBy={{ attribute: 'row' }}>
        <primitive object={seats} />
      </Pickable>
      <Pickable id="map" indexed indexBy={{ texture }} position={[-2, -2.4, 0]} rotation-z={0.2}>
        <mesh geometry={new PlaneGeometry(4, 2)} material={material} />
      </Pickable>
    </>,
  )
  await expectRoundItems(stage, 'sheet', [2, 3, 5])
  await expectRoundItems(stage, 'rooms', [10, 20])
  await expectRoundItems(stage, 'seats', [7])
  await expectRoundItems(stage, 'map', [3])
  expect(boundsOf(stage.store, { id: 'rooms', indices: [5] })).toBeNull()
})

it('measures points, fat lines, sprites, draw ranges and freed arrays', async () => {
  const places = [
    [0, 0, 0],
    [1, 2, 3],
    [NaN, 0, 0],
    [-4, 1, 1],
    [9, 9, 9],
  ]
  const cloud = new BufferGeometry()
    .setFromPoints(places.map((place) => new Vector3(...place)))
    .setIndex([3, 2, 1, 0, 4])
  cloud.setDrawRange(0, 4)
  const freed = new BoxGeometry(2, 4, 6)
  freed.computeBoundingBox()
  freed.attributes.position.array = null
  const stage = await flat(
    <>
      <Pickable id="cloud" indexed position-x={10}>
        <points geometry={cloud} />
      </Pickable>
      <Pickable id="line" scale={2}>
        <Line points={[places[0], places[1], places[3]]} />
      </Pickable>
      <Pickable id="label" position-y={5}>
        <sprite scale={[2, 1, 1]} />
      </Pickable>
      <Pickable id="freed">
        <mesh geometry={freed} />
      </Pickable>
    </>,
  )
  const cornersFor = (target) => cornersOf(boundsOf(stage.store, target))
  expect(cornersFor('cloud')).toEqual([6, 0, 0, 11, 2, 3])
  expect(cornersFor({ id: 'cloud', indices: [1, 2, 99] })).toEqual([11, 2, 3, 11, 2, 3])
  expect(cornersFor('line')).toEqual([-8, 0, 0, 2, 4, 6])
  expect(cornersFor('label')).toEqual([-1, 4, -1, 1, 6, 1])
  expect(cornersFor('freed')).toEqual([-1, -2, -3, 1, 2, 3])
})
