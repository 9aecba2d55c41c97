import { useThree } from '@react-three/fiber'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { Tile } from '../testing/shapes.tsx'
import { FLAT_VIEW, frames, mount, UNIT } from '../testing/stage.tsx'

const layer = { radius: 0 }
const COLORS = { red: '255,0,0,255', lime: '0,255,0,255', blue: '0,0,255,255', white: '255,255,255,255' }

/** Four tiles that fill the view and meet at its centre. */
function Quarters() {
  const { width, height } = useThree((state) => state.size)
  return Object.keys(COLORS).map((color, at) => (
    <Tile
      key={color}
      id={color}
      color={color}
      size={[width / UNIT, height / UNIT]}
      position={[((at % 2 ? 1 : -1) * width) / UNIT / 2, ((at < 2 ? 1 : -1) * height) / UNIT / 2, 0]}
    />
  ))
}

async function clickRound(stage, [x, y], away) {
  const picked = []
  for (const [across, down] of [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ]) {
    await stage.click(x + across * away, y + down * away)
    picked.push(...stage.ids())
  }
  return picked
}

describe.each([0.8, 1, 1.5, 2])('at pixel ratio %s', (dpr) => {
  it('clicks land on the right side of an edge, also after the ratio changes', async () => {
    const stage = await mount(<Quarters />, { canvas: { ...FLAT_VIEW, dpr }, layer })
    expect(await clickRound(stage, [100, 80], 1)).toEqual(Object.keys(COLORS))
    await stage.update(<Quarters />, { canvas: { ...FLAT_VIEW, dpr: 2.8 - dpr } })
    expect(stage.canvas.width).toBe(Math.floor(200 * (2.8 - dpr)))
    expect(await clickRound(stage, [100, 80], 1)).toEqual(Object.keys(COLORS))
  })

  it('every device pixel across an odd-sized canvas names what it shows', async () => {
    const stage = await mount(<Quarters />, { canvas: { ...FLAT_VIEW, dpr }, width: 67, height: 45 })
    const frame = stage.draw()
    const along = (length, point) => Array.from({ length }, (_, at) => point(at))
    const pixels = [...along(frame.width, (x) => [x, 0]), ...along(frame.height, (y) => [frame.width - 1, y])]
    for (const [x, y] of pixels) {
      const hit = stage.picker.pickSync(((x + 0.5) / frame.width) * 67, ((y + 0.5) / frame.height) * 45)
      expect(COLORS[hit.id], `at ${x}, ${y}`).toBe(String(frame.at(x, y)))
    }
  })
})

it('tells the first and last row and column from their neighbours, and misses outside', async () => {
  const stage = await mount(
    <>
      <Tile id="rim" size={[20, 20]} />
      <Tile id="inside" size={[198 / UNIT, 158 / UNIT]} position-z={1} />
    </>,
    { canvas: FLAT_VIEW, layer, style: 'margin:30px' },
  )
  const rim = [
    [0, 80],
    [199, 80],
    [100, 0],
    [100, 159],
    [0, 0],
    [199, 159],
  ]
  const inside = [
    [1, 80],
    [198, 80],
    [100, 1],
    [100, 158],
    [1, 1],
    [198, 158],
  ]
  for (const at of rim.keys()) {
    await stage.click(...rim[at])
    expect(stage.ids(), String(rim[at])).toEqual(['rim'])
    await stage.click(...inside[at])
    expect(stage.ids(), String(inside[at])).toEqual(['inside'])
  }
  for (const outside of [
    [-0.01, 80],
    [200, 80],
    [100, -1],
    [100, 160],
    [1e9, -1e9],
  ]) {
    expect(await stage.picker.pick(...outside, { radius: 5 })).toBeNull()
  }
  await stage.click(205, 80)
  expect(stage.ids()).toEqual(['inside'])
})

it('follows a resized canvas', async () => {
  const stage = await mount(<Quarters />, { canvas: FLAT_VIEW, layer })
  await stage.click(10, 10)
  Object.assign(stage.container.style, { width: '320px', height: '90px' })
  await vi.waitUntil(() => stage.canvas.width === 320)
  await frames(2)
  expect(await clickRound(stage, [160, 45], 1)).toEqual(Object.keys(COLORS))
})

it('follows a canvas that is scaled by CSS in a scrolled page', async () => {
  const stage = await mount(<Quarters />, {
    canvas: { ...FLAT_VIEW, resize: { offsetSize: true } },
    layer,
    style: 'margin:900px 1500px',
  })
  stage.container.style.transform = 'scale(1.5, 0.5)'
  onTestFinished(() => window.scrollTo(0, 0))
  window.scrollTo(700, 700)
  await frames(2)
  expect([window.scrollX > 0, window.scrollY > 0]).toEqual([true, true])
  expect(await clickRound(stage, [150, 40], 2)).toEqual(Object.keys(COLORS))
})

it('follows a change of the screen that the window is on', async () => {
  onTestFinished(() => commands.setDeviceScale(1))
  const stage = await mount(<Quarters />, { canvas: { ...FLAT_VIEW, dpr: [1, 2] }, layer })
  await commands.setDeviceScale(2)
  await stage.update(<Quarters />)
  expect(stage.canvas.width).toBe(400)
  expect(await clickRound(stage, [100, 80], 1)).toEqual(Object.keys(COLORS))
})
