import { OrbitControls } from '@react-three/drei'
import { createRef, useState } from 'react'
import { Pickable, PickThrough, usePickingStoreApi } from 'react-three-pickable'
import { beforeEach, expect, it, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { Card, instancedCards, Tile } from '../../testing/shapes.tsx'
import { FLAT_VIEW, frames, mount, nextFrame } from '../../testing/stage.tsx'

const canvas = { ...FLAT_VIEW, frameloop: 'demand' }
const layer = { hover: true }
const moveTo = (stage, x, y, steps) => commands.mouse([['move', ...stage.client(x, y), steps]])
const hovered = (stage) => expect.poll(() => stage.store.getState().hovered)

beforeEach(() => commands.mouse([['move', 600, 600]]))

it('is off by default', async () => {
  const stage = await mount(<Tile id="tile" />, { canvas })
  const reads = vi.spyOn(stage.three().gl.getContext(), 'readPixels')
  await moveTo(stage, 100, 80, 4)
  await frames(4)
  expect([stage.store.getState().hovered, reads.mock.calls.length]).toEqual([null, 0])
})

it('enters and leaves nested Pickables, and sets the cursor', async () => {
  const heard = []
  const hear = (name) => ({
    onHoverStart: ({ id }) => heard.push(`+${name} on ${id}`),
    onHoverEnd: () => heard.push(`-${name}`),
  })
  const stage = await mount(
    <Tile id="outer" {...hear('outer')}>
      <Tile id="inner" position-x={2} cursor="grab" {...hear('inner')} />
    </Tile>,
    { canvas, layer },
  )
  const cursor = () => getComputedStyle(stage.canvas).cursor
  await moveTo(stage, 100, 80)
  await hovered(stage).toEqual({ id: 'outer' })
  expect(cursor()).toBe('pointer')
  await moveTo(stage, 140, 80)
  await hovered(stage).toEqual({ id: 'inner' })
  expect(cursor()).toBe('grab')
  await moveTo(stage, 400, 80)
  await hovered(stage).toBeNull()
  expect([cursor(), heard]).toEqual(['auto', ['+outer on outer', '+inner on inner', '-inner', '-outer']])
})

it('tells touching instances apart', async () => {
  const stage = await mount(
    <Pickable id="cards" indexed>
      <primitive
        object={instancedCards([
          [-1, 0, 0],
          [1, 0, 0],
        ])}
      />
    </Pickable>,
    { canvas, layer },
  )
  await moveTo(stage, 99, 80)
  await hovered(stage).toEqual({ id: 'cards', index: 0 })
  await moveTo(stage, 100, 80)
  await hovered(stage).toEqual({ id: 'cards', index: 1 })
})

it('notices an object that moves under a still pointer, and then rests', async () => {
  const tile = createRef()
  const stage = await mount(<Tile id="tile" ref={tile} position-x={3} />, { canvas, layer })
  await moveTo(stage, 100, 80)
  await frames(4)
  for (const [x, expected] of [
    [0, { id: 'tile' }],
    [-3, null],
  ]) {
    tile.current.position.x = x
    stage.three().invalidate()
    await hovered(stage).toEqual(expected)
  }
  await frames(4)
  const reads = vi.spyOn(stage.three().gl.getContext(), 'readPixels')
  await frames(8)
  expect(reads).not.toHaveBeenCalled()
})

it('picks at most once a frame, and never waits for the GPU', async () => {
  const stage = await mount(<Tile id="tile" size={[9, 7]} />, { canvas: { ...canvas, frameloop: 'always' }, layer })
  const reads = vi.spyOn(stage.three().gl.getContext(), 'readPixels')
  const sweep = { done: false }
  void moveTo(stage, 20, 20)
    .then(() => moveTo(stage, 180, 140, 40))
    .then(() => (sweep.done = true))
  const perFrame = []
  for (let seen = 0; !sweep.done; seen = reads.mock.calls.length) {
    await nextFrame()
    perFrame.push(reads.mock.calls.length - seen)
  }
  expect(Math.max(...perFrame)).toBe(1)
  expect(reads.mock.calls.every((args) => args.at(-1) === 0)).toBe(true)
})

it('lets a demand canvas rest when a handler puts a marker at the point', async () => {
  const points = []
  function Marked() {
    const [point, setPoint] = useState(null)
    const onHoverMove = (hit) => {
      points.push(hit.point)
      setPoint(hit.point)
    }
    return (
      <>
        <Tile id="tile" size={[6, 6]} data={{ inline: true }} onHoverMove={onHoverMove} />
        <PickThrough>{point && <Card position={point} size={[0.5, 0.5]} />}</PickThrough>
        <OrbitControls target={[0.1, 0.2, 0.3]} />
      </>
    )
  }
  const stage = await mount(<Marked />, { canvas: { frameloop: 'demand', camera: { position: [3, 4, 7] } }, layer })
  await frames(4)
  await moveTo(stage, 103, 77)
  await hovered(stage).toEqual({ id: 'tile' })
  await frames(10)
  const draws = vi.spyOn(stage.three().gl, 'render')
  await frames(10)
  expect([points.length, draws.mock.calls.length]).toEqual([1, 0])
})

it.each([
  [{ id: 'cards', index: 1 }, undefined],
  [{ id: 'cards', index: 0 }, undefined],
  [{ id: 'cards', index: 0 }, document.body],
])('hands over to a row that hovers %o, with the event source %s', async (rows, eventSource) => {
  function Row() {
    const { setHovered } = usePickingStoreApi().getState()
    const style = { position: 'absolute', left: 0, top: 0, width: 200, height: 30 }
    return (
      <button style={style} onPointerEnter={() => setHovered(rows)} onPointerLeave={() => setHovered(null)}>
        Row
      </button>
    )
  }
  const stage = await mount(
    <Pickable id="cards" indexed>
      <primitive
        object={instancedCards([
          [0, 0, 0],
          [3, 0, 0],
        ])}
      />
    </Pickable>,
    { canvas: { ...canvas, eventSource }, layer, panel: <Row /> },
  )
  for (let visit = 0; visit < 2; visit++) {
    await moveTo(stage, 100, 80)
    await hovered(stage).toEqual({ id: 'cards', index: 0 })
    await moveTo(stage, 100, 10)
    await frames(4)
    expect(stage.store.getState().hovered).toEqual(rows)
  }
})

it('catches up with a mouse that moved while the context was lost', async () => {
  const stage = await mount(
    <>
      <Tile id="first" />
      <Tile id="second" position-x={3} />
    </>,
    { canvas, layer: { ...layer, onError() {} } },
  )
  await moveTo(stage, 100, 80)
  await hovered(stage).toEqual({ id: 'first' })
  stage.three().gl.forceContextLoss()
  await frames(2)
  await moveTo(stage, 160, 80)
  await hovered(stage).toBeNull()
  stage.three().gl.forceContextRestore()
  await expect.poll(() => stage.store.getState().hovered, { timeout: 30_000 }).toEqual({ id: 'second' })
})

it('reports nothing when the layer unmounts during its read', async () => {
  const onError = vi.fn()
  const stage = await mount(<Tile id="a" />, { canvas: FLAT_VIEW, layer: { hover: true, onError } })
  stage.draw()
  const gl = stage.three().gl.getContext()
  const waited = vi.spyOn(gl, 'clientWaitSync').mockReturnValue(gl.TIMEOUT_EXPIRED)
  await stage.hover(101, 81)
  await vi.waitUntil(() => waited.mock.calls.length > 0, { timeout: 20_000 })
  await stage.update(<Tile id="a" />, { layer: false })
  await frames(2)
  expect(onError).not.toHaveBeenCalled()
})
