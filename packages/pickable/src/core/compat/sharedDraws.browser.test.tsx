import { useThree } from '@react-three/fiber'
import { Container, Text } from '@react-three/uikit'
import { SparkRenderer, SplatMesh } from '@sparkjsdev/spark'
import { useEffect, useMemo, useRef } from 'react'
import { Appearance, Outline, Pickable, registerPickable, usePickingStoreApi } from 'react-three-pickable'
import { Color, Quaternion, Ray, Vector3 } from 'three'
import { describe, expect, it } from 'vitest'
import { outlineFaults } from '../../testing/dilation.ts'
import { changedPixels, pixelsWhere } from '../../testing/frame.ts'
import { Tile } from '../../testing/shapes.tsx'
import { createSlot } from '../../testing/slot.tsx'
import { captureLogs, FLAT_VIEW, mount } from '../../testing/stage.tsx'

const WHOLE = { x: 0, y: 0, width: 200, height: 160 }
const WHITE = [255, 255, 255, 255]
const hueOf = ([red, green, blue]) =>
  ({ '100': 'red', '010': 'lime', '001': 'blue' })[
    [red, green, blue].map((one) => (one > 200 ? 1 : one < 40 ? 0 : 2)).join('')
  ]

/** Draws until all of these hues show. */
async function shownWith(stage, hues) {
  const shown = () => {
    const frame = stage.draw(0.02)
    return [
      ...new Set(pixelsWhere(frame, (x, y) => hueOf(frame.at(x, y))).map((at) => hueOf(frame.at(...at)))),
    ].toSorted()
  }
  await expect.poll(shown, { timeout: 40_000 }).toEqual(hues.toSorted())
  return stage.draw()
}

/** Each Pickable's id is its hue. */
function expectPicksAsShown(stage, frame, step) {
  const isPure = (x, y) =>
    [
      [0, 0],
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ].every(([dx, dy]) => hueOf(frame.at(x + dx, y + dy)) === hueOf(frame.at(x, y)))
  const pure = pixelsWhere(frame, (x, y) => hueOf(frame.at(x, y)) && isPure(x, y))
  for (const pixels of Map.groupBy(pure, (at) => hueOf(frame.at(...at))).values()) {
    const samples = pixels.filter((_, at) => at % Math.ceil(pixels.length / step) === 0)
    expect(samples.map(([x, y]) => stage.picker.pickSync(x + 0.5, y + 0.5)?.id)).toEqual(
      samples.map((at) => hueOf(frame.at(...at))),
    )
  }
}

/** Hides the red thing and turns the lime one red, though one draw shows both. */
async function expectRestyled(stage, slot, before) {
  await slot.fill(
    <>
      <Appearance of={[{ id: 'red' }]} hidden />
      <Appearance of={[{ id: 'lime' }]} color="red" />
    </>,
  )
  const frame = await shownWith(stage, ['red', 'blue'])
  const pixelsOf = (hue) => pixelsWhere(before, (x, y) => hueOf(before.at(x, y)) === hue)
  const isRed = (at) => hueOf(frame.at(...at)) === 'red'
  expect([pixelsOf('red').some(isRed), pixelsOf('lime').every(isRed)]).toEqual([false, true])
  expect((await stage.picker.pickRect(WHOLE)).map(({ id }) => id).toSorted()).toEqual(['blue', 'lime'])
}

describe('Spark', () => {
  function Splats({ color, ...props }) {
    const mesh = useMemo(() => {
      const constructSplats = (splats) => {
        for (let at = 0; at < 100; at++)
          splats.pushSplat(
            new Vector3((at % 10) / 6 - 0.75, Math.floor(at / 10) / 6 - 0.75, at / 500),
            new Vector3().setScalar(0.12),
            new Quaternion(),
            1,
            new Color(color),
          )
      }
      return new SplatMesh({ constructSplats })
    }, [color])
    return (
      <Pickable id={color} {...props}>
        <primitive object={mesh} />
      </Pickable>
    )
  }

  function Spark() {
    const renderer = useThree((state) => state.gl)
    const spark = useMemo(() => new SparkRenderer({ renderer }), [renderer])
    useEffect(() => () => spark.dispose(), [spark])
    return <primitive object={spark} />
  }

  it('takes a wall of faint splats for the solid that it looks', async () => {
    const constructSplats = (splats) => {
      for (let at = 0; at < 150; at++)
        splats.pushSplat(new Vector3(0, 0, at / 300), new Vector3(1, 1, 0.01), new Quaternion(), 0.06, new Color('red'))
    }
    const wall = new SplatMesh({ constructSplats })
    const scene = (isPickable) => (
      <>
        <Spark />
        <Tile id="lime" color="lime" size={[12, 9]} position-z={-1} />
        {isPickable ? (
          <Pickable id="red">
            <primitive object={wall} />
          </Pickable>
        ) : (
          <primitive object={wall} />
        )}
      </>
    )
    const canvas = { camera: { position: [0, 0, 7], fov: 50 } }
    const stage = await mount(null, { canvas, width: 64, height: 48 })
    for (const isPickable of [false, true]) {
      await stage.update(scene(isPickable))
      expect(hueOf((await shownWith(stage, ['red', 'lime'])).at(32, 24))).toBe('red')
      expect([32, 2].map((x) => stage.picker.pickSync(x, 24)?.id)).toEqual([isPickable ? 'red' : undefined, 'lime'])
    }
    expect(stage.picker.pickSync(32, 24).point.z).toBeCloseTo(0.45, 1)
  })

  it('gives each SplatMesh to its own Pickable, in clicks, regions, rays and outlines, and is left as it was', async () => {
    const logs = captureLogs()
    const slot = createSlot()
    const stage = await mount(
      <>
        {slot.element}
        <Spark />
        <Splats color="red" position-x={-2} />
        <Splats color="lime" position={[1, 0, 1]} />
        <Splats color="blue" position={[2.5, 1, -1]} />
        <Outline color="white" width={3} hidden="show" />
      </>,
      { canvas: { camera: { position: [0, 0, 7], fov: 50 } } },
    )
    const frame = await shownWith(stage, ['red', 'lime', 'blue'])
    await stage.click(...stage.project(-2, 0, 0))
    expect(stage.ids()).toEqual(['red'])
    const outlined = stage.draw()
    const line = changedPixels(frame, outlined)
    expect([line.length > 300, line.every(([x]) => x < 90)]).toEqual([true, true])
    stage.store.getState().clearSelection()

    expectPicksAsShown(stage, frame, 6)
    const hit = stage.picker.pickSync(...stage.project(1, 0, 1))
    expect([hit.object instanceof SplatMesh, hit.index, Math.abs(hit.point.z - 1.1) < 0.15]).toEqual([
      true,
      undefined,
      true,
    ])
    expect(await stage.picker.pickRect({ ...WHOLE, x: 95 })).toEqual([{ id: 'lime' }, { id: 'blue' }])
    expect(await stage.picker.pickRect({ ...WHOLE, width: 120 }, { includeHidden: true, match: 'inside' })).toEqual([
      { id: 'red' },
    ])
    expect((await stage.picker.pickRay(new Ray(new Vector3(-2, 0, 4), new Vector3(0, 0, -1)), { far: 2000 }))?.id).toBe(
      'red',
    )
    for (let round = 0; round < 3; round++) {
      await new Promise((resolve) => setTimeout(resolve, 30))
      expect(changedPixels(frame, stage.draw())).toEqual([])
    }
    await expectRestyled(stage, slot, frame)
    expect(logs).toEqual([])
  })
})

describe('uikit', () => {
  /** uikit allows only its own components inside one, so a child is registered and not wrapped. */
  function Registered({ as: Component, id, ...props }) {
    const store = usePickingStoreApi()
    const ref = useRef(null)
    useEffect(() => registerPickable(store, ref.current, { id }), [store, id])
    return <Component ref={ref} {...props} />
  }

  it('gives each panel and text to its own Pickable, in the order in which uikit draws them', async () => {
    const slot = createSlot()
    const stage = await mount(
      <>
        {slot.element}
        <Pickable id="blue">
          <Container
            pixelSize={0.05}
            width={180}
            height={120}
            padding={10}
            gap={10}
            backgroundColor="blue"
            alignItems="center"
          >
            <Registered as={Container} id="red" width={50} height={60} backgroundColor="red" zIndex={2} />
            <Registered as={Text} id="lime" fontSize={70} fontWeight="bold" color="lime">
              HI
            </Registered>
          </Container>
        </Pickable>
        <Outline color="white" width={3} hidden="show" />
      </>,
      { canvas: FLAT_VIEW },
    )
    const frame = await shownWith(stage, ['red', 'lime', 'blue'])
    await stage.click(40, 80)
    expect(stage.ids()).toEqual(['red'])
    // The panel's rim is blended with the blue behind it.
    const inside = (x, y) => frame.at(x, y)[0] > 25
    expect(outlineFaults({ before: frame, after: stage.draw(), inside, width: 3, color: WHITE })).toEqual([])
    expectPicksAsShown(stage, frame, 16)
    expect((await stage.picker.pickAll(40, 80)).map(({ id, path }) => [id, path.length])).toEqual([
      ['red', 2],
      ['blue', 1],
    ])
    expect((await stage.picker.pickRect({ ...WHOLE, x: 75 })).map(({ id }) => id)).toEqual(['blue', 'lime'])
    stage.store.getState().clearSelection()
    await expectRestyled(stage, slot, frame)
  })
})
