import { OrbitControls } from '@react-three/drei'
import { Joint, JointDragging } from 'react-three-pickable'
import { VoxelGrid, Voxels } from 'react-three-pickable/voxels'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { Card, Tile } from '../../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, frames, mount } from '../../testing/stage.tsx'

const canvas = FLAT_VIEW
const row = (props) =>
  ['left', 'middle', 'right'].map((id, at) => <Tile key={id} id={id} position-x={at * 3 - 3} {...props} />)

/** A real finger through the points, left down. */
const touch = (stage, first, ...rest) =>
  commands.touch([['start', [stage.client(...first)]], ...rest.map((point) => ['move', [stage.client(...point)]])])

async function lift(stage) {
  await commands.touch([['end']])
  await frames(2)
  await stage.settle()
}

function remove(owner, ...names) {
  for (const name of names) {
    const descriptor = Object.getOwnPropertyDescriptor(owner, name)
    delete owner[name]
    if (descriptor) onTestFinished(() => void Object.defineProperty(owner, name, descriptor))
  }
}

it('taps, hovers and draws a marquee with no pointer lock, no full screen and no selectors for them', async () => {
  remove(Document.prototype, 'pointerLockElement', 'exitPointerLock', 'fullscreenElement', 'webkitFullscreenElement')
  remove(Element.prototype, 'requestPointerLock', 'requestFullscreen')
  for (const name of ['closest', 'matches']) {
    const real = Element.prototype[name]
    const spy = vi.spyOn(Element.prototype, name).mockImplementation(function (selector) {
      if (/:(modal|fullscreen|popover-open)/.test(selector)) throw new SyntaxError(selector)
      return real.call(this, selector)
    })
    onTestFinished(() => spy.mockRestore())
  }
  const logs = captureLogs()
  const stage = await mount(row(), { canvas, layer: { hover: true, dragSelect: 'rect' } })
  await touch(stage, [160, 80])
  await lift(stage)
  expect(stage.ids()).toEqual(['right'])
  await touch(stage, [10, 10], [50, 50], [90, 70])
  await lift(stage)
  await commands.mouse([['move', ...stage.client(41, 80)]])
  await expect.poll(() => stage.store.getState().hovered).toEqual({ id: 'left' })
  expect([document.pointerLockElement, stage.ids(), logs]).toEqual([undefined, ['left', 'middle'], []])
})

it('shows the band over a modal dialog', async () => {
  const stage = await mount(row(), { canvas, layer: { dragSelect: 'rect' } })
  const dialog = document.body.appendChild(document.createElement('dialog'))
  onTestFinished(() => dialog.remove())
  dialog.append(stage.container)
  dialog.showModal()
  await touch(stage, [10, 10], [90, 70])
  await expect.poll(() => dialog.querySelector('.pickable-band')).not.toBeNull()
  await lift(stage)
})

it('takes a pen that rolls for a click', async () => {
  const stage = await mount(row(), { canvas, layer: { dragSelect: 'rect' } })
  await commands.pen([['move', ...stage.client(118, 80)], ['down'], ['move', ...stage.client(126, 80)], ['up']])
  await stage.settle()
  expect(stage.ids()).toEqual(['middle'])
})

it('takes a finger that rolls for a tap, under orbit controls', async () => {
  const stage = await mount(
    <>
      {row()}
      <OrbitControls />
    </>,
    { canvas },
  )
  await touch(stage, [100, 80], [103, 80], [107, 82])
  await lift(stage)
  expect(stage.ids()).toEqual(['middle'])
})

it.each([
  ['finger', (stage) => touch(stage, [110, 70]), lift],
  ['pen', (stage) => commands.pen([['move', ...stage.client(110, 70)], ['down']]), () => commands.pen([['up']])],
])('runs the secondary voxel tool once for a long press of a %s, and not the first', async (_, press, release) => {
  const grid = new VoxelGrid()
  grid.fill([-2, -2, -2], [1, 1, -1], 1)
  const edits = []
  const stage = await mount(
    <Voxels grid={grid} tool="add" secondaryTool="remove" onEdit={(step) => edits.push(...step)} />,
    { canvas },
  )
  await press(stage)
  await vi.waitUntil(() => edits.length > 0, { timeout: 30_000 })
  await release(stage)
  await stage.settle()
  expect(edits).toEqual([{ cell: [0, 0, -1], before: 1, after: 0 }])
})

it('takes Ctrl+click with a contextmenu, as macOS sends it, for a context pick', async () => {
  const onContextPick = vi.fn()
  const stage = await mount(
    <>
      <Tile id="handled" onContextPick={onContextPick} />
      <Tile id="plain" position-x={3} />
    </>,
    { canvas },
  )
  const menus = []
  for (const x of [100, 160]) {
    const [clientX, clientY] = stage.client(x, 80)
    await commands.mouse([['keydown', 'Control'], ['move', clientX, clientY], ['down']])
    const init = { clientX, clientY, ctrlKey: true, bubbles: true, cancelable: true }
    menus.push(stage.canvas.dispatchEvent(new MouseEvent('contextmenu', init)))
    await commands.mouse([['up'], ['keyup', 'Control']])
  }
  await stage.settle()
  expect([menus, onContextPick.mock.calls.length, stage.ids()]).toEqual([[false, true], 1, []])
})

describe.each([false, true])('a finger on a page that scrolls, with orbit controls: %s', (orbit) => {
  async function onLongPage(scene, layer) {
    const stage = await mount(
      <>
        {scene}
        {orbit && <OrbitControls enableDamping={false} />}
      </>,
      { canvas, layer, panel: <div style={{ height: 3000 }} /> },
    )
    onTestFinished(() => window.scrollTo(0, 0))
    await frames(2)
    const start = stage.three().camera.position.clone()
    const moved = () => ({ camera: stage.three().camera.position.distanceTo(start) > 1e-6, page: window.scrollY > 0 })
    return Object.assign(stage, { moved })
  }
  const STILL = { camera: false, page: false }
  const lever = (
    <>
      <Joint id="joint">
        <Card position-x={2.5} />
      </Joint>
      <JointDragging />
    </>
  )

  it.each([
    [
      'rect',
      [
        [120, 150],
        [120, 120],
        [110, 90],
        [10, 20],
      ],
      ['left', 'middle'],
    ],
    [
      'lasso',
      [
        [10, 150],
        [10, 110],
        [10, 20],
        [70, 20],
        [70, 150],
      ],
      ['left'],
    ],
  ])('draws a %s', async (dragSelect, points, ids) => {
    const stage = await onLongPage(row(), { dragSelect })
    await touch(stage, ...points)
    await lift(stage)
    expect([stage.ids(), stage.moved()]).toEqual([ids, STILL])
  })

  it('turns a joint', async () => {
    const stage = await onLongPage(lever)
    await touch(stage, [150, 80], [150, 60], [140, 40], [100, 30])
    await lift(stage)
    expect([stage.store.getState().pose.joint, stage.moved()]).toEqual([expect.closeTo(Math.PI / 2, 1), STILL])
  })

  it('drops a marquee for a pinch', async () => {
    const stage = await onLongPage(row(), { dragSelect: 'rect' })
    await touch(stage, [10, 150], [50, 100], [90, 60])
    await commands.touch([['start', [stage.client(90, 60), stage.client(150, 60)]]])
    await lift(stage)
    expect([stage.ids(), document.querySelector('.pickable-band')]).toEqual([[], null])
  })

  it('is left to the camera or the page beside a joint, and selects nothing', async () => {
    const stage = await onLongPage(
      <>
        {lever}
        <Tile id="tile" position={[-3, -3, 0]} />
      </>,
    )
    await touch(stage, [40, 140], [40, 110], [40, 70], [40, 30])
    await expect.poll(stage.moved).toEqual({ camera: orbit, page: !orbit })
    await commands.touch([['cancel']])
    await stage.settle()
    expect(stage.ids()).toEqual([])
  })
})
