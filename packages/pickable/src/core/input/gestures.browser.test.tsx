import { OrbitControls } from '@react-three/drei'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { Tile } from '../../testing/shapes.tsx'
import { FLAT_VIEW, frames, mount } from '../../testing/stage.tsx'

const canvas = FLAT_VIEW
const row = (props) =>
  ['left', 'middle', 'right'].map((id, at) => <Tile key={id} id={id} position-x={at * 3 - 3} {...props} />)
const stack = [2, 1, 0].map((z) => <Tile key={z} id={`z${z}`} position-z={z} />)
const orbit = <OrbitControls enableDamping={false} />
const band = () => document.querySelector('.pickable-band polygon')

describe('dragSelect', () => {
  it('draws a marquee, takes the modifiers of clicks, and holds the camera still', async () => {
    const stage = await mount(
      <>
        {row()}
        {orbit}
      </>,
      { canvas, layer: { dragSelect: 'rect' } },
    )
    const start = stage.three().camera.position.clone()
    await commands.mouse([['move', ...stage.client(10, 10)], ['down'], ['move', ...stage.client(90, 70), 4]])
    expect(band().getBBox()).toMatchObject({ x: 10, y: 10, width: 80, height: 60 })
    await commands.mouse([['up']])
    await stage.settle()
    expect([stage.ids(), band()]).toEqual([['left', 'middle'], null])
    await stage.drag(
      [
        [190, 150],
        [150, 90],
      ],
      'Shift',
    )
    expect(stage.ids()).toEqual(['left', 'middle', 'right'])
    await stage.drag(
      [
        [90, 10],
        [400, 300],
      ],
      'Control',
    )
    expect(stage.ids()).toEqual(['left'])
    await stage.click(160, 80)
    expect(stage.ids()).toEqual(['right'])
    await stage.drag([
      [10, 10],
      [50, 30],
    ])
    expect(stage.ids()).toEqual([])
    expect(stage.three().camera.position.distanceTo(start)).toBeLessThan(1e-6)
  })

  it('draws a lasso while its key is held, and leaves plain drags to the camera', async () => {
    const stage = await mount(
      <>
        {row()}
        {orbit}
      </>,
      { canvas, layer: { dragSelect: 'lasso', dragSelectKey: 'alt' } },
    )
    await stage.drag(
      [
        [30, 90],
        [30, 20],
        [170, 20],
        [170, 90],
        [150, 90],
        [150, 40],
        [50, 40],
        [50, 90],
      ],
      'Alt',
    )
    expect([stage.ids(), stage.three().camera.position.x]).toEqual([['left', 'right'], expect.closeTo(0)])
    await stage.drag([
      [100, 20],
      [120, 20],
    ])
    expect(stage.ids()).toEqual(['left', 'right'])
    expect(stage.three().camera.position.x).toBeLessThan(-1)
  })

  it('is cancelled by Escape, which then keeps the selection', async () => {
    const stage = await mount(row(), {
      canvas,
      layer: { dragSelect: 'rect' },
      initial: { selection: [{ id: 'right' }] },
    })
    await commands.mouse([
      ['move', ...stage.client(10, 10)],
      ['down'],
      ['move', ...stage.client(90, 70), 2],
      ['press', 'Escape'],
      ['move', 99, 99],
      ['up'],
    ])
    await stage.settle()
    expect([stage.ids(), band()]).toEqual([['right'], null])
  })

  it('works with a finger, and can take what is hidden', async () => {
    const stage = await mount(stack, { canvas, layer: { dragSelect: 'rect', dragSelectHidden: true } })
    await commands.touch([
      ['start', [stage.client(40, 20)]],
      ['move', [stage.client(70, 50)]],
      ['move', [stage.client(100, 90)]],
      ['end'],
    ])
    await stage.settle()
    expect(stage.ids()).toEqual(['z2', 'z1', 'z0'])
  })
})

it('gives a finger more reach than a pen, and takes no pinch for a tap', async () => {
  const stage = await mount(
    <>
      <Tile id="tile" />
      {orbit}
    </>,
    { canvas },
  )
  const after = async (input) => {
    await input
    await stage.settle()
    return stage.ids()
  }
  const pen = (x) => commands.pen([['move', ...stage.client(x, 80)], ['down'], ['up']])
  expect(await after(commands.touch([['start', [stage.client(129, 80)]], ['end']]))).toEqual(['tile'])
  expect(await after(pen(129))).toEqual([])
  expect(
    await after(
      commands.touch([
        ['start', [stage.client(100, 80)]],
        ['start', [stage.client(100, 80), stage.client(20, 20)]],
        ['end'],
      ]),
    ),
  ).toEqual([])
  expect(await after(pen(122))).toEqual(['tile'])
})

it('reports a double click and a double tap with their hit', async () => {
  const onDoublePick = vi.fn()
  const stage = await mount(
    <>
      {row({ onDoublePick })}
      {orbit}
    </>,
    { canvas },
  )
  await commands.mouse([['dblclick', ...stage.client(40, 80)]])
  const tap = [['start', [stage.client(160, 80)]], ['end']]
  await commands.touch([...tap, ...tap])
  await frames(3)
  await stage.settle()
  expect(onDoublePick.mock.calls.map(([{ hit }]) => hit.id)).toEqual(['left', 'right'])
})

it('reports a right click but not a right drag, and keeps the browser menu only where nobody listens', async () => {
  const onContextPick = vi.fn()
  const stage = await mount(row({ onContextPick }), { canvas })
  const prevented = []
  stage.container.addEventListener('contextmenu', (event) => {
    prevented.push(event.defaultPrevented)
    event.preventDefault()
  })
  await commands.mouse([
    ['click', ...stage.client(160, 80), { button: 'right' }],
    ['click', ...stage.client(5, 5), { button: 'right' }],
    ['move', ...stage.client(90, 80)],
    ['down', 'right'],
    ['move', ...stage.client(110, 80), 3],
    ['up', 'right'],
  ])
  await stage.settle()
  expect([onContextPick.mock.calls.map(([{ hit }]) => hit.id), stage.ids()]).toEqual([['right'], []])
  expect(prevented).toEqual([true, false, true])
})

it('clears on Escape, but not from a text field or when told not to', async () => {
  const stage = await mount(row(), { canvas, panel: <input aria-label="name" /> })
  const afterEscape = async () => {
    await commands.mouse([['press', 'Escape']])
    await stage.settle()
    return stage.ids()
  }
  await stage.click(100, 80)
  stage.container.querySelector('input').focus()
  expect(await afterEscape()).toEqual(['middle'])
  await stage.click(40, 80)
  expect(await afterEscape()).toEqual([])
  await stage.update(row(), { layer: { clearOnEscape: false } })
  await stage.click(40, 80)
  expect(await afterEscape()).toEqual(['left'])
})

it.each([
  [undefined, ['Alt']],
  ['repeat', []],
])('steps through overlapping objects with cycle=%s', async (cycle, keys) => {
  const stage = await mount(stack, { canvas, layer: { cycle } })
  const seen = []
  for (let click = 0; click < 4; click++) {
    await stage.click(100, 80, ...keys)
    seen.push(...stage.ids())
  }
  expect(seen).toEqual(['z2', 'z1', 'z0', 'z2'])
})

it('keeps at most one thing selected when multiple is off', async () => {
  const stage = await mount(row(), { canvas, layer: { multiple: false, dragSelect: 'rect' } })
  await stage.click(40, 80)
  await stage.click(100, 80, 'Shift')
  await stage.drag([
    [5, 5],
    [190, 150],
  ])
  expect(stage.ids()).toEqual(['middle'])
  await stage.click(160, 80, 'Control')
  expect(stage.ids()).toEqual(['right'])
  await stage.click(160, 80, 'Control')
  expect(stage.ids()).toEqual([])
})

it('picks at the centre under pointer lock', async () => {
  const stage = await mount(row(), { canvas, layer: { hover: true } })
  onTestFinished(() => document.exitPointerLock())
  stage.canvas.addEventListener('click', () => stage.canvas.requestPointerLock(), { once: true })
  await stage.click(40, 80)
  await vi.waitUntil(() => document.pointerLockElement === stage.canvas)
  await commands.mouse([['down'], ['up']])
  await stage.settle()
  expect(stage.ids()).toEqual(['middle'])
  stage.three().camera.position.x = 3
  stage.draw()
  await expect.poll(() => stage.store.getState().hovered).toEqual({ id: 'right' })
})
