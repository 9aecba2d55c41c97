import { Html, Instance, Instances, OrthographicCamera, View } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { createRef } from 'react'
import { anchorOf, Appearance, Pickable, PickingLayer, Pin } from 'react-three-pickable'
import {
  BatchedMesh,
  Bone,
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Points,
  PointsMaterial,
  Skeleton,
  SkinnedMesh,
  Vector3,
} from 'three'
import { describe, expect, it, vi } from 'vitest'
import { pixelsWhere } from '../frame.ts'
import { Card, instancedCards, Tile } from '../shapes.tsx'
import { captureLogs, FLAT_VIEW, frames, mount, UNIT } from '../stage.tsx'
import { watchReads } from './reads.ts'

const saved = (anchor) => JSON.parse(JSON.stringify(anchor))

/** Draws frames until the check passes. A pin learns of a frame only after it. */
const drawUntil = (stage, check) => vi.waitFor(() => check(stage.draw()), { timeout: 20_000, interval: 20 })

/** The middle of the pixels that pass the test. */
function middleOf(frame, test) {
  const pixels = pixelsWhere(frame, (x, y) => test(...frame.at(x, y)))
  return [0, 1].map((axis) => pixels.reduce((sum, pixel) => sum + pixel[axis] + 0.5, 0) / pixels.length)
}
const spotIn = (frame) => middleOf(frame, (red, green) => red > 100 && green < 100)
const markIn = (frame) => middleOf(frame, (_red, _green, blue) => blue > 100)

/** Green, with one red spot off its middle. */
function spotted() {
  const texels = new Uint8Array(8 * 8 * 4).map((_, at) => (at % 2) * 255)
  texels.set([255, 0, 0, 255], (5 * 8 + 2) * 4)
  const map = new DataTexture(texels, 8, 8)
  map.needsUpdate = true
  return new MeshBasicMaterial({ map })
}

/** Adds blue to what is under it, so that the spot still shows. */
const Mark = () => (
  <Card size={[0.5, 0.5]} color="blue" material={{ blending: 2, transparent: true, depthTest: false }} />
)

const sheet = () => new PlaneGeometry(3, 3, 2, 2)
const placed = (step) => new Matrix4().makeRotationZ(step * 0.6).setPosition(step * 0.7 - 1, step * 0.4, 0)
const OUT_OF_SIGHT = new Matrix4().setPosition(40, 0, 0)
const inPickable = (object, props) => (
  <Pickable id="part" rotation-z={0.2} scale={[1.2, 1, 1]} {...props}>
    <Card position-x={30} />
    <primitive object={object} />
  </Pickable>
)

function instanced(geometry, props) {
  const mesh = Object.assign(
    instancedCards([
      [40, 0, 0],
      [0, 0, 0],
    ]),
    { geometry, material: spotted() },
  )
  const move = (step) => {
    mesh.setMatrixAt(1, placed(step))
    mesh.instanceMatrix.needsUpdate = true
  }
  return { content: inPickable(mesh, { indexed: true, ...props }), move }
}

function withFeature(geometry) {
  return geometry.setAttribute('feature', new BufferAttribute(new Float32Array(9).fill(5), 1))
}

/** Each makes a new copy of a model with the spot on it, and says how to move it. */
const CARRIERS = {
  'a mesh in its part'() {
    const mesh = new Mesh(sheet(), spotted())
    return {
      content: inPickable(mesh),
      move: (step) => placed(step).decompose(mesh.position, mesh.quaternion, mesh.scale),
    }
  },
  'a part with a proxy'() {
    const ref = createRef()
    const move = (step) => placed(step).decompose(ref.current.position, ref.current.quaternion, ref.current.scale)
    return { content: inPickable(new Mesh(sheet(), spotted()), { ref, proxy: 'bounds' }), move }
  },
  'an instance': () => instanced(sheet()),
  'a feature of an instance': () => instanced(withFeature(sheet()), { indexBy: { attribute: 'feature' } }),
  'a batch item'() {
    const batch = new BatchedMesh(2, 9, 24, spotted())
    const shape = batch.addGeometry(sheet())
    batch.setMatrixAt(batch.addInstance(shape), OUT_OF_SIGHT)
    const item = batch.addInstance(shape)
    return { content: inPickable(batch), move: (step) => batch.setMatrixAt(item, placed(step)) }
  },
  "drei's Instance"(isCopy) {
    const ref = createRef()
    const content = (
      <Instances geometry={sheet()} material={spotted()} limit={3} frustumCulled={false} position-x={0.5}>
        {isCopy && <Instance position-x={40} />}
        <Pickable id="part">
          <Instance ref={ref} />
        </Pickable>
      </Instances>
    )
    return {
      content,
      move: (step) => placed(step).decompose(ref.current.position, ref.current.quaternion, ref.current.scale),
    }
  },
  'a skin'() {
    const geometry = sheet()
    const shares = Array.from({ length: 9 }, (_, at) => [(at % 3) / 2, 1 - (at % 3) / 2, 0, 0])
    geometry.setAttribute('skinIndex', new BufferAttribute(Uint16Array.from(shares.flatMap(() => [0, 1, 0, 0])), 4))
    geometry.setAttribute('skinWeight', new BufferAttribute(Float32Array.from(shares.flat()), 4))
    const bones = [new Bone(), new Bone()]
    const mesh = new SkinnedMesh(geometry, spotted()).add(bones[0].add(bones[1]))
    mesh.bind(new Skeleton(bones))
    const move = (step) => {
      bones[1].position.set(-step * 0.3, step * 0.5, 0)
      mesh.position.x = step * 0.8
    }
    return { content: inPickable(mesh), move }
  },
  'a morph'() {
    const geometry = sheet()
    geometry.morphAttributes.position = [sheet().scale(1.3, 0.9, 1).translate(1, 0.5, 0).attributes.position]
    const mesh = new Mesh(geometry, spotted())
    return { content: inPickable(mesh), move: (step) => (mesh.morphTargetInfluences[0] = step) }
  },
  'a point of a cloud'() {
    const geometry = new BufferGeometry().setFromPoints([new Vector3(40, 0, 0), new Vector3()])
    const cloud = new Points(geometry, new PointsMaterial({ color: 'red', size: 3, sizeAttenuation: false }))
    const move = (step) => (geometry.attributes.position.setXY(1, step * 0.71, 0.33).needsUpdate = true)
    return { content: inPickable(cloud, { indexed: true }), move }
  },
}

/** Says in the page what the pin was last told. */
const Status = ({ id, at }) => <Pin at={at}>{(visible) => <group name={id} userData={{ visible }} />}</Pin>
const statusOf = (stage, id) => stage.three().scene.getObjectByName(id)?.userData.visible ?? 'gone'
const expectStatus = (stage, wanted) =>
  drawUntil(stage, () =>
    expect(Object.fromEntries(Object.keys(wanted).map((id) => [id, statusOf(stage, id)]))).toEqual(wanted),
  )

export function pinContract(backend) {
  describe(`Pin on ${backend.name}`, () => {
    it.each(Object.keys(CARRIERS))('stays on %s in every frame, also on a new copy of it', async (name) => {
      const first = CARRIERS[name]()
      const stage = await mount(first.content, { backend, canvas: FLAT_VIEW })
      first.move(1)
      stage.draw()
      const picking = stage.picker.pick(...spotIn(stage.draw()))
      // The anchor is of the moment of the pick, however late that is read or used.
      first.move(2.5)
      stage.draw()
      const anchor = anchorOf({ ...(await picking) })
      expect(saved(anchor)).toEqual(anchor)

      await stage.update(null)
      const { content, move } = CARRIERS[name](true)
      await stage.update(
        <>
          <group position={[3, 1, 0]} rotation-z={1} scale={3}>
            <Pin at={saved(anchor)}>
              <Mark />
            </Pin>
          </group>
          {content}
        </>,
      )
      move(0)
      await drawUntil(stage, (frame) => expect(markIn(frame)[0]).not.toBeNaN())
      for (const step of [2, 0.5, 1.5]) {
        move(step)
        const frame = stage.draw()
        const [spot, mark] = [spotIn(frame), markIn(frame)]
        expect(Math.hypot(spot[0] - mark[0], spot[1] - mark[1]), `pixels off at ${step}`).toBeLessThan(1.2)
      }
    })

    it('shows nothing while its part is gone, and comes back with it', async () => {
      const cards = instancedCards([
        [-3, 2, 0],
        [0, 2, 0],
      ])
      const merged = new Mesh(withFeature(sheet()), spotted())
      const scene = (anchors, { isMounted = true, visible = true, wall = false, hidden = [] } = {}) => (
        <>
          {Object.entries(anchors).map(([id, at]) => (
            <Status key={id} id={id} at={at} />
          ))}
          {isMounted && <Tile id="tile" position={[-3, -2, 0]} visible={visible} />}
          <Pickable id="cards" indexed>
            <primitive object={cards} />
          </Pickable>
          <Pickable id="merged" indexed indexBy={{ attribute: 'feature' }} position={[3, -2, 0]}>
            <primitive object={merged} />
          </Pickable>
          {wall && <Card position={[-3, -2, 1]} />}
          <Appearance of={hidden} hidden />
        </>
      )
      const stage = await mount(scene({}), { backend, canvas: FLAT_VIEW })
      const at = async (x, y) => anchorOf(await stage.picker.pick(...stage.project(x, y, 0)))
      const anchors = { tile: await at(-3, -2), left: await at(-3, 2), right: await at(0, 2), feature: await at(3, -2) }
      anchors.byHand = { id: 'tile', point: [0.5, 0.5, 0] }
      const all = { tile: true, byHand: true, left: true, right: true, feature: true }
      const noTile = { tile: 'gone', byHand: 'gone' }
      const items = [
        { id: 'cards', indices: [1] },
        { id: 'merged', indices: [5] },
      ]
      for (const [change, wanted] of [
        [{}, {}],
        [{ isMounted: false }, noTile],
        [{ wall: true }, { tile: false, byHand: false }],
        [{ visible: false }, noTile],
        [{ hidden: items }, { right: 'gone', feature: 'gone' }],
        [{ hidden: [{ id: 'tile' }] }, noTile],
        [{}, {}],
      ]) {
        await stage.update(scene(anchors, change))
        await expectStatus(stage, { ...all, ...wanted })
      }
      cards.count = 1
      await expectStatus(stage, { ...all, right: 'gone' })
    })

    it('shares one read a frame, is not hidden by what is in pins, shows Html only when seen, and comes to rest', async () => {
      let drawn = 0
      const Counter = () => useFrame(() => void drawn++)
      const stage = await mount(null, { backend, canvas: { ...FLAT_VIEW, frameloop: 'demand' } })
      const portal = { current: stage.canvas.parentElement }
      const scene = (wallAt) => (
        <>
          <Counter />
          <Tile id="floor" size={[9, 7]}>
            {[-3, -2.5, 3].map((x) => (
              <Pin key={x} at={{ id: 'floor', point: [x, 0, 0] }}>
                <Tile id={`sign ${x}`} position-z={1} />
                <Html portal={portal} className="note">
                  {x}
                </Html>
              </Pin>
            ))}
          </Tile>
          <Card position={[wallAt, 0, 3]} size={[3, 3]} />
        </>
      )
      const reads = watchReads(stage)
      const notes = () => [...stage.container.querySelectorAll('.note')].map((note) => note.textContent).sort()
      for (const [wallAt, wanted] of [
        [3, ['-2.5', '-3']],
        [-3, ['3']],
      ]) {
        await stage.update(scene(wallAt))
        await vi.waitFor(() => expect(notes()).toEqual(wanted), { timeout: 20_000 })
        await vi.waitFor(
          async () => {
            const before = [drawn, reads.length]
            await frames(10)
            expect([drawn, reads.length]).toEqual(before)
          },
          { timeout: 20_000 },
        )
        expect(notes()).toEqual(wanted)
      }
      expect(reads.length).toBeLessThanOrEqual(drawn)
      const { x, y } = stage.container.querySelector('.note').getBoundingClientRect()
      expect([x, y]).toEqual(stage.client(...stage.project(3, 0, 0)).map((one) => expect.closeTo(one, 1)))
    })

    it('keeps to its own mesh as others in its Pickable come and go, in a View and in StrictMode', async () => {
      const scene = (anchor, ...xs) => (
        <>
          <OrthographicCamera makeDefault zoom={UNIT} position-z={50} />
          <PickingLayer />
          <Pickable id="row">
            {xs.map((x) => (
              <Card key={x} position-x={x} size={[0.9, 0.9]} />
            ))}
          </Pickable>
          {anchor && <Pin at={anchor}>{(visible) => <group ref={mark} userData={{ visible }} />}</Pin>}
        </>
      )
      const mark = createRef()
      const panel = (...given) => (
        <View style={{ position: 'absolute', inset: '10px 0 10px 80px' }}>{scene(...given)}</View>
      )
      const stage = await mount(<View.Port />, { backend, layer: false, strict: true, panel: panel(null, 0, 1) })
      await drawUntil(stage, (frame) => expect(spotIn(frame)[0]).not.toBeNaN())
      const anchor = anchorOf(await stage.picker.pick(60, 70))
      for (const xs of [[0, 1], [-1, 0, 1], [1], [0, 1]]) {
        await stage.update(<View.Port />, { panel: panel(anchor, ...xs) })
        const wanted = xs.includes(0) ? [true, expect.closeTo(0, 3)] : null
        const found = () =>
          mark.current && [mark.current.userData.visible, mark.current.getWorldPosition(new Vector3()).x]
        await drawUntil(stage, () => expect(found()).toEqual(wanted))
      }
    })

    it('needs no layer, and leaves nothing on the GPU when the last one goes', async () => {
      const logs = captureLogs()
      const tile = <Tile key="tile" id="tile" />
      const stage = await mount([tile], { backend, canvas: FLAT_VIEW, layer: false })
      const { gl } = stage.three()
      const held = () => ({ ...gl.info.memory, programs: backend.programsOf(stage.three()).all.length })
      const counts = []
      for (let cycle = 0; cycle < 3; cycle++) {
        await stage.update([tile, <Status key="pin" id="pin" at={{ id: 'tile', point: [0, 0, 0] }} />])
        await expectStatus(stage, { pin: true })
        const { textures } = held()
        await stage.update([tile])
        counts.push(held())
        expect(held().textures).toBeLessThan(textures)
      }
      expect(counts[2]).toEqual(counts[0])
      expect(logs).toEqual([])
    })

    it('names what is wrong with an anchor', async () => {
      captureLogs()
      expect(() => anchorOf(null)).toThrow('takes a hit from a pick or a pointer event, not null')
      const at = { id: 'tile', point: [0, 0, 0] }
      for (const [bad, cause] of [
        [undefined, 'it is of type undefined'],
        [{ ...at, point: [0, null, 0] }, 'its `point` is not'],
        [{ ...at, object: 0, vertices: [0, 1, 2], weights: [1] }, 'its `weights` are not'],
      ])
        await expect(mount(<Pin at={bad} />, { backend })).rejects.toThrow(cause)
    })
  })
}
