// @vitest-environment jsdom
import { create } from '@react-three/test-renderer'
import { act, useState } from 'react'
import { createRoot } from 'react-dom/client'
import {
  anchorOf,
  createPickingStore,
  IdScope,
  Outline,
  Pickable,
  PickingLayer,
  PickingProvider,
  registerPickable,
  useSelection,
} from 'react-three-pickable'
import { createTestPointer } from 'react-three-pickable/testing'
import { Group, Plane, Vector3 } from 'three'
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { instancedCards, Tile } from '../testing/shapes.tsx'

vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true)

beforeEach(() => {
  const logged = vi.spyOn(console, 'error')
  return () => {
    const { calls } = logged.mock
    logged.mockRestore()
    expect(calls).toEqual([])
  }
})

async function render(scene, { Provider = PickingProvider, ...options } = {}) {
  const store = createPickingStore()
  const renderer = await create(<Provider store={store}>{scene}</Provider>)
  onTestFinished(() => renderer.unmount())
  const ids = () => store.getState().selection.map(({ id }) => id)
  return { store, renderer, ids, pointer: createTestPointer(store, options) }
}

/** Props that write each of these events to the log. */
function logging(log, who, ...names) {
  return Object.fromEntries(names.map((name) => [name, () => void log.push(`${who} ${name}`)]))
}

const DRAG = ['onDragStart', 'onDrag', 'onDragEnd']

describe('a click', () => {
  it('gives a hit that can be anchored', async () => {
    const onPick = vi.fn()
    const { pointer } = await render(
      <>
        <PickingLayer onPick={({ hit }) => onPick(anchorOf(hit))} />
        <Tile id="door" position-x={4} />
      </>,
    )
    await pointer.click({ id: 'door', point: [5, 1, 0] })
    expect(onPick).toHaveBeenCalledWith({ id: 'door', object: 0, point: [1, 1, 0] })
  })

  it('bubbles to the layer, and selects the innermost Pickable that can be selected', async () => {
    const log = []
    const { pointer, ids } = await render(
      <>
        <PickingLayer {...logging(log, 'layer', 'onPick')} />
        <Outline />
        <Pickable id="car" {...logging(log, 'car', 'onPickDown', 'onPick', 'onSelect')}>
          <Tile id="door" selectable={false} {...logging(log, 'door', 'onPickDown', 'onPick')} />
        </Pickable>
      </>,
    )
    await pointer.click('door')
    expect(log.join()).toBe('door onPickDown,car onPickDown,door onPick,car onPick,layer onPick,car onSelect')
    expect(ids()).toEqual(['car'])
  })

  it('adds, toggles and clears, and takes a disabled Pickable for a miss', async () => {
    const onPick = vi.fn()
    const { pointer, ids } = await render(
      <>
        <Tile id="a" />
        <Tile id="b" locked />
        <Tile id="off" disabled onPick={onPick} />
      </>,
    )
    const steps = [['a'], ['b', { shiftKey: true }], ['a', { ctrlKey: true }], [null], ['a'], ['off']]
    const seen = []
    for (const step of steps) seen.push(await pointer.click(...step).then(ids))
    expect(seen).toEqual([['a'], ['a', 'b'], ['b'], [], ['a'], []])
    expect(onPick).not.toHaveBeenCalled()
  })

  it('heeds stopPropagation and preventDefault', async () => {
    const outer = vi.fn()
    const { pointer, ids } = await render(
      <Pickable id="outer" onPick={outer}>
        <Tile id="inner" onPick={(event) => (event.stopPropagation(), event.preventDefault())} />
      </Pickable>,
    )
    await pointer.click('inner')
    expect([outer.mock.calls, ids()]).toEqual([[], []])
  })

  it('gives a hit with the instance, its place, and the data', async () => {
    const cards = instancedCards([
      [0, 0, 0],
      [3, 0, 1],
    ])
    const onPick = vi.fn()
    const { pointer, store } = await render(
      <Pickable id="cards" indexed data="deck" position={[0, 2, 0]} onPick={onPick}>
        <primitive object={cards} />
      </Pickable>,
    )
    await pointer.click({ id: 'cards', index: 1 }, { shiftKey: true })
    const { hit, nativeEvent } = onPick.mock.lastCall[0]
    expect(hit).toMatchObject({ id: 'cards', path: ['cards'], data: 'deck', index: 1, point: new Vector3(3, 2, 1) })
    expect(hit.object).toBe(cards)
    expect(hit.ray.at(hit.distance, new Vector3())).toEqual(hit.point)
    expect([nativeEvent instanceof MouseEvent, nativeEvent.shiftKey]).toEqual([true, true])
    expect(store.getState().selection).toEqual([{ id: 'cards', indices: [1], activeIndex: 1 }])
    await expect(pointer.click({ id: 'cards', index: 2 })).rejects.toThrow('"cards" has 2 items, so no index 2.')
  })

  it('can be double or with the right button, which selects nothing', async () => {
    const log = []
    const { pointer, ids } = await render(
      <Tile id="a" {...logging(log, 'a', 'onPick', 'onDoublePick', 'onContextPick')} />,
    )
    await pointer.contextClick('a')
    expect(ids()).toEqual([])
    await pointer.doubleClick('a')
    expect(log).toEqual(['a onContextPick', 'a onPick', 'a onPick', 'a onDoublePick'])
  })

  it('goes through a selection that the app holds', async () => {
    function Provider(props) {
      const [selection, setSelection] = useState([])
      const keep = (next) => setSelection(next.filter(({ id }) => id !== 'refused'))
      return <PickingProvider {...props} selection={selection} onSelectionChange={keep} />
    }
    const tiles = ['a', 'b', 'refused'].map((id) => <Tile key={id} id={id} />)
    const { pointer, ids } = await render(tiles, { Provider })
    for (const id of ['a', 'refused', 'b']) await pointer.click(id, { shiftKey: true })
    expect(ids()).toEqual(['a', 'b'])
  })

  it('renders the DOM, with no Canvas and with fake timers', async () => {
    const store = createPickingStore()
    registerPickable(store, new Group(), { id: 'bolt' })
    const Status = () => useSelection().map(({ id }) => id)
    const container = document.createElement('div')
    const root = createRoot(container)
    await act(async () =>
      root.render(
        <PickingProvider store={store}>
          <Status />
        </PickingProvider>,
      ),
    )
    vi.useFakeTimers()
    onTestFinished(() => void vi.useRealTimers())
    const pointer = createTestPointer(store)
    await pointer.click('bolt')
    expect(container.textContent).toBe('bolt')
    await pointer.escape()
    expect(container.textContent).toBe('')
    await act(async () => root.unmount())
  })
})

it('follows the props of the layer that it names, as they are now', async () => {
  const scene = (multiple) => (
    <>
      <PickingLayer id="main" multiple={multiple} clearOnEscape={false} />
      <Tile id="a" />
      <Tile id="b" />
    </>
  )
  const { pointer, ids, store, renderer } = await render(scene(false), { layer: 'main' })
  for (const id of ['a', 'b']) await pointer.click(id, { shiftKey: true })
  await pointer.escape()
  expect(ids()).toEqual(['b'])
  await renderer.update(<PickingProvider store={store}>{scene(true)}</PickingProvider>)
  await pointer.click('a', { shiftKey: true })
  expect(ids()).toEqual(['b', 'a'])

  await expect(pointer.hover('a')).rejects.toThrow('without `hover` on the <PickingLayer>')
  await expect(createTestPointer(store, { layer: 'map' }).click('a')).rejects.toThrow('No <PickingLayer id="map" />')
  const second = await create(
    <PickingProvider store={store}>
      <PickingLayer id="map" />
    </PickingProvider>,
  )
  await expect(createTestPointer(store).click('a')).rejects.toThrow('There are 2 picking layers.')
  await second.unmount()
})

it('hovers into and out of nested Pickables', async () => {
  const log = []
  const hears = (who) => logging(log, who, 'onHoverStart', 'onHoverEnd')
  const { pointer, store } = await render(
    <>
      <PickingLayer hover snap={['vertex']} />
      <Pickable id="car" {...hears('car')}>
        <Tile id="left" {...hears('left')} />
        <Tile id="right" {...hears('right')} />
      </Pickable>
    </>,
  )
  const hovered = []
  for (const id of ['left', 'right', null]) hovered.push(await pointer.hover(id).then(() => store.getState().hovered))
  expect(hovered).toEqual([{ id: 'left' }, { id: 'right' }, null])
  expect(log.join()).toBe(
    'car onHoverStart,left onHoverStart,left onHoverEnd,right onHoverStart,right onHoverEnd,car onHoverEnd',
  )
})

describe('a drag', () => {
  const GROUND = new Plane(new Vector3(0, 1, 0))

  function Crate(props) {
    const [position, setPosition] = useState([0, 0, 0])
    const [moving, setMoving] = useState(null)
    return (
      <Tile
        id="crate"
        name="crate"
        position={moving ?? position}
        onDrag={({ under, ray }) => setMoving(under?.point ?? ray.intersectPlane(GROUND, new Vector3()))}
        onDragEnd={({ cancelled }) => {
          if (!cancelled) setPosition(moving)
          setMoving(null)
        }}
        {...props}
      />
    )
  }

  async function yard(props, layer) {
    const view = await render(
      <>
        <PickingLayer {...layer} />
        <Crate {...props} />
        <Tile id="table" />
      </>,
    )
    return { ...view, place: () => view.renderer.scene.instance.getObjectByName('crate').position.toArray() }
  }

  it('moves what the app moves, by `under` or by `ray`, and selects nothing', async () => {
    const { pointer, place, ids } = await yard()
    await pointer.drag('crate', { id: 'table', point: [1, 2, 3] })
    expect(place()).toEqual([1, 2, 3])
    await pointer.drag('crate', ['table', { point: new Vector3(4, 0, 5) }])
    expect([place(), ids()]).toEqual([[4, 0, 5], []])
  })

  it('never has the dragged thing under it', async () => {
    const onDrag = vi.fn()
    const { pointer } = await yard({ onDrag, onDragEnd: undefined, children: <Tile id="lid" /> })
    await pointer.drag('lid', ['crate', 'lid', 'table'])
    const heard = onDrag.mock.calls.map(([{ hit, under }]) => `${hit.id} on ${under?.id}`)
    expect(heard).toEqual(['lid on undefined', 'lid on undefined', 'lid on table'])
  })

  it('can be followed step by step, and cancelled', async () => {
    const { pointer, place, ids } = await yard()
    await pointer.click('crate')
    await pointer.press('crate')
    await pointer.move({ point: [2, 0, 0] })
    expect(place()).toEqual([2, 0, 0])
    await pointer.escape()
    await pointer.move({ point: [3, 0, 0] })
    await pointer.release()
    expect([place(), ids()]).toEqual([[0, 0, 0], ['crate']])
  })

  it.each([
    ['locked', { locked: true }],
    ['disabled', { disabled: true }],
    ['prevented', { onPickDown: (event) => event.preventDefault() }],
    ["made with the marquee's key", {}, { shiftKey: true }],
  ])('does not start when %s', async (_, props, keys) => {
    const log = []
    const layer = { dragSelect: 'rect', dragSelectKey: 'shift' }
    const { pointer } = await yard({ ...logging(log, 'crate', ...DRAG), ...props }, layer)
    await pointer.drag('crate', 'table', keys)
    expect(log).toEqual([])
  })

  it('is cancelled by a target that does not exist, and leaves the pointer usable', async () => {
    const { pointer, place, ids } = await yard()
    await expect(pointer.drag('crate', [{ point: [1, 0, 0] }, 'tabel'])).rejects.toThrow('"tabel"')
    await pointer.click('table')
    expect([place(), ids()]).toEqual([[0, 0, 0], ['table']])
  })
})

describe('errors', () => {
  it.each([
    [(pointer) => pointer.click('wheel'), 'No Pickable has the id "wheel". Did you mean "car/Wheel"?'],
    [(pointer) => pointer.hover('nut'), 'No Pickable has the id "nut". Mounted: "car/Wheel", "spare".'],
    [(pointer) => pointer.click('spare'), 'No pointer can be on "spare"'],
    [(pointer) => pointer.click(), "A target is a Pickable's id"],
    [(pointer) => pointer.drag('car/Wheel', [1, 2, 3]), "A target is a Pickable's id"],
    [(pointer) => pointer.drag('car/Wheel', []), 'at least one target'],
    [(pointer) => pointer.click({ point: [1, 2] }), "A target's point is a Vector3 or [x, y, z], not [1,2]."],
    [(pointer) => pointer.click({ id: 'car/Wheel', index: -1 }), 'whole number, not -1'],
    [(pointer) => pointer.click(null, { shift: true }), 'not {"shift":true}'],
    [(pointer) => pointer.release(), 'release() needs a press() first'],
    [(pointer) => pointer.press(null).then(() => pointer.click(null)), 'still down'],
  ])('name the cause: %#', async (use, message) => {
    const { pointer } = await render(
      <>
        <IdScope name="car">
          <Tile id="Wheel" />
        </IdScope>
        <group visible={false}>
          <Tile id="spare" />
        </group>
      </>,
    )
    await expect(use(pointer)).rejects.toThrow(message)
  })

  it('tell of a wrong store, and of a missing await', async () => {
    expect(() => createTestPointer({})).toThrow('not a picking store')
    const pointer = createTestPointer(createPickingStore())
    await expect(pointer.click('a')).rejects.toThrow('give <PickingProvider> the same store')
    const first = pointer.click(null)
    await expect(pointer.click(null)).rejects.toThrow('Put `await` before each.')
    await first
  })

  it("of a handler fail the call, unless the layer's onError takes them", async () => {
    const error = new Error('broken')
    const tile = <Tile id="a" onPick={vi.fn().mockThrow(error)} />
    await expect((await render(tile)).pointer.click('a')).rejects.toBe(error)
    const onError = vi.fn()
    const { pointer } = await render(
      <>
        <PickingLayer onError={onError} />
        {tile}
      </>,
    )
    await pointer.click('a')
    expect(onError.mock.calls).toEqual([[error]])
  })
})
