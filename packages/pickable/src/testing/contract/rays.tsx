import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { Detailed } from '@react-three/drei'
import { Pickable } from 'react-three-pickable'
import { AlwaysDepth, BoxGeometry, BufferGeometry, Mesh, PlaneGeometry, Ray, Raycaster, Vector2, Vector3 } from 'three'
import { describe, expect, it } from 'vitest'
import { changedPixels } from '../frame.ts'
import { Card, Tile } from '../shapes.tsx'
import { FLAT_VIEW, mount } from '../stage.tsx'
import { bent, PERSPECTIVE, twinOf } from './drawn.ts'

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

    it.for([
      ['a box at map coordinates', { from: [4e6, 50, 3.6e6], away: 30, size: 1, far: 2000 }],
      ['a box under a camera that sees to 1e7', { from: [0, 0, 0], away: 30, size: 1, far: 1e7 }],
      ['a post 100 km from the origin', { from: [1e5, 2, 0], away: 20, size: 0.2, far: 1e6 }],
      ['a post 100 km along the ray', { from: [0, 2, 0], away: 1e5, size: 0.2, far: 1e6 }],
      ['a part of a millimetre', { from: [0, 0, 0], away: 0.05, size: 1e-3, far: 1e4, near: 1e-3 }],
    ])('agree with a CPU ray on %s', async ([, { from, away, size, far, near = 0.1 }]) => {
      const origin = new Vector3(...from)
      const centre = new Vector3(0.48, 0.6, -0.64).multiplyScalar(away).add(origin)
      const box = new Mesh(new BoxGeometry(size, size, size))
      const stage = await mount(
        <Pickable id="box" position={centre} rotation={[0.3, 0.7, 0]}>
          <primitive object={box} />
        </Pickable>,
        { backend, canvas: { camera: { position: from, near, far } } },
      )
      stage.draw()
      const random = seededRandom(5)
      const aside = () => new Vector3(random() - 0.5, random() - 0.5, random() - 0.5).multiplyScalar(size * 1.6)
      const rays = Array.from({ length: 24 }, () => new Ray(origin, aside().add(centre).sub(origin).normalize()))
      const hits = await Promise.all(rays.map((one) => stage.picker.pickRay(one)))
      const cpu = rays.map(({ direction }) => new Raycaster(origin, direction).intersectObject(box)[0])
      expect(hits.map(Boolean)).toEqual(cpu.map(Boolean))
      expect(new Set(cpu.map(Boolean)).size).toBe(2)
      for (const [at, hit] of hits.entries()) {
        if (!hit) continue
        expect(hit.point.distanceTo(cpu[at].point)).toBeLessThan(Math.min(1e-3, size / 1000))
        expect(hit.normal.angleTo(cpu[at].face.normal.clone().transformDirection(box.matrixWorld))).toBeLessThan(0.01)
      }
    })

    it("meet a shader's surface at map coordinates, and the nearer of two that are 5 mm apart", async () => {
      const terrain = new Mesh(new PlaneGeometry(6, 6, 12, 12), backend.bending())
      const stage = await mount(
        <group position={[4e6, 0, 5e6]}>
          <Pickable id="land">
            <primitive object={terrain} />
          </Pickable>
          <Tile id="poster" position={[20, 0, 0.005]} renderOrder={-1} />
          <Tile id="wall" position-x={20} />
        </group>,
        { backend, canvas: { camera: { position: [4e6, 0, 5e6 + 9], far: 1e7 } } },
      )
      stage.draw()
      const down = (x) => ray([4e6 + x, 0.7, 5e6 + 300], [0, 0, -1])
      const twin = twinOf(terrain.geometry, bent, terrain.matrixWorld)
      const [cpu] = new Raycaster(down(1.3).origin, down(1.3).direction).intersectObject(twin)
      expect((await stage.picker.pickRay(down(1.3))).point.distanceTo(cpu.point)).toBeLessThan(1e-3)
      expect((await stage.picker.pickRay(down(20))).id).toBe('poster')
    })

    it.for([
      ['tests no depth', { depthTest: false }, {}],
      ['always passes the test', { depthFunc: AlwaysDepth }, {}],
      ['clears depth first', {}, { onBeforeRender: (renderer) => renderer.clearDepth() }],
    ])('give the nearest hit, though a farther one is drawn over it and %s', async ([, material, props]) => {
      const stage = await mount(
        <>
          <Tile id="near" position-z={1} material={{ depthWrite: false }} />
          <Pickable id="overlay">
            <Card color="blue" renderOrder={1} material={material} {...props} />
          </Pickable>
        </>,
        { backend, canvas: FLAT_VIEW },
      )
      stage.draw()
      const from = async (z) => (await stage.picker.pickRay(ray([0, 0, z], [0, 0, -1]))).id
      expect([await from(9), await from(0.5), (await stage.picker.pick(100, 80)).id]).toEqual([
        'near',
        'overlay',
        'overlay',
      ])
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
}
