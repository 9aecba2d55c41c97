import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { Detailed, MeshPortalMaterial, OrthographicCamera, RenderTexture } from '@react-three/drei'
import { Outline, Pickable, registerPickAdapter } from 'react-three-pickable'
import { BufferGeometry, InstancedBufferAttribute, Mesh, PlaneGeometry, Ray, Raycaster, Vector2, Vector3 } from 'three'
import { describe, expect, it } from 'vitest'
import { outlineFaults } from '../dilation.ts'
import { changedPixels } from '../frame.ts'
import { Card, instancedCards, Tile } from '../shapes.tsx'
import { FLAT_VIEW, mount } from '../stage.tsx'
import { bent, gridOf, PERSPECTIVE, twinOf } from './drawn.ts'

const ray = (origin, direction) => new Ray(new Vector3(...origin), new Vector3(...direction))

export function rayContract(backend) {
  describe(`rays on ${backend.name}`, () => {
    it("meet a shader's terrain off the screen where a CPU ray does", async () => {
      const terrain = new Mesh(new PlaneGeometry(6, 6, 12, 12), backend.bending())
      const stage = await mount(
        <Pickable id="land" position={[40, 0, 0]} rotation-x={-Math.PI / 2}>
          <primitive object={terrain} />
        </Pickable>,
        { backend, canvas: PERSPECTIVE },
      )
      stage.draw()
      const twin = twinOf(terrain.geometry, bent, terrain.matrixWorld)
      const random = seededRandom(8)
      const rays = Array.from({ length: 16 }, (_, at) =>
        ray([38.5 + random() * 3, 10, random() * 3 - 1.5], at % 2 ? [0, -3, 0] : [random() * 0.1, -1, random() * 0.1]),
      )
      const hits = await Promise.all(rays.map((one) => stage.picker.pickRay(one, { surface: true })))
      rays.forEach(({ origin, direction }, at) => {
        const [cpu] = new Raycaster(origin, direction.clone().normalize()).intersectObject(twin)
        const { point, distance, normal, surface } = hits[at]
        expect(point.distanceTo(cpu.point)).toBeLessThan(1e-3)
        expect(distance).toBeCloseTo(cpu.distance, 2)
        expect(normal.angleTo(cpu.face.normal.clone().transformDirection(twin.matrixWorld))).toBeLessThan(0.01)
        expect([surface.faceIndex, surface.uv.distanceTo(cpu.uv) < 1e-3]).toEqual([cpu.faceIndex, true])
      })
    })

    it('meet what a shader has moved out of its bounding sphere', async () => {
      const mesh = new Mesh(new PlaneGeometry(1, 1).translate(0, 3, 0), backend.bending())
      const stage = await mount(
        <Pickable id="it">
          <primitive object={mesh} />
        </Pickable>,
        { backend, canvas: FLAT_VIEW },
      )
      stage.draw()
      expect((await stage.picker.pickRay(ray([1.85, 3, 9], [0, 0, -1])))?.id).toBe('it')
    })

    it('start at their origin, end at `far`, stop at occluders, face sprites and pass points and lines', async () => {
      const onAxis = new BufferGeometry().setFromPoints([new Vector3(0, 0, 3), new Vector3(0, 0.001, 3)])
      const { picker } = await mount(
        <>
          <Pickable id="thin">
            <points geometry={onAxis} />
            <lineSegments geometry={onAxis} />
          </Pickable>
          <Tile id="first" position-z={2} />
          <Card />
          <Tile id="last" position-z={-2} />
          <Pickable id="sprite" position-x={9}>
            <sprite />
          </Pickable>
        </>,
        { backend, canvas: PERSPECTIVE },
      )
      const from = async (z, options) => (await picker.pickRay(ray([0, 0, z], [0, 0, -1]), options))?.id
      expect(
        await Promise.all([from(9), from(9, { far: 6.9 }), from(9, { far: 7.1 }), from(1), from(-1), from(-3)]),
      ).toEqual(['first', undefined, 'first', undefined, 'last', undefined])
      expect(await from(9, { ignore: [{ id: 'first' }] })).toBeUndefined()
      expect(await picker.pickRay(ray([5, 0.4, 0], [1, 0, 0]))).toMatchObject({
        id: 'sprite',
        distance: expect.closeTo(4),
      })
      for (const bad of [
        picker.pickRay(ray([0, 0, 0], [0, 0, 0])),
        picker.pickRay(),
        picker.pickRay(ray([0, 0, 0], [0, 0, 1]), { far: -1 }),
      ])
        await expect(bad).rejects.toMatchObject({ code: 'invalid-argument' })
    })

    it('see the level of detail that is on show, and leave the frame alone', async () => {
      const stage = await mount(
        <Pickable id="it">
          <Detailed distances={[0, 20]}>
            <Card name="fine" color="red" />
            <Card name="rough" color="blue" />
          </Detailed>
        </Pickable>,
        { backend, canvas: PERSPECTIVE },
      )
      const before = stage.draw()
      const hit = await stage.picker.pickRay(ray([0, 0, 100], [0, 0, -1]))
      expect([hit.object.name, hit.object.parent.children.map(({ visible }) => visible)]).toEqual([
        'fine',
        [true, false],
      ])
      expect(changedPixels(before, stage.draw())).toEqual([])
    })

    it("come from an event's coordinates as the Raycaster's do", async () => {
      const stage = await mount(<Tile id="it" size={[9, 9]} />, {
        backend,
        canvas: PERSPECTIVE,
        style: 'margin:30px 50px',
      })
      const [clientX, clientY] = stage.client(150, 40)
      const { camera } = stage.three()
      camera.position.x = 1
      expect(stage.picker.coordinatesOf({ clientX, clientY })).toEqual([150, 40])
      const own = stage.picker.rayAt(150, 40)
      const raycaster = new Raycaster()
      raycaster.setFromCamera(new Vector2(0.5, 0.5), camera)
      expect(
        own.origin.distanceTo(raycaster.ray.origin) + own.direction.distanceTo(raycaster.ray.direction),
      ).toBeLessThan(1e-9)
      const [along, at] = await Promise.all([stage.picker.pickRay(own), stage.picker.pick(150, 40)])
      expect(along.point.distanceTo(at.point)).toBeLessThan(1e-3)
    })
  })

  describe(`ignore on ${backend.name}`, () => {
    it('takes Pickables with all inside them, single items, or a function', async () => {
      const { picker } = await mount(
        <>
          <Tile id="outer" data="held" position-z={3}>
            <Tile id="inner" position-z={1} />
            <Tile id="off" disabled position-z={2} />
          </Tile>
          <Pickable id="cards" indexed>
            <primitive
              object={instancedCards([
                [0, 0, 1],
                [0, 0, 0],
              ])}
            />
          </Pickable>
        </>,
        { backend, canvas: FLAT_VIEW },
      )
      const at = async (ignore) => (await picker.pickAll(100, 80, { ignore })).map(({ id, index }) => index ?? id)
      expect(await at([])).toEqual([])
      expect(await at([{ id: 'off' }, { id: 'gone' }])).toEqual(['inner', 'outer', 0, 1])
      expect(await at([{ id: 'outer' }, { id: 'cards', indices: [0] }])).toEqual([1])
      expect(await at(({ data }) => data === 'held')).toEqual([0, 1])
      expect(await at(({ parentId }) => parentId === 'outer')).toEqual(['outer', 0, 1])
      await expect(at('outer')).rejects.toMatchObject({ code: 'invalid-argument' })
    })
  })

  describe(`other packages on ${backend.name}`, () => {
    it("are taught by an app's adapter whose each item is", async () => {
      const cards = instancedCards([
        [-3, 0, 0],
        [0, 0, 0],
        [3, 0, 0],
      ])
      cards.geometry.setAttribute('slot', new InstancedBufferAttribute(Float32Array.of(9, 4, 5), 1))
      const stage = await mount(
        <>
          <primitive object={cards} />
          <Pickable id="left">
            <group name="a" />
          </Pickable>
          <Pickable id="pair">
            <group name="b" />
          </Pickable>
          <Outline color="blue" width={3} />
        </>,
        { backend, canvas: FLAT_VIEW },
      )
      const [a, b] = ['a', 'b'].map((name) => stage.three().scene.getObjectByName(name))
      const undo = registerPickAdapter(stage.store, {
        partsOf: (object) =>
          object === cards
            ? [
                { object: a, start: 9, count: 1 },
                { object: b, start: 4, count: 2 },
              ]
            : undefined,
        indexVariableOf: (object) => (object === cards ? 'slot' : undefined),
      })
      const hits = await Promise.all([40, 100, 160].map((x) => stage.picker.pick(x, 80)))
      expect(hits.map(({ id, object, index }) => [id, object.name, index])).toEqual([
        ['left', 'a', undefined],
        ['pair', 'b', undefined],
        ['pair', 'b', undefined],
      ])
      expect(
        await stage.picker.pickRect({ x: 0, y: 0, width: 130, height: 160 }, { includeHidden: true, match: 'inside' }),
      ).toEqual([{ id: 'left' }])
      const before = stage.draw()
      await stage.click(40, 80)
      const inside = (x, y) => x >= 20 && x < 60 && y >= 60 && y < 100
      expect(outlineFaults({ before, after: stage.draw(), inside, width: 3, color: [0, 0, 255, 255] })).toEqual([])
      undo()
      expect(await stage.picker.pick(40, 80)).toBeNull()
    })

    const inner = (
      <>
        <Tile id="255,0,0" color="red" position={[-1, 0.8, -1]} size={[1.5, 1]} />
        <Tile id="0,0,255" color="blue" position={[1, -0.5, -1]} size={[1, 2]} />
      </>
    )
    const PORTALS = {
      RenderTexture: (
        <meshBasicMaterial>
          <RenderTexture attach="map" samples={0}>
            <OrthographicCamera
              makeDefault
              manual
              args={[-2, 2, 2, -2, 0.1, 20]}
              left={-2}
              right={2}
              top={2}
              bottom={-2}
              position-z={5}
            />
            {inner}
          </RenderTexture>
        </meshBasicMaterial>
      ),
      // It is a ShaderMaterial.
      ...(backend.hasPickSync && {
        MeshPortalMaterial: (
          <MeshPortalMaterial resolution={8} blur={0}>
            {inner}
          </MeshPortalMaterial>
        ),
      }),
    }

    it.each(Object.keys(PORTALS))('show Pickables in a %s, which are picked through it', async (name) => {
      const scene = (Frame) => (
        <Frame id={Frame === Pickable ? 'frame' : undefined}>
          <mesh rotation={[0.2, 0.5, 0.3]}>
            <planeGeometry args={[4, 4]} />
            {PORTALS[name]}
          </mesh>
        </Frame>
      )
      const stage = await mount(
        scene(({ children }) => children),
        { backend, canvas: PERSPECTIVE, layer: { hover: true } },
      )
      await expect
        .poll(() => stage.draw().data.some((value, at) => at % 4 === 2 && value === 255), { timeout: 20_000 })
        .toBe(true)
      const frame = stage.draw()
      const colorAt = (x, y) => String(frame.at(x, y).slice(0, 3))
      const samples = gridOf(stage, 9).filter(([x, y]) =>
        [
          [2, 2],
          [-2, 2],
          [2, -2],
          [-2, -2],
        ].every(([dx, dy]) => colorAt(x + dx, y + dy) === colorAt(x, y)),
      )
      const blue = samples.find((at) => colorAt(...at) === '0,0,255')
      await stage.click(...blue)
      expect(stage.ids()).toEqual(['0,0,255'])
      await expect.poll(() => stage.store.getState().hovered?.id, { timeout: 20_000 }).toBe('0,0,255')
      const hits = await Promise.all(samples.map((at) => stage.picker.pick(...at)))
      expect(hits.map((hit) => hit?.id ?? '0,0,0')).toEqual(samples.map((at) => colorAt(...at)))
      expect(new Set(hits.map((hit) => hit?.id)).size).toBe(3)

      await stage.update(scene(Pickable))
      await expect
        .poll(async () => (stage.draw(), await stage.picker.pickAll(...blue)).map(({ id }) => id), { timeout: 20_000 })
        .toEqual(['0,0,255', 'frame'])
      expect((await stage.picker.pick(100, 80)).id).toBe('frame')
    })
  })
}
