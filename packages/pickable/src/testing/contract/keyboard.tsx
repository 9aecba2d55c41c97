import { View } from '@react-three/drei'
import { findPickable, KeyboardPicking, Outline, Pickable, PickingLayer } from 'react-three-pickable'
import { Color, MathUtils } from 'three'
import { expect, it, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { pixelsWhere } from '../frame.ts'
import { Card, instancedCards, Tile } from '../shapes.tsx'
import { FLAT_VIEW, frames, mount } from '../stage.tsx'

const press = (...keys) => commands.mouse(keys.map((key) => ['press', key]))
const eventually = (read) => expect.poll(read, { interval: 5, timeout: 20_000 })
const option = () => document.getElementById(document.activeElement.getAttribute('aria-activedescendant'))
const label = () => option()?.textContent
const placeOf = (element) => ['posinset', 'setsize'].map((name) => Number(element.getAttribute(`aria-${name}`)))

/** The list in focus and its active option, as the browser gives them to a screen reader. */
async function heard() {
  const nodes = await commands.accessibilityTree()
  const list = nodes.find(({ role, focused }) => role === 'listbox' && focused)
  return { list, option: nodes.find(({ node }) => node === list?.activedescendant) }
}

export function keyboardContract(backend, seeds) {
  /** With a button on either side of the view, and the focus on the first. */
  async function mountKeys(scene, { panel, ...options } = {}) {
    const stage = await mount(scene, {
      backend,
      canvas: FLAT_VIEW,
      panel: (
        <>
          {panel}
          <button>After</button>
        </>
      ),
      ...options,
    })
    const before = Object.assign(document.createElement('button'), { textContent: 'Before' })
    before.style.cssText = 'position:fixed;left:400px'
    stage.container.prepend(before)
    await stage.hover(600, 500)
    window.focus()
    before.focus()
    stage.draw()
    return Object.assign(stage, {
      hovered: () => stage.store.getState().hovered,
      selection: () => stage.store.getState().selection,
    })
  }

  const bolts = () =>
    instancedCards(
      [-3, 0, 3].map((x) => [x, -2.5, 0]),
      1,
    )
  const getItem = (index) => (index < 2 ? { label: `Bolt ${'AB'[index]}` } : undefined)

  it('is one tab stop, in which keys hover, click and open a menu, and a screen reader follows', async () => {
    const events = []
    const note = (name) => (event) => events.push([name, event.hit, event.nativeEvent])
    const hovers = []
    const stage = await mountKeys(
      <>
        <KeyboardPicking aria-label="Parts" getLabel={({ id }) => (id === 'left' ? '<b>Left</b>' : undefined)} />
        <Tile
          id="left"
          position={[-3, 0, 1]}
          onHoverStart={() => hovers.push('in')}
          onHoverEnd={() => hovers.push('out')}
        />
        <Tile id="middle" onPick={note('middle')} onContextPick={note('menu')} position-z={2} />
        <Tile id="right" data={{ name: 'Door' }} position-x={3} onPick={(event) => event.preventDefault()} />
        <Tile id="off" disabled position-y={2.5} />
        <Tile id="outside" position-x={30} />
        <Pickable id="bolts" indexed getItem={getItem}>
          <primitive object={bolts()} />
        </Pickable>
        <Outline of="hover" color="blue" />
      </>,
      { strict: true, layer: { hover: true, surface: true, onPick: note('layer') } },
    )
    await press('Tab')
    await eventually(stage.hovered).toEqual({ id: 'middle' })
    const stop = document.activeElement
    expect(stop.getBoundingClientRect().toJSON()).toEqual(stage.canvas.getBoundingClientRect().toJSON())
    expect(getComputedStyle(stop)).toMatchObject({ outlineStyle: 'solid', outlineWidth: '2px' })
    expect(await heard()).toMatchObject({
      list: { name: 'Parts', multiselectable: true },
      option: { role: 'option', name: 'middle', selected: false },
    })
    expect(placeOf(option())).toEqual([2, 6])
    expect(stage.draw().at(121, 80)).toEqual([0, 0, 255, 255])

    await press('Enter')
    await eventually(stage.ids).toEqual(['middle'])
    expect((await heard()).option).toMatchObject({ name: 'middle', selected: true })
    const [[, hit, click]] = events
    expect(events.splice(0).map(([name]) => name)).toEqual(['middle', 'layer'])
    expect([...hit.point, ...hit.normal, ...hit.surface.uv]).toEqual(
      [0, 0, 2, 0, 0, 1, 0.5, 0.5].map((value) => expect.closeTo(value, 1)),
    )
    expect((await stage.picker.pick(...stage.picker.coordinatesOf(click))).object).toBe(hit.object)

    await press('ContextMenu', 'Shift+F10', 'ArrowLeft')
    await eventually(label).toBe('<b>Left</b>')
    expect(events.splice(0).map(([name, { id }]) => [name, id])).toEqual([
      ['menu', 'middle'],
      ['menu', 'middle'],
    ])
    await press('Shift+Space', 'ArrowDown', 'ArrowRight', 'Control+Enter')
    await eventually(stage.selection).toMatchObject([{ id: 'middle' }, { id: 'left' }, { id: 'bolts', indices: [1] }])
    expect([stage.hovered(), hovers, events.at(-1)[1].item]).toEqual([
      { id: 'bolts', index: 1 },
      ['in', 'out'],
      { label: 'Bolt B' },
    ])
    expect((await heard()).option).toMatchObject({ name: 'Bolt B', description: 'bolts', selected: true })
    expect(placeOf(option())).toEqual([5, 6])

    await press('End')
    await eventually(label).toBe('Item 2')
    await press('d', 'o', 'Enter', 'Home')
    await eventually(label).toBe('<b>Left</b>')
    expect([events.at(-1)[1].id, stage.ids().length]).toEqual(['right', 3])
    await press('/', 'B', 'o', 'l', 't', 'Space', 'b', 'Escape')
    await eventually(label).toBe('Bolt B')
    expect(stage.ids().length).toBe(3)
    await press('Enter', 'Escape', 'ArrowUp')
    await eventually(label).toBe('middle')
    expect(stage.ids()).toEqual([])

    // A mouse takes the hover when it comes onto something, and a key takes it back while that rests.
    await stage.hover(160, 80)
    await eventually(stage.hovered).toEqual({ id: 'right' })
    await press('ArrowUp')
    await eventually(stage.hovered).toEqual({ id: 'middle' })
    stage.draw()
    await frames(4)
    expect(stage.hovered()).toEqual({ id: 'middle' })
    // Nor does the mouse take it for something that comes under it.
    const left = findPickable(stage.store, 'left').object
    const place = left.position.clone()
    left.position.copy(findPickable(stage.store, 'right').object.position).setZ(5)
    await stage.picker.pick(160, 80)
    stage.draw()
    await frames(8)
    expect(stage.hovered()).toEqual({ id: 'middle' })
    left.position.copy(place)
    stage.draw()
    await stage.hover(600, 500)

    await press('ArrowRight')
    await eventually(label).toBe('Door')
    await press('Tab')
    expect([document.activeElement.textContent, stage.hovered()]).toEqual(['After', null])
    expect(getComputedStyle(stop).outlineStyle).toBe('none')
    await press('Shift+Tab')
    await eventually(label).toBe('Door')
    await stage.update(null)
    expect([stop.isConnected, stage.hovered()]).toEqual([false, null])
  })

  it('reaches parents and what is behind, and follows a scene that changes', async () => {
    const hits = []
    const scene = ({ x = 0, hasBack = true, visible = true } = {}) => (
      <>
        <KeyboardPicking />
        <Pickable id="shelf" position-x={x}>
          <Pickable id="row" selectable={false}>
            <Pickable id="front" visible={visible}>
              <Tile id="sticker" selectable={false} position-z={3} />
            </Pickable>
          </Pickable>
          {hasBack && <Tile id="back" size={[1, 1]} position-z={1} />}
        </Pickable>
        <Tile id="aside" position={[3.5, 2.5, 0]} />
      </>
    )
    const stage = await mountKeys(scene(), { layer: { onPick: ({ hit }) => hits.push(hit) } })
    await press('Tab', 'Enter')
    await eventually(stage.ids).toEqual(['front'])
    expect([stage.hovered(), hits[0].id]).toEqual([{ id: 'front' }, 'sticker'])
    await press('PageUp', 'PageUp', 'Enter')
    await eventually(stage.ids).toEqual(['shelf'])
    expect([stage.hovered(), hits[1].path, hits[1].point.z]).toEqual([{ id: 'shelf' }, ['shelf'], expect.closeTo(3)])
    await press('a', 'Escape', 's', 'h', 'PageDown', 'PageDown', 'Space')
    await eventually(stage.ids).toEqual(['back'])
    expect([label(), hits[2].point.z]).toEqual(['back', expect.closeTo(1)])
    await press('Alt+Enter')
    await eventually(stage.ids).toEqual(['front'])

    await press('PageDown')
    await eventually(label).toBe('back')
    await stage.update(scene({ x: -3 }))
    stage.draw()
    await press('Enter')
    await eventually(stage.ids).toEqual(['back'])
    expect(hits.at(-1).point.x).toBeCloseTo(-3, 1)
    await stage.update(scene({ x: -3, hasBack: false }))
    await eventually(stage.hovered).toEqual({ id: 'front' })

    // Nothing is clicked that the user has not heard of.
    await stage.update(scene({ hasBack: false, visible: false }))
    stage.draw()
    hits.length = 0
    await press('Enter')
    await eventually(label).toBe('aside')
    expect([hits, placeOf(option())]).toEqual([[], [1, 1]])
  })

  it.each(seeds)('reaches by arrows just what the frame shows, in random scene %i', async (seed) => {
    MathUtils.seededRandom(seed)
    const dpr = 2 - (seed % 2)
    const random = (spread) => (MathUtils.seededRandom() - 0.5) * spread
    const place = () => [random(6), random(5), random(20)]
    const shade = (number) => `rgb(${20 * (number + 1)}, 0, 0)`
    const mesh = instancedCards(Array.from({ length: 5 }, place), 1.2)
    for (let index = 0; index < 5; index++) mesh.setColorAt(index, new Color(shade(index)))
    const stage = await mountKeys(
      <>
        <KeyboardPicking />
        <Pickable id="items" indexed getItem={(index) => ({ label: String(index) })}>
          <primitive object={mesh} />
        </Pickable>
        {[5, 6, 7, 8, 9].map((number) => (
          <Pickable key={number} id={String(number)}>
            <mesh position={place()}>
              <ringGeometry args={[0.5 + random(1), 1.1]} />
              <meshBasicMaterial color={shade(number)} />
            </mesh>
          </Pickable>
        ))}
        <Card color="blue" size={[2.5, 2.5]} position={place()} />
      </>,
      { width: 100, height: 80, canvas: { ...FLAT_VIEW, dpr }, layer: { onPick: (event) => clicks.push(event) } },
    )
    const clicks = []
    const frame = stage.draw()
    const numberAt = (x, y) => String(Math.round(frame.at(x, y)[0] / 20) - 1)
    const shown = new Set(pixelsWhere(frame, (x, y) => frame.at(x, y)[0] > 0).map((at) => numberAt(...at)))
    expect(shown.size).toBeGreaterThan(4)

    /** The click tells when the keys before it have been answered. */
    async function after(...keys) {
      await press(...keys, 'Enter')
      await vi.waitUntil(() => clicks.length > 0, { interval: 1, timeout: 20_000 })
      const [x, y] = stage.picker.coordinatesOf(clicks.pop().nativeEvent)
      expect(numberAt(x * dpr, y * dpr)).toBe(label())
      return label()
    }
    const reached = new Set([await after('Tab')])
    const places = new Set()
    for (const name of reached) {
      if (places.size < reached.size && (await after('/', name))) places.add(String(placeOf(option())))
      for (const arrow of ['Left', 'Right', 'Up', 'Down'])
        if (reached.size < shown.size) reached.add(await after(name, `Arrow${arrow}`))
    }
    expect(reached).toEqual(shown)
    expect(places).toEqual(new Set([...shown].map((_, at) => `${at + 1},${shown.size}`)))
  })

  it('gives each drei View a tab stop, and reads nothing until one has the focus', async () => {
    const view = (name, left) => (
      <View
        style={{ position: 'absolute', left, top: 20, width: 90, height: 100, padding: 4, boxSizing: 'border-box' }}
      >
        <PickingLayer />
        <KeyboardPicking aria-label={name} />
        <Tile id={`${name} top`} size={[1, 1]} position-y={0.8} />
        <Tile id={`${name} bottom`} size={[1, 1]} position-y={-1.5} />
      </View>
    )
    const panel = (
      <>
        {view('one', 0)}
        {view('two', 100)}
      </>
    )
    const stage = await mountKeys(<View.Port />, { layer: false, panel })
    await eventually(() => [...stage.container.querySelectorAll('div > div > [role=listbox]')].length).toBe(2)
    await frames(2)
    stage.draw()
    const reads = [
      vi.spyOn(WebGL2RenderingContext.prototype, 'readPixels'),
      ...(globalThis.GPUBuffer ? [vi.spyOn(GPUBuffer.prototype, 'mapAsync')] : []),
    ]
    const readCount = () => reads.reduce((sum, spy) => sum + spy.mock.calls.length, 0)
    stage.three().advance(1)
    await press('ArrowDown')
    await frames(2)
    const idle = readCount()
    await press('Tab', 'Enter', 'Tab', 'ArrowDown', 'Shift+Enter')
    await eventually(() => stage.ids().sort()).toEqual(['one top', 'two bottom'])
    const busy = readCount()
    for (const spy of reads) spy.mockRestore()
    expect([idle, busy > 0, stage.hovered()]).toEqual([0, true, { id: 'two bottom' }])
    expect(document.activeElement.getBoundingClientRect()).toMatchObject({ x: 100, y: 20, width: 90, height: 100 })
  })
}
