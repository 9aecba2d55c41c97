import { REVERSED_DEPTH } from '@pickable/scenes/kinds/Kind.ts'
import { Instance, Instances } from '@react-three/drei'
import { Outline, Pickable, PickThrough } from 'react-three-pickable'
import { BufferAttribute, BufferGeometry, Points, PointsMaterial } from 'three'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { outlineFaults } from '../../testing/dilation.ts'
import { COPYABLE_DEPTH, needReversedDepth } from '../../testing/firefox.ts'
import { changedPixels, pixelsWhere } from '../../testing/frame.ts'
import { Card, instancedCards, Tile } from '../../testing/shapes.tsx'
import { FLAT_VIEW, mount, UNIT } from '../../testing/stage.tsx'

const canvas = FLAT_VIEW
const [RED, BLUE, LIME, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [0, 255, 0, 255],
  [0, 0, 0, 0],
]
const isRed = (frame) => (x, y) => frame.at(x, y)[0] > 127 && frame.at(x, y)[1] < 127

/** The frames before and after selecting. */
async function selecting(target, scene, options = {}) {
  const stage = await mount(scene, { canvas, ...options })
  const before = stage.draw()
  stage.store.getState().select(target)
  return { stage, before, after: stage.draw() }
}

const ring = (
  <Pickable id="ring">
    <mesh>
      <ringGeometry args={[0.8, 1.5, 96]} />
      <meshBasicMaterial color="red" />
    </mesh>
  </Pickable>
)

describe('the width', () => {
  it.each([
    [1, 2],
    [2.5, 1],
    [4, 0.8],
    [4, 1.5],
    [32, 1],
    [32, 2],
  ])('%s matches a dilation at pixel ratio %s', async (width, dpr) => {
    const scene = (
      <>
        {ring}
        <Outline color="blue" width={width} />
      </>
    )
    const { before, after } = await selecting('ring', scene, { canvas: { ...canvas, dpr }, width: 130, height: 130 })
    expect(outlineFaults({ before, after, inside: isRed(before), width: width * dpr, color: BLUE })).toEqual([])
  })

  it.each([
    [1, 1],
    [1.5, 1],
    [3.25, 1],
    [3.25, 2],
    [8, 1.5],
  ])('%s is even all round and antialiased at pixel ratio %s', async (width, dpr) => {
    const { after } = await selecting(
      'ring',
      <>
        {ring}
        <Outline color="blue" width={width} />
      </>,
      { canvas: { ...canvas, dpr } },
    )
    const radius = 1.5 * UNIT
    const sectors = Array.from({ length: 12 }, () => 0)
    const blended = new Set()
    for (const [x, y] of pixelsWhere(after, () => true)) {
      const [across, down] = [(x + 0.5) / dpr - 100, (y + 0.5) / dpr - 80]
      if (Math.hypot(across, down) < radius - 2) continue
      blended.add(after.at(x, y)[2])
      sectors[Math.floor((Math.atan2(down, across) / Math.PI + 1) * 6) % 12] += after.at(x, y)[2] / 255 / dpr ** 2
    }
    for (const area of sectors)
      expect(Math.abs(Math.sqrt(radius ** 2 + (area * 12) / Math.PI) - radius - width)).toBeLessThan(0.2)
    expect(blended.size).toBeGreaterThan(10)
  })

  it('leaves no gaps round a single pixel', async () => {
    const scene = (
      <>
        <Tile id="dot" size={[1 / UNIT, 1 / UNIT]} position={[0.5 / UNIT, 0.5 / UNIT, 0]} />
        <Outline color="blue" width={20} />
      </>
    )
    const { before, after } = await selecting('dot', scene)
    expect(outlineFaults({ before, after, inside: isRed(before), width: 20, color: BLUE })).toEqual([])
  })

  it('draws no line along the edge of the canvas', async () => {
    const { before, after } = await selecting(
      'wide',
      <>
        <Tile id="wide" size={[30, 2]} />
        <Outline color="blue" width={4} />
      </>,
    )
    expect(outlineFaults({ before, after, inside: isRed(before), width: 4, color: BLUE })).toEqual([])
  })
})

describe.each([
  ['white', 255],
  ['black', 0],
  [null, 0],
])('on a background of %s', (background, level) => {
  const scene = (props) => (
    <>
      {background && <color attach="background" args={[background]} />}
      <Tile id="tile" />
      <Outline color="#3a7bd5" width={4} {...props} />
    </>
  )
  const toneMapped = { canvas: { ...canvas, flat: false, gl: { antialias: true } } }

  it('has exactly the colour given, and changes nothing away from the line', async () => {
    const { before, after } = await selecting('tile', scene(), toneMapped)
    expect(outlineFaults({ before, after, inside: isRed(before), width: 4, color: [0x3a, 0x7b, 0xd5, 255] })).toEqual(
      [],
    )
  })

  it('blends its opacity and its fill', async () => {
    const { before, after } = await selecting('tile', scene({ opacity: 0.5, fill: 0.25 }), toneMapped)
    const mixed = (under, share) =>
      [0x3a, 0x7b, 0xd5, 255].map((part, at) => expect.closeTo(part * share + under[at] * (1 - share), -0.4))
    expect(after.at(122, 80)).toEqual(mixed([level, level, level, background ? 255 : 0], 0.5))
    expect(after.at(100, 80)).toEqual(mixed(before.at(100, 80), 0.25))
  })
})

describe('several things', () => {
  const pair = (
    <>
      <Tile id="left" position-x={-1} />
      <Tile id="right" position-x={1} />
    </>
  )

  it('get a line between them, but the parts of one Pickable do not', async () => {
    const { stage, after } = await selecting(
      ['left', 'right'],
      <>
        <Pickable id="both">{pair}</Pickable>
        <Outline color="blue" width={4} />
      </>,
    )
    expect([97, 98, 101, 102].map((x) => after.at(x, 80))).toEqual([RED, BLUE, BLUE, RED])
    stage.store.getState().select('both')
    expect([99, 100, 141].map((x) => stage.draw().at(x, 80))).toEqual([RED, RED, BLUE])
  })

  it('show the active entry, or the active index, in its own colour', async () => {
    const cards = (
      <Pickable id="cards" indexed>
        <primitive
          object={instancedCards([
            [-3, 2.5, 0],
            [3, 2.5, 0],
          ])}
        />
      </Pickable>
    )
    const { stage, after } = await selecting(
      ['right', 'left'],
      <>
        {pair}
        {cards}
        <Outline color="blue" activeColor="lime" />
      </>,
    )
    expect([after.at(59, 80), after.at(140, 80)]).toEqual([LIME, BLUE])
    stage.store.getState().select({ id: 'cards', indices: [0, 1], activeIndex: 0 })
    expect([stage.draw().at(19, 30), stage.draw().at(180, 30)]).toEqual([LIME, BLUE])
  })

  it('cover nested Pickables unless told not to, and never a PickThrough', async () => {
    const arm = (nested) => (
      <>
        <Tile id="link">
          <Tile id="next" position-x={3} />
          <PickThrough>
            <Card position-x={-3} />
          </PickThrough>
        </Tile>
        <Outline color="blue" nested={nested} />
      </>
    )
    const { stage, after } = await selecting('link', arm())
    expect([19, 120, 180].map((x) => after.at(x, 80))).toEqual([CLEAR, BLUE, BLUE])
    await stage.update(arm(false))
    expect([19, 120, 180].map((x) => stage.draw().at(x, 80))).toEqual([CLEAR, BLUE, CLEAR])
  })

  it('keep the outline of the selection when the hover leaves it', async () => {
    const scene = (
      <>
        {pair}
        <Outline color="blue" />
        <Outline of="hover" color="lime" width={6} order={0} />
      </>
    )
    const { stage } = await selecting('left', scene, { layer: { hover: true } })
    const afterHover = async (x, id) => {
      await commands.mouse([['move', ...stage.client(x, 80)]])
      await expect.poll(() => stage.store.getState().hovered?.id).toBe(id)
      const frame = stage.draw()
      return [56, 59, 144].map((column) => frame.at(column, 80))
    }
    expect(await afterHover(80, 'left')).toEqual([LIME, BLUE, CLEAR])
    expect(await afterHover(120, 'right')).toEqual([CLEAR, BLUE, LIME])
    expect(await afterHover(5, undefined)).toEqual([CLEAR, BLUE, CLEAR])
  })
})

describe('single items', () => {
  it('outlines one instance, and one drei Instance, alone', async () => {
    const { stage, after } = await selecting(
      { id: 'cards', indices: [1] },
      <>
        <Pickable id="cards" indexed>
          <primitive
            object={instancedCards([
              [-3, 2, 0],
              [3, 2, 0],
            ])}
          />
        </Pickable>
        <Instances frustumCulled={false}>
          <planeGeometry args={[2, 2]} />
          <meshBasicMaterial />
          <Pickable id="west">
            <Instance position={[-3, -2, 0]} />
          </Pickable>
          <Pickable id="east">
            <Instance position={[3, -2, 0]} />
          </Pickable>
        </Instances>
        <Outline color="blue" />
      </>,
    )
    const corners = (frame) =>
      [
        [19, 40],
        [180, 40],
        [19, 120],
        [180, 120],
      ].map(([x, y]) => frame.at(x, y))
    expect(corners(after)).toEqual([CLEAR, BLUE, CLEAR, CLEAR])
    stage.store.getState().select('west')
    expect(corners(stage.draw())).toEqual([CLEAR, CLEAR, BLUE, CLEAR])
  })

  it('outlines 100,000 of 120,000 points, without walking their indices each frame', async () => {
    const positions = new Float32Array(360_000).map((_, at) => {
      const index = Math.floor(at / 3)
      return [(index % 6 === 0 ? 2 : -4) + ((index * 0.37) % 2), ((index * 0.0173) % 2) - 1, 0][at % 3]
    })
    const cloud = new Points(
      new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3)),
      new PointsMaterial({ color: 'red', sizeAttenuation: false }),
    )
    let reads = 0
    const indices = new Proxy(
      Array.from({ length: 120_000 }, (_, at) => at).filter((index) => index % 6 !== 0),
      {
        get: (list, key) => (reads++, list[key]),
      },
    )
    const stage = await mount(
      <>
        <Pickable id="cloud" indexed>
          <primitive object={cloud} />
        </Pickable>
        <Outline of={[{ id: 'cloud', indices }]} color="blue" />
      </>,
      { canvas },
    )
    stage.draw()
    reads = 0
    const frame = stage.draw()
    expect([frame.at(19, 80), frame.at(138, 80), frame.at(160, 80), reads < 10]).toEqual([BLUE, CLEAR, RED, true])
  })
})

const DEPTH_SOURCES = {
  'a plain canvas': {},
  MSAA: { antialias: true },
  'logarithmic depth': { logarithmicDepthBuffer: true },
  'reversed depth': { ...REVERSED_DEPTH, antialias: true },
  'a stencil': { stencil: true },
  'MSAA and a stencil': { antialias: true, stencil: true },
  'an output buffer': { outputBufferType: 1016 },
}

describe.each(Object.keys(DEPTH_SOURCES))('hidden parts, with %s,', (source) => {
  if (source === 'reversed depth') beforeEach(needReversedDepth)
  const view = (position) => ({
    canvas: { camera: { position, fov: 40 }, flat: source !== 'an output buffer', gl: DEPTH_SOURCES[source] },
  })

  it('are dimmed, shown or hidden', async () => {
    const scene = (hidden) => (
      <>
        <Tile id="tile" />
        <Card color="black" size={[3, 4]} position={[1.5, 0, 0.05]} />
        <Outline color="blue" width={4} hidden={hidden} />
      </>
    )
    const { stage } = await selecting('tile', scene(), view([0, 0, 8]))
    const blueOn = (side) => stage.draw().at(stage.project(side, 0, 0)[0] + side * 2, 80)[2]
    expect([blueOn(-1), blueOn(1)]).toEqual([255, 89])
    await stage.update(scene('show'))
    expect([blueOn(-1), blueOn(1)]).toEqual([255, 255])
    await stage.update(scene('hide'))
    expect([blueOn(-1), blueOn(1)]).toEqual([255, 0])
  })

  it('are found behind one of many instances', async () => {
    const cards = instancedCards(
      Array.from({ length: 40 }, (_, at) => [(at - 20) * 4 + 1, 0, 0.05]),
      1,
    )
    cards.material.color.set('black')
    const scene = (
      <>
        <Tile id="tile" />
        <primitive object={cards} />
        <Outline color="blue" width={4} />
      </>
    )
    const { stage, after } = await selecting('tile', scene, view([0, 0, 8]))
    expect([-1, 1].map((side) => after.at(stage.project(side, 0, 0)[0] + side * 2, 80)[2])).toEqual([255, 89])
  })

  it('do not include the foot of a box on a floor', async () => {
    const scene = (hidden) => (
      <>
        <Card color="white" size={[40, 40]} rotation-x={-Math.PI / 2} />
        <Pickable id="box" position-y={1} rotation-y={0.5}>
          <mesh>
            <boxGeometry args={[2, 2, 2]} />
            <meshBasicMaterial color="red" />
          </mesh>
        </Pickable>
        <Outline color="blue" width={3} hidden={hidden} />
      </>
    )
    const { stage, before, after } = await selecting('box', scene('show'), view([1, 2.5, 8]))
    await stage.update(scene('hide'))
    expect(changedPixels(before, after).length).toBeGreaterThan(500)
    expect(changedPixels(after, stage.draw())).toEqual([])
  })
})

describe('the work', () => {
  const crowd = (count) =>
    Array.from({ length: count }, (_, at) => <Tile key={at} id={String(at)} position-z={-at / 10} />)
  const callsOf = (stage) => {
    stage.draw()
    return stage.three().gl.info.render.calls
  }

  it.each([5, 200])('follows the selection, not a scene of %i, and is shared between outlines', async (count) => {
    const stage = await mount(
      <>
        {crowd(count)}
        <Outline />
      </>,
      { canvas: { ...canvas, gl: COPYABLE_DEPTH } },
    )
    expect(callsOf(stage)).toBe(count)
    stage.store.getState().select('not mounted')
    expect(callsOf(stage)).toBe(count)
    stage.store.getState().select(['1', '2'])
    expect(callsOf(stage)).toBe(count + 2 + 3)
    await stage.update(
      <>
        {crowd(count)}
        <Outline />
        <Outline width={1} />
      </>,
    )
    expect(callsOf(stage)).toBe(count + 2 + 3 + 3)
  })

  it.each([
    { stencil: false, antialias: false },
    { stencil: false, antialias: true },
    { stencil: true, antialias: false },
    { stencil: true, antialias: true },
  ])('copies the depth of a canvas with %j where the browser allows it', async (gl) => {
    const { stage, before, after } = await selecting(
      'tile',
      <>
        <Tile id="tile" />
        <Card color="lime" size={[2, 4]} position={[1, 0, 1]} />
        <Outline color="blue" width={3} hidden="hide" />
      </>,
      { canvas: { ...canvas, gl } },
    )
    expect([after.at(78, 80), after.at(121, 80), before.at(121, 80)]).toEqual([BLUE, LIME, LIME])
    // With no stencil, Firefox refuses both formats, and the two cards are drawn again.
    const redrawn = COPYABLE_DEPTH.stencil && !gl.stencil ? 2 : 0
    expect(callsOf(stage)).toBe(2 + 1 + 3 + redrawn)
  })

  it('stays within the screen bounds of the selection', async () => {
    const { stage } = await selecting(
      'tile',
      <>
        <Tile id="tile" />
        <Outline width={4} />
      </>,
      { width: 800, height: 600 },
    )
    const gl = stage.three().gl.getContext()
    const areas = []
    const draw = gl.drawArrays.bind(gl)
    vi.spyOn(gl, 'drawArrays').mockImplementation((...args) => {
      const [, , width, height] = gl.getParameter(gl.isEnabled(gl.SCISSOR_TEST) ? gl.SCISSOR_BOX : gl.VIEWPORT)
      areas.push(width * height)
      draw(...args)
    })
    stage.draw()
    expect([areas.length, Math.max(...areas) <= 56 * 56]).toEqual([3, true])
  })
})
