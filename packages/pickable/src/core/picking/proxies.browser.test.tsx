import { createRef } from 'react'
import { IdBufferView, Outline, Pickable, PickBounds } from 'react-three-pickable'
import { CircleGeometry, Mesh, MeshBasicMaterial } from 'three'
import { expect, it } from 'vitest'
import { commands } from 'vitest/browser'
import { changedPixels, pixelsWhere } from '../../testing/frame.ts'
import { Card, instancedCards, Tile } from '../../testing/shapes.tsx'
import { FLAT_VIEW, mount } from '../../testing/stage.tsx'

const canvas = FLAT_VIEW
const dot = (x, y, props) => <Card size={[1, 1]} position={[x, y, 0]} {...props} />
const idsAt = (stage, ...points) => points.map(([x, y]) => stage.picker.pickSync(...stage.project(x, y, 0))?.id ?? null)

it('picks by the box round the contents, in the frame of the Pickable', async () => {
  const stage = await mount(
    <Pickable id="bar" proxy="bounds" rotation-z={Math.PI / 4} scale={[1.5, 1, 1]}>
      {dot(-2, 0)}
      {dot(2, 0)}
    </Pickable>,
    { canvas },
  )
  expect(idsAt(stage, [0, 0], [1, 1], [1, -1], [2.5, 2.5], [2.8, 2.8])).toEqual(['bar', 'bar', null, 'bar', null])
  expect(stage.picker.pickSync(100, 80).object.geometry.type).toBe('PlaneGeometry')
})

it('follows contents as they arrive, move, hide and go', async () => {
  const moving = createRef()
  const scene = (children, proxy = 'bounds') => (
    <Pickable id="box" proxy={proxy}>
      {children}
    </Pickable>
  )
  const stage = await mount(scene(null), { canvas })
  expect(idsAt(stage, [0, 0])).toEqual([null])
  await stage.update(
    scene(
      <>
        {dot(-3, -2)}
        {dot(1, 1, { ref: moving })}
      </>,
    ),
  )
  expect(idsAt(stage, [0, -2], [3, -2])).toEqual(['box', null])
  moving.current.position.x = 4
  expect(idsAt(stage, [3, -2])).toEqual(['box'])
  moving.current.visible = false
  expect(idsAt(stage, [0, -2], [-3, -2])).toEqual([null, 'box'])
  const cards = (
    <primitive
      object={instancedCards([
        [-3, 0, 0],
        [3, 2, 0],
      ])}
    />
  )
  await stage.update(scene(cards))
  expect(idsAt(stage, [0, 0], [0, -2])).toEqual(['box', null])
  await stage.update(scene(cards, null))
  expect(idsAt(stage, [0, 0], [-3, 0])).toEqual([null, 'box'])
})

it('keeps nested Pickables out of the box, and is hidden by what is in front', async () => {
  const stage = await mount(
    <>
      <Pickable id="outer" proxy="bounds">
        {dot(-3, 0)}
        {dot(0, 0)}
        <Tile id="inner" position-x={3} />
      </Pickable>
      <Card size={[0.5, 2]} position={[-1, 0, 1]} />
    </>,
    { canvas },
  )
  expect(idsAt(stage, [-2, 0], [-1, 0], [1.2, 0], [3, 0])).toEqual(['outer', null, null, 'inner'])
})

it('picks by an Object3D without touching it, and outlines the real shape', async () => {
  const proxy = new Mesh(new CircleGeometry(2, 32), new MeshBasicMaterial({ visible: false }))
  proxy.position.x = 1
  const untouched = JSON.stringify(proxy)
  const scene = (shape) => (
    <>
      <Pickable id="small" proxy={shape} position-y={1}>
        {dot(-3, 0)}
      </Pickable>
      <Outline />
    </>
  )
  const stage = await mount(scene(proxy), { canvas, initial: { selection: [{ id: 'small' }] } })
  expect(idsAt(stage, [2.8, 1], [2.8, 2.8], [-3, 1])).toEqual(['small', null, null])
  expect(stage.picker.pickSync(120, 60).object).toBe(proxy)
  expect([proxy.parent, JSON.stringify(proxy)]).toEqual([null, untouched])
  const withProxy = stage.draw()
  await stage.update(scene(null))
  expect(changedPixels(withProxy, stage.draw())).toEqual([])
})

it('draws the boxes of all proxies, or of the selection', async () => {
  const scene = (of) => (
    <>
      <Pickable id="left" proxy="bounds">
        {dot(-4, -2)}
        {dot(-2, 2)}
      </Pickable>
      <Pickable id="right" proxy="bounds">
        {dot(4, -2)}
        {dot(2, 2)}
      </Pickable>
      <PickBounds of={of} color="blue" />
    </>
  )
  const stage = await mount(scene('all'), { canvas })
  const span = () => {
    const frame = stage.draw()
    const columns = pixelsWhere(frame, (x, y) => frame.at(x, y)[2] === 255).map(([x]) => x)
    return [Math.min(...columns), Math.max(...columns)].map((x) => Math.round(x / 10) * 10)
  }
  expect(span()).toEqual([10, 190])
  await stage.update(scene('selection'))
  await stage.click(160, 80)
  expect([stage.ids(), span()]).toEqual([['right'], [130, 190]])
})

it('shows the ID buffer, with a readout under the pointer', async () => {
  const scene = (show) => (
    <>
      <Tile id="<b>near</b>" position={[-3, 0, 10]} />
      <Pickable id="cards">
        <primitive
          object={instancedCards([
            [0, 0, 0],
            [2, 0, 0],
          ])}
        />
      </Pickable>
      <Card position={[0, 3, 0]} rotation-y={Math.PI / 4} />
      <IdBufferView show={show} />
    </>
  )
  const stage = await mount(scene('id'), { canvas })
  const colors = (frame) =>
    [
      [40, 80],
      [100, 80],
      [140, 80],
      [100, 20],
      [5, 5],
    ].map(([x, y]) => frame.at(x, y))
  expect(new Set(colors(stage.draw()).map(String)).size).toBe(5)
  await stage.update(scene('depth'))
  const [near, middle, same, , nothing] = colors(stage.draw()).map(([grey]) => grey)
  expect([near > middle, middle === same, middle > nothing]).toEqual([true, true, true])
  await stage.update(scene('normal'))
  expect(colors(stage.draw())[3]).toEqual([218, expect.closeTo(127.5, -0.1), 218, 255])
  await commands.mouse([['move', ...stage.client(40, 80)]])
  await expect
    .poll(() => document.querySelector('.pickable-readout').textContent)
    .toMatch(/pixel +40, 80\nrgba +1, 0, 0, 0\nid +1 \(<b>near<\/b>\)/)
})
