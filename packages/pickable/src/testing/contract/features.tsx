import { growFace, Outline, Pickable, PickingLayer } from 'react-three-pickable'
import {
  BoxGeometry,
  InstancedBufferAttribute,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  RepeatWrapping,
  SphereGeometry,
  SRGBColorSpace,
} from 'three'
import { describe, expect, it } from 'vitest'
import { outlineFaults } from '../dilation.ts'
import { Card, instancedCards } from '../shapes.tsx'
import { captureLogs, FLAT_VIEW, mount } from '../stage.tsx'
import { bent, clearHit, gridOf, PERSPECTIVE, raycast, twinOf } from './drawn.ts'
import { painted, SOURCES, SPARSE, walls } from './featureSources.ts'

const WHOLE = { x: 0, y: 0, width: 200, height: 160 }
const BLUE = [0, 0, 255, 255]

const ascending = (ids) => ids.toSorted((a, b) => a - b)

/** Selects, and compares the outline with a dilation of the pixels that are `inside`. */
function expectOutline(stage, entry, inside) {
  stage.store.getState().clearSelection()
  const before = stage.draw()
  stage.store.getState().select(entry)
  expect(outlineFaults({ before, after: stage.draw(), inside, width: 3, color: BLUE })).toEqual([])
}

export function featureContract(backend) {
  const outline = <Outline color="blue" width={3} hidden="show" />

  describe(`features on ${backend.name}`, () => {
    it.each(Object.keys(SOURCES))('in %s are hovered, selected, brushed and outlined alone', async (name) => {
      const logs = captureLogs()
      const { ids, indexBy, geometry } = SOURCES[name]()
      const stage = await mount(
        <>
          <Pickable id="house" indexed indexBy={indexBy}>
            <mesh geometry={geometry}>
              <meshBasicMaterial color="red" />
            </mesh>
          </Pickable>
          {outline}
        </>,
        { backend, canvas: FLAT_VIEW, layer: { hover: true } },
      )
      const { picker, store } = stage
      await stage.click(120, 80)
      expect(store.getState().selection).toEqual([{ id: 'house', indices: [ids[2]], activeIndex: ids[2] }])
      await stage.hover(160, 80)
      await expect.poll(() => store.getState().hovered, { timeout: 20_000 }).toEqual({ id: 'house', index: ids[3] })
      const hits = await Promise.all([40, 80, 120, 160].map((x) => picker.pick(x, 70)))
      expect(hits.map(({ index }) => index)).toEqual(ids.slice(0, 4))
      expect((await picker.pickAll(40, 80)).map(({ index }) => index)).toEqual([ids[0], ...ids.slice(4)])
      expect((await picker.pick(40, 80, { ignore: [{ id: 'house', indices: [ids[0]] }] }))?.index).toBe(ids[4])

      const left = { x: 10, y: 50, width: 80, height: 60 }
      expect(await picker.pickRect(left)).toEqual([{ id: 'house', indices: ascending(ids.slice(0, 2)) }])
      expect(await picker.pickRect(left, { includeHidden: true })).toEqual([
        { id: 'house', indices: ascending([...ids.slice(0, 2), ...ids.slice(4)]) },
      ])
      if (indexBy.attribute)
        expect(await picker.pickRect(left, { match: 'inside' })).toEqual([{ id: 'house', indices: [ids[0]] }])

      expectOutline(stage, { id: 'house', indices: [ids[2]] }, (x, y) => x >= 100 && x < 140 && y >= 60 && y < 100)
      store.getState().select('house')
      store.getState().select(hits[1], 'toggle')
      expect(store.getState().selection[0].indices).toEqual(ascending(ids.toSpliced(1, 1)))
      expect(logs).toEqual([])
    })

    it("follow a texture's repeat, a moving shader, and an attribute of instances", async () => {
      const { ids, indexBy, geometry } = painted()
      Object.assign(indexBy.texture, { wrapS: RepeatWrapping }).repeat.x = 2
      const cards = instancedCards(
        Array.from({ length: 40 }, (_, at) => [at - 4, -3, 0]),
        1,
      )
      cards.geometry.setAttribute(
        'kind',
        new InstancedBufferAttribute(
          Float32Array.from({ length: 40 }, (_, at) => 100 + (at % 3)),
          1,
        ),
      )
      const stage = await mount(
        <>
          <Pickable id="tiled" indexBy={indexBy}>
            <mesh geometry={geometry} />
          </Pickable>
          <Pickable id="bent" indexBy={{ attribute: '_feature_id_0' }}>
            <mesh geometry={walls(SPARSE).translate(0, 3, 0)} material={backend.bending()} />
          </Pickable>
          <Pickable id="cards" indexed indexBy={{ attribute: 'kind' }}>
            <primitive object={cards} />
          </Pickable>
        </>,
        { backend, canvas: FLAT_VIEW },
      )
      const at = async (x, y) => (await stage.picker.pick(...stage.project(x, y, 0), { surface: true })).index
      expect(await Promise.all([-3.5, -1.5, 0.5, 3.5].map((x) => at(x, 0)))).toEqual([ids[0], ids[2], ids[0], ids[3]])
      expect(await Promise.all([0.8, 2.8].map((x) => at(x, 3)))).toEqual([SPARSE[1], SPARSE[2]])
      expect(await Promise.all([-4, 0, 1].map((x) => at(x, -3)))).toEqual([100, 101, 102])
      expect(await stage.picker.pickRect({ x: 95, y: 135, width: 30, height: 10 }, { includeHidden: true })).toEqual([
        { id: 'cards', indices: [101, 102] },
      ])
    })

    it.each(['built-in', 'moving'])("by face are the CPU ray's faces, with a %s shader", async (shader) => {
      const mesh = new Mesh(
        new SphereGeometry(2, 14, 9),
        shader === 'moving' ? backend.bending({ color: 'red' }) : new MeshBasicMaterial({ color: 'red' }),
      )
      const twin = twinOf(mesh.geometry, (vertex) => bent(vertex, Number(shader === 'moving')))
      const stage = await mount(
        <>
          <Pickable id="ball" indexed indexBy="face">
            <primitive object={mesh} />
          </Pickable>
          {outline}
        </>,
        { backend, canvas: PERSPECTIVE },
      )
      stage.draw()
      const samples = gridOf(stage, 17).flatMap(([x, y]) => (clearHit(stage, x, y, [twin]) ? [[x, y]] : []))
      const hits = await Promise.all(samples.map((at) => stage.picker.pick(...at)))
      expect(hits.map(({ index }) => index)).toEqual(samples.map((at) => raycast(stage, ...at, [twin])[0].faceIndex))
      await stage.click(101, 71)
      expect(stage.store.getState().selection[0].indices).toEqual([raycast(stage, 101, 71, [twin])[0].faceIndex])

      const rect = { x: 80, y: 60, width: 30, height: 24 }
      const under = gridOf({ width: 33, height: 27 }, 1).map(([x, y]) => [x + 77, y + 57])
      const [{ indices }] = await stage.picker.pickRect(rect)
      const sure = under.flatMap((at) => clearHit(stage, ...at, [twin])?.faceIndex ?? [])
      const possible = under.map((at) => raycast(stage, ...at, [twin])[0].faceIndex)
      expect(indices).toEqual(expect.arrayContaining(sure))
      expect(possible).toEqual(expect.arrayContaining(indices))
    })

    it('by face are peeled, ignored and outlined, however scattered', async () => {
      const scene = (geometry) => (
        <>
          <Pickable id="it" indexed indexBy="face">
            <mesh geometry={geometry}>
              <meshBasicMaterial color="red" />
            </mesh>
          </Pickable>
          {outline}
        </>
      )
      const stage = await mount(scene(walls(SPARSE)), { backend, canvas: FLAT_VIEW })
      expect((await stage.picker.pickAll(24, 64)).map(({ index }) => index)).toEqual([0, 32])
      expect((await stage.picker.pick(24, 64, { ignore: [{ id: 'it', indices: [0] }] })).index).toBe(32)

      const box = new BoxGeometry(4, 2, 1, 3, 2, 1)
      await stage.update(scene(box))
      const front = growFace(box, (await stage.picker.pick(100, 75)).index)
      expect(front).toHaveLength(12)
      expectOutline(stage, { id: 'it', indices: front }, (x, y) => x >= 60 && x < 140 && y >= 60 && y < 100)

      // Every other square of 2 pixels: more runs than one subset may have.
      await stage.update(scene(new PlaneGeometry(8, 0.8, 80, 8)))
      const squares = Array.from({ length: 640 }, (_, at) => at).filter((at) => at % 80 < 30 && at % 2 === 0)
      const ignore = [
        {
          id: 'it',
          indices: Array.from({ length: 640 }, (_, at) => at)
            .filter((at) => at % 2 === 0)
            .flatMap((at) => [2 * at, 2 * at + 1]),
        },
      ]
      const [{ indices }] = await stage.picker.pickRect(WHOLE, { ignore })
      expect([indices.length, indices.some((face) => squares.includes(face >> 1))]).toEqual([640, false])
    })

    it('leave nothing behind, nor do surfaces, regions and rays, once the layer has gone', async () => {
      const { indexBy, geometry } = painted()
      const objects = [
        new Mesh(geometry),
        new Mesh(SOURCES['interleaved shorts']().geometry, backend.bending()),
        new Mesh(new PlaneGeometry(), backend.bending()),
      ]
      const scene = (layer) => (
        <>
          {[indexBy, { attribute: '_feature_id_0' }, 'face'].map((by, at) => (
            <Pickable key={at} id={`${at}`} indexed indexBy={by} position-z={at}>
              <primitive object={objects[at]} />
            </Pickable>
          ))}
          {layer && (
            <>
              <PickingLayer />
              {outline}
            </>
          )}
        </>
      )
      const selection = ['0', '1', '2'].map((id) => ({ id, indices: [0] }))
      const stage = await mount(scene(false), { backend, canvas: FLAT_VIEW, layer: false, initial: { selection } })
      const { gl } = stage.three()
      const held = []
      for (let cycle = 0; cycle < 3; cycle++) {
        await stage.update(scene(true))
        stage.draw()
        expect(await stage.picker.pickAll(103, 85, { surface: true, snap: ['edge'], radius: 1 })).toHaveLength(3)
        expect(await stage.picker.pickRect(WHOLE, { includeHidden: true })).toHaveLength(3)
        expect((await stage.picker.pickRay(stage.picker.rayAt(103, 85))).id).toBe('2')
        await stage.update(scene(false))
        held.push({
          ...gl.info.memory,
          programs: backend.programsOf(stage.three()).all.length,
          objects: gl._objects?._renderObjects.size,
        })
      }
      expect(held[2]).toEqual(held[0])
    })

    it('warn once, and name the fix, where they cannot work', async () => {
      const logs = captureLogs()
      const texture = Object.assign(painted().indexBy.texture, { colorSpace: SRGBColorSpace })
      const stage = await mount(
        <>
          <Pickable id="plain" indexed>
            <Card />
          </Pickable>
          <Pickable id="typo" indexed indexBy={{ attribute: '_FEATURE_ID_0' }}>
            <mesh geometry={walls(SPARSE)} position-y={3} />
          </Pickable>
          <Pickable id="cards" indexed indexBy="face">
            <primitive object={instancedCards([[0, -3, 0]])} />
          </Pickable>
          <Pickable id="colours" indexed indexBy={{ texture }} position-x={3}>
            <Card />
          </Pickable>
        </>,
        { backend, canvas: FLAT_VIEW },
      )
      for (let round = 0; round < 2; round++)
        expect((await stage.picker.pickRect(WHOLE)).slice(0, 2)).toEqual([{ id: 'plain' }, { id: 'typo' }])
      expect(logs).toEqual([
        expect.stringMatching(/"typo".*"_FEATURE_ID_0".*Name one of these: _feature_id_0/),
        expect.stringMatching(/"cards".*leave out indexBy/),
        expect.stringMatching(/"colours".*NoColorSpace/),
        expect.stringMatching(/"plain" is indexed.*indexBy="face"/),
      ])
    })
  })
}
