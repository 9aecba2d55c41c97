import { anchorOf, Appearance, Outline, Pickable, Pin, Section } from 'react-three-pickable'
import { VoxelGrid, voxelAt, Voxels } from 'react-three-pickable/voxels'
import {
  BackSide,
  BoxGeometry,
  EqualStencilFunc,
  MeshBasicMaterial,
  MeshStandardMaterial,
  Plane,
  Ray,
  Vector3,
} from 'three'
import { describe, expect, it, vi } from 'vitest'
import { changedPixels, pixelsWhere } from '../frame.ts'
import { Card, instancedCards } from '../shapes.tsx'
import { createSlot } from '../slot.tsx'
import { captureLogs, FLAT_VIEW, frames, mount } from '../stage.tsx'
import { COLORS, pipe, SOLIDS, XS } from './solids.tsx'

const NAMED = {
  '255,0,0,255': 'red',
  '0,255,0,255': 'lime',
  '0,0,255,255': 'blue',
  '255,255,255,255': 'white',
  '0,0,0,0': 'clear',
}
/** Takes away what is nearer than this z. */
const at = (z) => new Plane(new Vector3(0, 0, -1), z)
const rounded = (point) => point.toArray().map((value) => Math.round(value * 1e4) / 1e4 + 0)
const SLANTED_VIEW = { shadows: 'basic', camera: { position: [3, 5, 9], fov: 35, near: 1, far: 50 } }

function Block({ id, size = [2, 2, 2], color = 'red', ...props }) {
  return (
    <Pickable id={id} {...props}>
      <mesh>
        <boxGeometry args={size} />
        <meshBasicMaterial color={color} />
      </mesh>
    </Pickable>
  )
}

/** Cuts and caps, with the other features. */
export function sectionsContract(backend) {
  async function mountWith(scene, options = {}) {
    const logs = captureLogs()
    const slot = createSlot()
    const stage = await mount(
      <>
        {scene}
        {slot.element}
      </>,
      { backend, canvas: FLAT_VIEW, width: 140, height: 100, ...options },
    )
    const pixelAt = (x, y = 0) => stage.project(x, y, 0)
    const colorsAt = (...places) => {
      const frame = stage.draw()
      return places.map((place) => frame.at(...pixelAt(...place))).map((color) => NAMED[color] ?? color)
    }
    return Object.assign(stage, {
      logs,
      fill: slot.fill,
      colorsAt,
      /** Caps may follow a moment later. */
      expectSoon: (places, colors) =>
        vi.waitFor(() => expect(colorsAt(...places)).toEqual(colors), { timeout: 20_000 }),
      pickAt: (x, y, pickOptions) => stage.picker.pick(...pixelAt(x, y), pickOptions),
    })
  }

  describe(`Section on ${backend.name}`, () => {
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

    it('draws a box cut out of a lit solid as three draws that box, with its shadow, and changes nothing of the app’s', async () => {
      const material = new MeshStandardMaterial({ color: 'orange', roughness: 0.6 })
      const scene = (geometry) => (
        <>
          <ambientLight intensity={0.5} />
          <directionalLight
            position={[-3, 6, 2]}
            castShadow
            shadow-mapSize={256}
            shadow-bias={-0.01}
            shadow-autoUpdate={false}
            shadow-needsUpdate
          />
          <mesh position-y={-2} rotation-x={-Math.PI / 2} receiveShadow>
            <planeGeometry args={[9, 9]} />
            <meshLambertMaterial />
          </mesh>
          <Pickable id="a">
            <mesh geometry={geometry} material={material} castShadow />
          </Pickable>
        </>
      )
      const byHand = await mountWith(scene(new BoxGeometry(2, 1, 1.5)), { canvas: SLANTED_VIEW })
      const expected = byHand.draw()
      const stage = await mountWith(scene(new BoxGeometry(3, 3, 3)), { canvas: SLANTED_VIEW })
      const [whole, before] = [stage.draw(), JSON.stringify(material)]
      const planes = [1, 0.5, 0.75].flatMap((half, axis) =>
        [1, -1].map((sign) => new Plane(new Vector3().setComponent(axis, sign * 2), half * 2)),
      )
      await stage.fill(
        <group position-x={3} rotation-y={1}>
          <Section plane={planes} />
        </group>,
      )
      await vi.waitFor(() => {
        const frame = stage.draw()
        const wrong = pixelsWhere(frame, (x, y) =>
          frame.at(x, y).some((value, channel) => Math.abs(value - expected.at(x, y)[channel]) > 2),
        )
        expect(wrong.length, 'pixels unlike those of the box').toBeLessThan(5)
      })
      expect([JSON.stringify(material), stage.three().gl.localClippingEnabled ?? false]).toEqual([before, false])
      await stage.fill(null)
      expect(changedPixels(whole, stage.draw())).toEqual([])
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

    it('follows a plane that moves in place, for the pointer as of the last frame, and builds no shader for it', async () => {
      const stage = await mountWith(<Block id="a" rotation-y={Math.PI / 4} />)
      const plane = at(1)
      await stage.fill(<Section plane={plane} caps="blue" />)
      await stage.expectSoon(
        [
          [0, 0],
          [0.8, 0],
        ],
        ['blue', 'red'],
      )
      await stage.pickAt(0, 0)
      const shaderCount = () => stage.three().gl.info.programs?.length ?? stage.three().gl.info.memory.programs
      const shaders = shaderCount()
      for (const [z, colors] of [
        [-2, ['clear', 'clear']],
        [-1, ['blue', 'clear']],
        [2, ['red', 'red']],
        [0, ['blue', 'blue']],
      ]) {
        plane.constant = z
        expect(stage.colorsAt([0, 0], [0.8, 0])).toEqual(colors)
      }
      expect(shaderCount()).toBe(shaders)
      plane.constant = -2
      await stage.click(...stage.project(0, 0, 0))
      expect(stage.ids()).toEqual(['a'])
      expect(await stage.pickAt(0, 0)).toBeNull()
      plane.constant = -0.5
      expect(rounded((await stage.pickAt(0, 0)).point)).toEqual([0, 0, -0.5])
    })

    it('cuts only what `of` names, by all the Sections that name it, and keeps a face that lies in the plane', async () => {
      const mesh = instancedCards([-2.2, 0, 2.2].map((x) => [x, 0, 0]))
      Object.assign(mesh, { geometry: new BoxGeometry(2, 2, 2), material: new MeshBasicMaterial({ color: 'red' }) })
      const stage = await mountWith(
        <Pickable id="a" indexed>
          <primitive object={mesh} />
        </Pickable>,
      )
      stage.store.getState().select({ id: 'a', indices: [0] })
      await stage.fill(
        <>
          <Section plane={at(0)} except="selection" caps="blue" />
          <Section plane={new Plane(new Vector3(0, -1, 0), 0)} of={[{ id: 'a', indices: [2] }]} />
          <Section plane={at(1)} caps="lime" />
        </>,
      )
      const places = [-2.2, 0, 2.2].flatMap((x) => [
        [x, 0.5],
        [x, -0.5],
      ])
      await stage.expectSoon(places, ['red', 'red', 'blue', 'blue', 'clear', 'blue'])
      const hits = await Promise.all(places.map(([x, y]) => stage.pickAt(x, y)))
      expect(hits.map((hit) => hit && [hit.index, rounded(hit.point)[2]])).toEqual([
        [0, 1],
        [0, 1],
        [1, 0],
        [1, 0],
        null,
        [2, 0],
      ])
      const [left, top] = stage.project(1.5, 0.9, 0)
      expect(await stage.picker.pickRect({ x: left, y: top, width: 20, height: 10 }, { includeHidden: true })).toEqual(
        [],
      )
      expect(stage.logs).toEqual([])
    })

    it('closes voxels across their chunks, round a hollow', async () => {
      const grid = new VoxelGrid()
      grid.fill([-20, -10, -4], [39, 9, 3], 1)
      grid.fill([10, 2, 1], [19, 7, 2], 0)
      const stage = await mountWith(
        <Pickable id="a" scale={0.08}>
          <Voxels grid={grid} palette={{ 1: 'red' }} />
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

    it('hides the pins of what it cuts away, and what is behind a cap', async () => {
      const stage = await mountWith(<Block id="a" />)
      const onFace = anchorOf(await stage.pickAt(-0.5, 0))
      await stage.fill(<Section plane={at(0)} />)
      await stage.expectSoon([[0, 0]], ['red'])
      const onCap = anchorOf(await stage.pickAt(0.5, 0))
      expect(await stage.picker.areVisible([0, -0.1].map((z) => new Vector3(0, 0, z)))).toEqual([true, false])
      const pins = [onFace, onCap].map((anchor, key) => (
        <Pin key={key} at={anchor}>
          <Card size={[0.4, 0.4]} position-z={3} color="blue" />
        </Pin>
      ))
      for (const [z, colors] of [
        [0, ['red', 'blue']],
        [2, ['blue', 'red']],
        [-0.5, ['red', 'red']],
      ]) {
        await stage.fill(
          <>
            <Section plane={at(z)} />
            {pins}
          </>,
        )
        await stage.expectSoon(
          [
            [-0.5, 0],
            [0.5, 0],
          ],
          colors,
        )
      }
    })

    it('lets a demand canvas rest, and frees what it made', async () => {
      const { contents } = SOLIDS['what a shader moves'](backend)
      const stage = await mountWith(
        <Pickable id="a">
          {contents}
          <mesh geometry={pipe()} position-y={2} />
        </Pickable>,
        { canvas: { ...FLAT_VIEW, frameloop: 'demand' }, layer: false },
      )
      const { scene, gl } = stage.three()
      const countCaps = () => scene.getObjectsByProperty('isCap', true).length
      await vi.waitUntil(() => gl.info.memory.geometries >= 2)
      const { geometries } = gl.info.memory
      await stage.fill(<Section plane={at(0)} />)
      await vi.waitUntil(() => countCaps() === 2, { timeout: 20_000 })
      await frames(10)
      const drawn = vi.spyOn(gl, 'render')
      await frames(15)
      expect(drawn).not.toHaveBeenCalled()
      await stage.fill(null)
      await vi.waitFor(() => expect([countCaps(), gl.info.memory.geometries]).toEqual([0, geometries]))
    })

    it.each([
      [{ plane: [0, 1, 0] }, /"plane" is a THREE.Plane or a list of them, but it has 0/],
      [{ plane: Array(7).fill(at(0)) }, /at most 6 planes, not 7/],
      [{ plane: new Plane(new Vector3(), 1) }, /needs a normal/],
      [{ plane: at(0), of: 'wall' }, /A Section's "of" is/],
    ])('refuses bad props, case %#', async (props, message) => {
      captureLogs()
      await expect(mount(<Section {...props} />, { backend })).rejects.toThrow(message)
    })
  })
}
