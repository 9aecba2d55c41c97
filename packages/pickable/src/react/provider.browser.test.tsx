import { Canvas } from '@react-three/fiber'
import {
  IdScope,
  Outline,
  Pickable,
  PickingLayer,
  PickingProvider,
  useHovered,
  useIsSelected,
  usePickable,
  usePicker,
  useSelection,
} from 'react-three-pickable'
import { expect, it, vi } from 'vitest'
import { Card, Tile } from '../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, frames, mount, renderDom } from '../testing/stage.tsx'

const canvas = FLAT_VIEW

it('re-renders only what is subscribed to the selected id or the whole selection', async () => {
  const rendered = []
  const Note = ({ name }) => void rendered.push(name)
  function Item({ at }) {
    useIsSelected(`item ${at}`)
    return (
      <Pickable id={`item ${at}`} position={[(at % 40) / 4 - 4.875, Math.floor(at / 40) / 4 - 2.875, 0]}>
        <Note name={at} />
        <Card size={[0.25, 0.25]} />
      </Pickable>
    )
  }
  const Whole = () => useSelection() && <Note name="selection" />
  function Others() {
    useHovered()
    usePickable('item 3')
    return <Note name="others" />
  }
  const items = Array.from({ length: 1000 }, (_, at) => <Item key={at} at={at} />)
  const stage = await mount(
    <>
      {items}
      <Outline />
    </>,
    {
      canvas,
      panel: (
        <>
          <Whole />
          <Others />
        </>
      ),
    },
  )
  await frames(2)
  rendered.length = 0
  await stage.click(102, 77)
  await frames(2)
  expect(stage.ids()).toEqual(['item 500'])
  expect(rendered.toSorted()).toEqual([500, 'selection'])
})

it('lets the app hold the selection, without echo', async () => {
  const onSelectionChange = vi.fn()
  const held = (...ids) => ({ provider: { selection: ids.map((id) => ({ id })), onSelectionChange } })
  const stage = await mount(<Tile id="tile" />, { canvas, ...held('other') })
  await stage.click(100, 80, 'Shift')
  expect(onSelectionChange.mock.calls).toEqual([[[{ id: 'other' }, { id: 'tile' }]]])
  expect(stage.ids()).toEqual(['other'])
  const listener = vi.fn()
  stage.store.subscribe(listener)
  await stage.update(<Tile id="tile" />, held('tile'))
  await stage.update(<Tile id="tile" />, held('tile'))
  expect([stage.ids(), listener.mock.calls.length, onSelectionChange.mock.calls.length]).toEqual([['tile'], 1, 1])
})

it('starts from a default selection, reports changes, and keeps entries that unmount', async () => {
  const onSelectionChange = vi.fn()
  const stage = await mount(<Tile id="tile" />, {
    canvas,
    provider: { defaultSelection: [{ id: 'later' }], onSelectionChange },
  })
  await stage.click(100, 80, 'Shift')
  stage.store.getState().setHovered({ id: 'tile' })
  await stage.update(null)
  expect(stage.store.getState()).toMatchObject({ selection: [{ id: 'later' }, { id: 'tile' }], hovered: null })
  expect(onSelectionChange).toHaveBeenCalledOnce()
})

it('names the selection in a DOM panel, and follows its data', async () => {
  function Panel() {
    const info = usePickable(useSelection().at(-1)?.id)
    return <p>{info ? `${info.id} in ${info.parentId}: ${info.data} (${info.object.type})` : 'nothing'}</p>
  }
  const scene = (data) => (
    <Pickable id="engine">
      <Tile id="pump" data={data} type="ignored" />
    </Pickable>
  )
  const stage = await mount(scene('old'), { canvas, panel: <Panel /> })
  const shows = (text) => expect.poll(() => stage.container.textContent).toBe(text)
  await stage.click(100, 80)
  await shows('pump in engine: old (Group)')
  await stage.update(scene('new'))
  await shows('pump in engine: new (Group)')
  await stage.update(null)
  await shows('nothing')
})

it('prefixes ids in an IdScope, for Pickables and for hooks', async () => {
  const lit = {}
  function Arm({ name, x }) {
    lit[name] = [useIsSelected('elbow'), useIsSelected('body/right/elbow')]
    return <Tile id="elbow" position-x={x} />
  }
  const stage = await mount(
    <IdScope name="body">
      <IdScope name="left">
        <Arm name="left" x={-3} />
      </IdScope>
      <IdScope name="right">
        <Arm name="right" x={3} />
      </IdScope>
    </IdScope>,
    { canvas },
  )
  await stage.click(160, 80)
  expect(stage.ids()).toEqual(['body/right/elbow'])
  await expect.poll(() => lit).toEqual({ left: [false, true], right: [true, true] })
})

it('warns of a duplicate id, which only occludes until the first has gone', async () => {
  const logs = captureLogs()
  const scene = (first) => (
    <>
      {first && <Tile id="twin" position-x={-3} />}
      <Tile id="twin" data="second" />
      <Tile position-z={-1} />
    </>
  )
  const stage = await mount(scene(true), { canvas })
  expect(logs).toEqual([expect.stringMatching(/"twin".*IdScope/)])
  expect([stage.picker.pickSync(40, 80).id, stage.picker.pickSync(100, 80)]).toEqual(['twin', null])
  await stage.update(scene(false))
  expect(stage.picker.pickSync(100, 80).data).toBe('second')
})

it.each([
  ['<Pickable>', <Pickable key={0} />],
  ['<PickingLayer>', <PickingLayer key={0} />],
  ['<Outline>', <Outline key={0} />],
])('says that %s needs a provider', async (name, element) => {
  captureLogs()
  const { render, errors } = renderDom('width:50px;height:50px')
  render(<Canvas>{element}</Canvas>)
  await expect.poll(() => errors[0]?.message).toContain(`${name} needs a <PickingProvider> above it`)
})

it('refuses a second layer in one view, and names the fix', async () => {
  captureLogs()
  const { render, errors } = renderDom('width:50px;height:50px')
  render(
    <PickingProvider>
      <Canvas>
        <PickingLayer />
        <PickingLayer />
      </Canvas>
    </PickingProvider>,
  )
  await expect.poll(() => errors[0]?.message).toMatch(/already has a picking layer\. Keep one <PickingLayer>/)
})

it('finds a layer from the DOM, by id or as the only one, and rejects when there is none', async () => {
  const pickers = {}
  function Panel() {
    Object.assign(pickers, { only: usePicker(), named: usePicker('main'), missing: usePicker('other') })
  }
  const stage = await mount(<Tile id="tile" />, { canvas, layer: { id: 'main' }, panel: <Panel /> })
  expect([(await pickers.only.pick(100, 80)).id, pickers.named.pickSync(100, 80).id]).toEqual(['tile', 'tile'])
  await expect(pickers.missing.pick(100, 80)).rejects.toMatchObject({ name: 'PickingError', code: 'layer-gone' })
  await stage.update(null, { layer: false })
  await expect(pickers.only.pick(100, 80)).rejects.toMatchObject({ code: 'layer-gone' })
})
