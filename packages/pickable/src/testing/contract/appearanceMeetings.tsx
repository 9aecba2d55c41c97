import { Mask, useMask } from '@react-three/drei'
import { memo } from 'react'
import { Appearance, Outline, Pickable } from 'react-three-pickable'
import { AdditiveBlending, DataTexture, DoubleSide, MultiplyBlending } from 'three'
import { describe, expect, it } from 'vitest'
import { changedPixels, pixelsWhere } from '../frame.ts'
import { Card, instancedCards, Tile } from '../shapes.tsx'
import { captureLogs, FLAT_VIEW, mount } from '../stage.tsx'

const GHOST = { transparent: true, opacity: 0.4, depthWrite: false }
const [RED, LIME, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
]
const named = (...ids) => ids.map((id) => ({ id }))

/** How many pixels differ by more than rounding. */
export const unlike = (one, other) =>
  pixelsWhere(one, (x, y) => one.at(x, y).some((value, at) => Math.abs(value - other.at(x, y)[at]) > 2)).length

function Masked(props) {
  return <Tile {...props} material={useMask(1)} />
}

/** An Appearance beside blending, the stencil, orders and shadows. The oracle is the same scene done by hand. */
export function appearanceMeetingsContract(backend) {
  /** `scene` is given whether to do it by hand. Leaves the scene with the Appearance on show. */
  async function expectAsByHand(scene, appearance, canvas = FLAT_VIEW) {
    const logs = captureLogs()
    const stage = await mount(<group key="by hand">{scene(true)}</group>, { backend, canvas })
    const byHand = stage.draw()
    await stage.update([<group key="ours">{scene(false)}</group>])
    expect(unlike(byHand, stage.draw()), 'pixels that the Appearance must change').toBeGreaterThan(100)
    await stage.update([<group key="ours">{scene(false)}</group>, <group key="rules">{appearance}</group>])
    expect([unlike(byHand, stage.draw()), logs]).toEqual([0, []])
    return stage
  }

  describe(`Appearance with other features on ${backend.name}`, () => {
    it('draws the back of a double-sided ghost before its front', async () => {
      const scene = (byHand) => (
        <>
          <directionalLight position={[2, 3, 4]} intensity={3} />
          <Pickable id="knot">
            <mesh>
              <torusKnotGeometry args={[2, 0.7, 32, 6]} />
              <meshLambertMaterial color="orange" side={DoubleSide} {...(byHand && GHOST)} />
            </mesh>
          </Pickable>
        </>
      )
      await expectAsByHand(scene, <Appearance of="all" opacity={0.4} />)
    })

    it.for([
      ['adds light', { blending: AdditiveBlending }, 0],
      ['darkens', { blending: MultiplyBlending, premultipliedAlpha: true }, 255],
    ])('keeps the shape of a tinted thing that %s', async ([, blend, clear]) => {
      const texture = (...color) =>
        Object.assign(new DataTexture(Uint8Array.of(clear, clear, clear, 255, ...color, 255), 2, 1), {
          needsUpdate: true,
        })
      const [red, blue] = [texture(255, 0, 0), texture(0, 0, 255)]
      const scene = (byHand) => (
        <>
          <Card size={[9, 9]} color="gray" position-z={-1} />
          <Tile id="glow" color="white" material={{ ...blend, transparent: true, map: byHand ? blue : red }} />
        </>
      )
      await expectAsByHand(scene, <Appearance of="all" color="blue" />)
    })

    it.for([false, true])(
      'leaves a selection behind a mask in an x-ray, with the mask shown: %s',
      async (colorWrite) => {
        const scene = (byHand) => (
          <>
            <Pickable id="window" position-z={1}>
              <Mask id={1} colorWrite={colorWrite && !byHand}>
                <planeGeometry args={[2, 2]} />
                <meshBasicMaterial color="white" />
              </Mask>
              {byHand && colorWrite && <Card color="white" material={GHOST} />}
              <Card position-x={3.5} material={byHand && GHOST} />
            </Pickable>
            <Masked id="inside" size={[4, 4]} color="lime" />
          </>
        )
        const xRay = <Appearance of="all" except={named('inside')} opacity={0.4} pickThrough />
        const { picker } = await expectAsByHand(scene, xRay, { ...FLAT_VIEW, gl: { stencil: true } })
        expect([(await picker.pick(100, 80))?.id, await picker.pick(130, 80)]).toEqual(['inside', null])
      },
    )

    it('picks what covers a ghost, and elsewhere the nearest ghost', async () => {
      const cards = instancedCards(
        [
          [0, 0, 3],
          [0, 0, 2],
          [4, 0, 3],
        ],
        4,
      )
      const cover = { size: [1, 4], color: 'blue', material: { transparent: true } }
      const stage = await mount(
        <>
          <Pickable id="cards" indexed>
            <primitive object={cards} />
          </Pickable>
          <Tile id="wall" size={[9, 1]} position={[0, 1.5, 1]} color="lime" />
          <Pickable id="cover" position-x={-1}>
            <Card {...cover} size={[12, 1]} position-y={-1} renderOrder={1} />
            <Card {...cover} renderOrder={1} />
          </Pickable>
          <Appearance of={[{ id: 'cards', indices: [0, 1] }]} opacity={0.4} />
        </>,
        { backend, canvas: FLAT_VIEW },
      )
      const frame = stage.draw()
      const places = [
        [-1, 0],
        [-1, 1.5],
        [1, 0],
        [4, -1],
      ].map((at) => stage.project(...at, 0))
      expect(places.map((at) => frame.at(...at)[0] === 0)).toEqual([true, false, false, false])
      const hits = await Promise.all(places.map((at) => stage.picker.pick(...at)))
      expect(hits.map(({ id, index }) => index ?? id)).toEqual(['cover', 0, 0, 2])
    })

    it.for([
      ['hidden', { hidden: true }],
      ['ghosts with no shadow', { opacity: 0.4, castShadow: false }],
    ])("takes away the shadows of what is %s, though a light's are kept", async ([, props]) => {
      const material = { side: DoubleSide, forceSinglePass: true }
      const changed = props.hidden ? { visible: false } : { castShadow: false }
      const [pair, alone, other] = [
        [
          [1, 0, 1],
          [3, 0, 1],
        ],
        [[1, 0, 1]],
        [[3, 0, 1]],
      ].map((places) => instancedCards(places, 1))
      for (const mesh of [pair, alone, other]) Object.assign(mesh.material, material, mesh === other && GHOST)
      const scene = (byHand) => (
        <>
          <directionalLight
            position={[0, 6, 4]}
            intensity={3}
            castShadow
            shadow-autoUpdate={false}
            shadow-needsUpdate
          />
          <Pickable id="card" position={[-2, 0, 1]}>
            <Card size={[1, 1]} castShadow material={{ ...material, ...(byHand && GHOST) }} {...(byHand && changed)} />
          </Pickable>
          <Pickable id="cards" indexed>
            <primitive object={byHand ? alone : pair} castShadow />
            {byHand && <primitive object={other} {...changed} />}
          </Pickable>
          <mesh receiveShadow>
            <planeGeometry args={[9, 7]} />
            <meshLambertMaterial color="teal" />
          </mesh>
        </>
      )
      const of = [{ id: 'card' }, { id: 'cards', indices: [1] }]
      await expectAsByHand(scene, <Appearance of={of} {...props} />, { ...FLAT_VIEW, shadows: 'basic' })
    })

    it('stacks Appearances and outlines as the JSX does, whenever they mounted or moved', async () => {
      const Both = memo(({ color }) => (
        <>
          <Appearance of="all" color={color} />
          <Outline of={named('a')} color={color} width={4} />
        </>
      ))
      const scene = (...colors) => [
        <Tile key="a" id="a" color="white" />,
        ...colors.map((color) => <Both key={color} color={color} />),
      ]
      const stage = await mount(scene('red'), { backend, canvas: FLAT_VIEW })
      const shown = async (...colors) => {
        await stage.update(scene(...colors))
        const frame = stage.draw()
        return [frame.at(100, 80), frame.at(121, 80)]
      }
      expect(await shown('lime', 'blue', 'red')).toEqual([RED, RED])
      expect(await shown('red', 'lime', 'blue')).toEqual([BLUE, BLUE])
      expect(await shown('blue', 'red', 'lime')).toEqual([LIME, LIME])
    })

    it('builds no shader again for an x-ray that comes back', async () => {
      const scene = (hasXRay) => (
        <>
          <Tile id="a" />
          {hasXRay && <Appearance of="all" opacity={0.2} />}
        </>
      )
      const stage = await mount(scene(true), { backend, canvas: FLAT_VIEW })
      const first = stage.draw()
      const built = backend.programsOf(stage.three()).all
      await stage.update(scene(false))
      stage.draw()
      expect(built.filter((one) => !backend.programsOf(stage.three()).all.includes(one)).length).toBe(0)
      await stage.update(scene(true))
      const count = backend.programsOf(stage.three()).all.length
      expect([changedPixels(first, stage.draw()), backend.programsOf(stage.three()).all.length]).toEqual([[], count])
    })
  })
}
