import { OrbitControls } from '@react-three/drei'
import { use, Suspense, useState } from 'react'
import { Outline, Pickable, PickingProvider, PickThrough } from 'react-three-pickable'
import { Mesh, MeshBasicMaterial, PlaneGeometry } from 'three'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { changedPixels } from '../testing/frame.ts'
import { Card, Tile } from '../testing/shapes.tsx'
import { FLAT_VIEW, frames, mount } from '../testing/stage.tsx'

const canvas = FLAT_VIEW
const [LEFT, MIDDLE, RIGHT, EMPTY] = [
  [40, 80],
  [100, 80],
  [160, 80],
  [100, 10],
]
const row = (
  <>
    <Tile id="left" position-x={-3} />
    <Tile id="middle" />
    <Tile id="right" position-x={3} />
  </>
)

/** Presses and releases within one task, so that the read is certain to be pending afterwards. */
function clickAtOnce(stage, [x, y], keys = {}) {
  const [clientX, clientY] = stage.client(x, y)
  const init = { clientX, clientY, bubbles: true, isPrimary: true, pointerId: 1, pointerType: 'mouse', ...keys }
  for (const type of ['pointerdown', 'pointerup']) stage.canvas.dispatchEvent(new PointerEvent(type, init))
}

describe.each([false, true])('with StrictMode %s', (strict) => {
  it('replaces, adds, toggles and clears', async () => {
    const stage = await mount(row, { canvas, strict })
    await stage.click(...LEFT)
    expect(stage.ids()).toEqual(['left'])
    await stage.click(...RIGHT)
    expect(stage.ids()).toEqual(['right'])
    await stage.click(...LEFT, 'Shift')
    expect(stage.ids()).toEqual(['right', 'left'])
    await stage.click(...RIGHT, 'Control')
    await stage.click(...MIDDLE, 'Meta')
    expect(stage.ids()).toEqual(['left', 'middle'])
    await stage.click(...EMPTY, 'Shift')
    expect(stage.ids()).toEqual(['left', 'middle'])
    await stage.click(...EMPTY)
    expect(stage.ids()).toEqual([])
  })

  it('repaints on demand after a click, and draws nothing while idle', async () => {
    const stage = await mount(
      <>
        {row}
        <Outline />
      </>,
      { canvas: { ...canvas, frameloop: 'demand' }, strict },
    )
    await frames(10)
    const before = stage.shown()
    await stage.click(...MIDDLE)
    await frames(5)
    expect(changedPixels(before, stage.shown()).length).toBeGreaterThan(300)
    const draws = vi.spyOn(stage.three().gl, 'renderBufferDirect')
    await frames(10)
    expect(draws).not.toHaveBeenCalled()
  })
})

it('cannot click through a floor that is not pickable, unless it is in a PickThrough', async () => {
  const floor = <Card size={[8, 8]} position-z={1} />
  const stage = await mount(
    <>
      {row}
      {floor}
    </>,
    { canvas },
  )
  await stage.click(...MIDDLE)
  expect(stage.ids()).toEqual([])
  await stage.update(
    <>
      {row}
      <PickThrough>{floor}</PickThrough>
    </>,
  )
  await stage.click(...MIDDLE)
  expect(stage.ids()).toEqual(['middle'])
})

it('does not take an orbit for a click, but forgives a wobble', async () => {
  const stage = await mount(
    <>
      {row}
      <OrbitControls enableDamping={false} />
    </>,
    { canvas },
  )
  await stage.drag([
    [90, 80],
    [130, 80],
    [90, 80],
  ])
  expect(stage.ids()).toEqual([])
  await stage.drag([
    [70, 80],
    [110, 80],
  ])
  expect(stage.three().camera.position.x).not.toBeCloseTo(0)
  expect(stage.ids()).toEqual([])
  stage.three().camera.position.set(0, 0, 50)
  await stage.drag([
    [100, 80],
    [102, 80],
  ])
  expect(stage.ids()).toEqual(['middle'])
})

it('ignores other buttons, and clicks on DOM that lies over the canvas', async () => {
  const stage = await mount(row, { canvas })
  await commands.mouse([['click', ...stage.client(...MIDDLE), { button: 'middle' }]])
  const label = stage.canvas.parentElement.appendChild(document.createElement('div'))
  label.style.cssText = 'position:absolute;left:0;top:0;width:70px;height:160px'
  await stage.click(...LEFT)
  expect(stage.ids()).toEqual([])
})

it('picks children that arrive later', async () => {
  const { promise, resolve } = Promise.withResolvers()
  const Late = () => use(promise)
  let group
  const stage = await mount(
    <Pickable id="late" ref={(object) => void (group = object ?? group)}>
      <Suspense>
        <Late />
      </Suspense>
    </Pickable>,
    { canvas },
  )
  await stage.click(...MIDDLE)
  expect(stage.ids()).toEqual([])
  resolve(<Card />)
  await vi.waitUntil(() => group.children.length === 1)
  await stage.click(...MIDDLE)
  expect(stage.ids()).toEqual(['late'])
  const added = new Mesh(new PlaneGeometry(2, 2), new MeshBasicMaterial())
  added.position.x = 3
  group.add(added)
  expect((await stage.picker.pick(...RIGHT)).object).toBe(added)
})

describe('nested Pickables', () => {
  const nest = (outer, inner) => (
    <Pickable id="outer" {...outer}>
      <Card position-x={-3} />
      <Tile id="inner" data={7} {...inner} />
    </Pickable>
  )

  it('select the innermost, and bubble outwards to the layer', async () => {
    const heard = []
    const hear = (name) => ({
      onPick: ({ hit, nativeEvent }) => heard.push([name, hit.path, hit.data, nativeEvent.type]),
    })
    const stage = await mount(nest(hear('outer'), hear('inner')), { canvas, layer: hear('layer') })
    await stage.click(...MIDDLE)
    expect(stage.ids()).toEqual(['inner'])
    expect(heard).toEqual(['inner', 'outer', 'layer'].map((name) => [name, ['outer', 'inner'], 7, 'pointerup']))
  })

  it('stop the bubbling and the selection separately', async () => {
    const onPick = vi.fn()
    const stage = await mount(nest({ onPick }, { onPick: (event) => event.stopPropagation() }), { canvas })
    await stage.click(...MIDDLE)
    expect([stage.ids(), onPick.mock.calls.length]).toEqual([['inner'], 0])
    await stage.update(nest({ onPick: (event) => event.preventDefault() }))
    await stage.click(...LEFT)
    expect(stage.ids()).toEqual(['inner'])
  })

  it('pass the selection outwards when not selectable, and do not inherit disabled', async () => {
    const stage = await mount(nest({}, { selectable: false }), { canvas })
    await stage.click(...MIDDLE)
    expect([stage.ids(), stage.picker.pickSync(...MIDDLE).id]).toEqual([['outer'], 'inner'])
    await stage.update(nest({ disabled: true }))
    expect(stage.picker.pickSync(...LEFT)).toBeNull()
    await stage.click(...MIDDLE)
    expect(stage.ids()).toEqual(['inner'])
  })

  it('hear when they are selected and deselected', async () => {
    const heard = []
    const hear = (name) => ({ onSelect: () => heard.push(`+${name}`), onDeselect: () => heard.push(`-${name}`) })
    const initial = { selection: [{ id: 'outer' }] }
    const stage = await mount(nest(hear('outer'), hear('inner')), { canvas, initial, strict: true })
    await stage.click(...MIDDLE)
    await stage.click(...MIDDLE)
    expect(heard).toEqual(['+outer', '-outer', '+inner'])
  })
})

describe('clicks that are still being read', () => {
  it('commit in order, each with its own modifiers and scene', async () => {
    const stage = await mount(row, { canvas })
    clickAtOnce(stage, LEFT)
    clickAtOnce(stage, MIDDLE, { shiftKey: true })
    stage.three().camera.position.x = 3
    clickAtOnce(stage, MIDDLE, { shiftKey: true })
    clickAtOnce(stage, LEFT, { ctrlKey: true })
    await stage.settle()
    expect(stage.ids()).toEqual(['left', 'right'])
  })

  it('all reach a controlled selection', async () => {
    function Provider({ children }) {
      const [selection, setSelection] = useState([])
      return (
        <PickingProvider selection={selection} onSelectionChange={setSelection}>
          {children}
        </PickingProvider>
      )
    }
    const stage = await mount(row, { canvas, Provider })
    for (const point of [LEFT, MIDDLE, RIGHT]) clickAtOnce(stage, point, { shiftKey: true })
    await stage.settle()
    expect(stage.ids()).toEqual(['left', 'middle', 'right'])
  })

  it('give way to a selection set by code, but still tell their handlers', async () => {
    const onPick = vi.fn()
    const stage = await mount(row, { canvas, layer: { onPick } })
    clickAtOnce(stage, LEFT)
    stage.store.getState().select('right')
    await stage.settle()
    expect([stage.ids(), onPick.mock.calls.length]).toEqual([['right'], 1])
  })

  it('never name a Pickable that has since taken over the id', async () => {
    const stage = await mount(<Tile key="old" id="part" data="old" />, { canvas })
    const gl = stage.three().gl.getContext()
    const slowGpu = vi.spyOn(gl, 'clientWaitSync').mockReturnValue(gl.TIMEOUT_EXPIRED)
    onTestFinished(() => slowGpu.mockRestore())
    const hit = stage.picker.pick(...MIDDLE)
    clickAtOnce(stage, MIDDLE)
    await stage.update(<Tile key="new" id="part" data="new" position-x={3} />)
    // Firefox warns about a fence that is polled for long without this flag.
    await expect.poll(() => slowGpu.mock.lastCall?.[1]).toBe(gl.SYNC_FLUSH_COMMANDS_BIT)
    slowGpu.mockRestore()
    await stage.settle()
    expect([(await hit).data, stage.ids()]).toEqual(['old', []])
  })
})
