import { anchorOf, Pickable, Pin, Section } from 'react-three-pickable'
import { BoxGeometry, MeshBasicMaterial, MeshStandardMaterial, Plane, Vector3 } from 'three'
import { describe, expect, it, vi } from 'vitest'
import { changedPixels, pixelsWhere } from '../frame.ts'
import { Card, instancedCards } from '../shapes.tsx'
import { captureLogs, FLAT_VIEW, frames, mount } from '../stage.tsx'
import { at, Block, mountSection, rounded, SLANTED_VIEW } from './sectionStage.tsx'
import { pipe, SOLIDS } from './solids.tsx'

/** What a Section cuts, with the other features. */
export function sectionsContract(backend) {
  const mountWith = (scene, options) => mountSection(backend, scene, options)

  describe(`Section on ${backend.name}`, () => {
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
