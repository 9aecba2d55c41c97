import { Instance, Instances } from '@react-three/drei'
import { Appearance, frameSelection, Outline, Pickable } from 'react-three-pickable'
import { BufferAttribute, Color, PlaneGeometry } from 'three'
import { describe, expect, it, vi } from 'vitest'
import { changedPixels } from '../frame.ts'
import { instancedCards, Tile } from '../shapes.tsx'
import { mountWithSlot } from '../slot.tsx'
import { SOURCES } from './featureSources.ts'

const XS = [-3, -1, 1, 3]
const COLORS = ['#0a1b2c', undefined, 0xfe0180, new Color('hsl(100, 60%, 30%)')]
const OPACITIES = [0.25, 0.75, 1, undefined]

const cards = () => instancedCards(XS.map((x) => [x, 0, 0]))

/** Each has four white items side by side, whose indices are `ids`. */
const SCENES = {
  instances: () => ({ ids: [0, 1, 2, 3], contents: <primitive object={cards()} /> }),
  "drei's instances": () => ({
    ids: [0, 1, 2, 3],
    contents: (
      <Instances>
        <planeGeometry args={[2, 2]} />
        <meshBasicMaterial />
        {XS.map((x) => (
          <Instance key={x} position-x={x} />
        ))}
      </Instances>
    ),
  }),
  ...Object.fromEntries(
    ['floats', 'a texture'].map((name) => [
      `features from ${name}`,
      () => {
        const { ids, indexBy, geometry } = SOURCES[name]()
        return {
          ids,
          indexBy,
          contents: (
            <mesh geometry={geometry}>
              <meshBasicMaterial />
            </mesh>
          ),
        }
      },
    ]),
  ),
  faces: () => ({
    ids: [0, 2, 4, 6],
    indexBy: 'face',
    contents: (
      <mesh geometry={new PlaneGeometry(8, 2, 4, 1)}>
        <meshBasicMaterial />
      </mesh>
    ),
  }),
}

const mostApart = (one, other) =>
  one.data.reduce((most, value, at) => Math.max(most, Math.abs(value - other.data[at])), 0)

/** Props that are functions. */
export function appearancesByDataContract(backend) {
  async function mountWith(scene) {
    const stage = await mountWithSlot(scene, { backend, height: 60 })
    stage.draw()
    return Object.assign(stage, {
      colorsIn: (frame) => XS.map((x) => frame.at(...stage.project(x - 0.5, 0.5, 0)).join()),
    })
  }

  describe(`Appearance by data on ${backend.name}`, () => {
    it.each(Object.keys(SCENES))('gives %s the looks that an Appearance for each gives them', async (name) => {
      const { ids, indexBy, contents } = SCENES[name]()
      const stage = await mountWith(
        <Pickable id="a" indexed indexBy={indexBy}>
          {contents}
        </Pickable>,
      )
      const from = (values) => (_, index) => values[ids.indexOf(index)]
      const each = (prop, values) =>
        values.map((value, at) => <Appearance key={at} of={[{ id: 'a', indices: [ids[at]] }]} {...{ [prop]: value }} />)
      const later = [undefined, undefined, undefined, 'teal']
      const between = <Appearance of={[{ id: 'a', indices: [ids[2], ids[3]] }]} color="gold" />
      const pairs = [
        [
          <Appearance key="" of="all" color={from(COLORS)} opacity={from(OPACITIES)} />,
          [each('color', COLORS), each('opacity', OPACITIES)],
        ],
        [
          <>
            <Appearance of="all" color="blue" />
            <Appearance of="all" color={from(COLORS)} />
            {between}
            <Appearance of="all" color={from(later)} />
          </>,
          [<Appearance key="" of="all" color="blue" />, each('color', COLORS), between, each('color', later)],
        ],
      ]
      for (const [byData, byHand] of pairs) {
        const expected = await stage.drawWith(
          <>
            {byHand[0]}
            {byHand[1]}
            {byHand[2]}
            {byHand[3]}
          </>,
        )
        expect(new Set(stage.colorsIn(expected)).size).toBe(4)
        expect(mostApart(await stage.drawWith(byData), expected)).toBeLessThanOrEqual(1)
      }
      expect(stage.logs).toEqual([])
    })

    it('does not pick, outline or frame what a function hides', async () => {
      const stage = await mountWith(
        <>
          <Pickable id="a" indexed>
            <primitive object={cards()} />
          </Pickable>
          <Tile id="wall" position-z={-1} size={[9, 2.5]} />
          <Tile id="lid" data={{ isOff: true }} position-z={1} size={[9, 2.5]} />
        </>,
      )
      const hidden = ({ data }, index) => (index === undefined ? data?.isOff : index > 1)
      const plain = await stage.drawWith(<Appearance of="all" hidden={hidden} />)
      const hits = await Promise.all(XS.map((x) => stage.picker.pick(...stage.project(x, 0, 0))))
      expect(hits.map(({ id, index }) => index ?? id)).toEqual([0, 1, 'wall', 'wall'])

      stage.store.getState().select([{ id: 'a', indices: [2, 3] }, 'lid'])
      const outlined = await stage.drawWith(
        <>
          <Appearance of="all" hidden={hidden} />
          <Outline />
        </>,
      )
      expect(changedPixels(plain, outlined)).toEqual([])
      frameSelection(stage.store, { of: 'a' })
      expect(stage.three().camera.position.x).toBeCloseTo(-2)
    })

    it('asks about what is in `of`, and again only for a new function or a changed Pickable', async () => {
      const mesh = cards()
      mesh.count = 3
      const color = vi.fn(({ data }) => data ?? 'blue')
      const asked = () => color.mock.calls.splice(0).map(([{ id }, index]) => index ?? id)
      const scene = (data, of, used = color) => (
        <>
          <Pickable id="a" indexed>
            <primitive object={mesh} frustumCulled={false} />
          </Pickable>
          <Tile id="b" data={data} position-x={3} position-z={1} />
          <Tile id="c" position-z={-1} />
          <Appearance of={of} except="selection" color={used} />
          <Appearance of="hover" color="white" />
        </>
      )
      const stage = await mountWith(null)
      await stage.drawWith(scene('red', [{ id: 'a', indices: [1, 9] }]))
      expect(asked()).toEqual([1])
      const of = [{ id: 'a' }, { id: 'b' }]
      await stage.drawWith(scene('red', of))
      expect(asked().sort()).toEqual([0, 1, 2, 'b'])

      stage.store.getState().select({ id: 'a', indices: [0] })
      stage.store.getState().setHovered({ id: 'a', index: 1 })
      const frame = await stage.drawWith(scene('red', of))
      expect(stage.colorsIn(frame)).toEqual(['255,255,255,255', '255,255,255,255', '0,0,255,255', '255,0,0,255'])
      await stage.picker.pick(50, 30)
      expect(asked()).toEqual([])

      expect(stage.colorsIn(await stage.drawWith(scene('lime', of)))[3]).toBe('0,255,0,255')
      expect(asked()).toEqual(['b'])
      for (const [count, calls] of [
        [4, 4],
        [2, 0],
        [4, 0],
      ]) {
        mesh.count = count
        stage.draw()
        expect(asked()).toHaveLength(calls)
      }
      await stage.drawWith(scene('lime', of, (...call) => color(...call)))
      expect(asked()).toHaveLength(5)
    })

    it('reports a function that fails once, and draws the rest', async () => {
      const stage = await mountWith(
        <Pickable id="a" indexed>
          <primitive object={cards()} />
        </Pickable>,
      )
      for (const bad of [
        () => null.heat,
        () => 'purpel',
        () => NaN,
        () => new Color(NaN, 0, 0),
        () => ({}),
        () => false,
      ]) {
        const frame = await stage.drawWith(
          <Appearance
            of="all"
            color={(_, index) => (index % 2 ? bad() : 'red')}
            opacity={() => '50%'}
            hidden={async () => true}
          />,
        )
        expect(stage.colorsIn(frame)).toEqual(['255,0,0,255', '255,255,255,255', '255,0,0,255', '255,255,255,255'])
      }
      expect(stage.logs).toEqual([
        expect.stringMatching(
          /"hidden" function failed for Pickable "a", index 0.*It gave an object, not true or false/,
        ),
        expect.stringMatching(/"opacity" function.*It gave "50%", not a number/),
        expect.stringMatching(/"color" function failed for Pickable "a", index 1.*heat/),
      ])
    })

    it('colours thousands of points in one draw, as an attribute does', async () => {
      const [columns, rows] = [100, 30]
      const geometry = new PlaneGeometry(9.9, 2.9, columns - 1, rows - 1).setIndex(null).translate(0.025, 0.025, 0)
      const colorAt = (index) => new Color().setHSL((index * 0.618) % 1, 0.9, (index % 97) / 97)
      const colors = Array.from({ length: columns * rows }, (_, index) => colorAt(index).toArray())
      geometry.setAttribute('color', new BufferAttribute(Float32Array.from(colors.flat()), 3))
      const cloud = (vertexColors) => (
        <Pickable id="a" indexed>
          <points geometry={geometry}>
            <pointsMaterial key={vertexColors} size={1} sizeAttenuation={false} vertexColors={vertexColors} />
          </points>
        </Pickable>
      )
      const stage = await mountWith(null)
      const drawCount = () => {
        const { info } = stage.three().gl
        info.reset()
        stage.draw()
        return info.render.drawCalls ?? info.render.calls
      }
      const expected = await stage.drawWith(cloud(true))
      const draws = drawCount()
      const frame = await stage.drawWith(
        <>
          {cloud(false)}
          <Appearance of="all" color={(_, index) => colorAt(index)} />
        </>,
      )
      expect(expected.data.filter((_, at) => at % 4 === 3 && expected.data[at]).length).toBeGreaterThan(2500)
      expect(mostApart(frame, expected)).toBeLessThanOrEqual(1)
      expect(drawCount()).toBe(draws)
    })
  })
}
