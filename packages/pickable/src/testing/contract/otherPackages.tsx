import { MeshPortalMaterial, OrthographicCamera, RenderTexture } from '@react-three/drei'
import { Outline, Pickable, registerPickAdapter } from 'react-three-pickable'
import { InstancedBufferAttribute } from 'three'
import { describe, expect, it } from 'vitest'
import { outlineFaults } from '../dilation.ts'
import { instancedCards, Tile } from '../shapes.tsx'
import { FLAT_VIEW, mount } from '../stage.tsx'
import { gridOf, PERSPECTIVE } from './drawn.ts'

export function otherPackagesContract(backend) {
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
