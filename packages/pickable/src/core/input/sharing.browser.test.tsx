import { DragControls, Html, OrbitControls, PresentationControls, Scroll, ScrollControls } from '@react-three/drei'
import { useThree } from '@react-three/fiber'
import { createRef, useEffect, useRef } from 'react'
import { Vector3 } from 'three'
import { DragControls as ThreeDragControls } from 'three/addons/controls/DragControls.js'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { Tile } from '../../testing/shapes.tsx'
import { FLAT_VIEW, frames, mount } from '../../testing/stage.tsx'

const canvas = FLAT_VIEW
const row = ['left', 'middle', 'right'].map((id, at) => <Tile key={id} id={id} position-x={at * 3 - 3} />)

describe.each(['scroller', 'wrapper'])('ScrollControls, with fiber connected to the %s,', (connected) => {
  async function scrolling(html) {
    const stage = await mount(
      <ScrollControls pages={2} damping={0}>
        <Scroll>
          {row}
          <Tile id="below" position={[3, -8, 0]} />
        </Scroll>
        {html && <Scroll html>{html}</Scroll>}
      </ScrollControls>,
      { canvas: { ...canvas, frameloop: 'always' }, layer: { hover: true, dragSelect: 'rect' } },
    )
    const scroller = await vi.waitUntil(() => stage.canvas.nextElementSibling, { timeout: 30_000 })
    await frames(10)
    // Which of the two holds in an app depends on whether the Canvas has rendered again.
    stage.three().events.connect(connected === 'scroller' ? scroller : stage.container.firstChild)
    await frames(2)
    return Object.assign(stage, { scroller })
  }

  it('lets clicks, a marquee and hover through, also after scrolling', async () => {
    const stage = await scrolling()
    await stage.drag([
      [10, 10],
      [90, 70],
    ])
    expect(stage.ids()).toEqual(['left', 'middle'])
    await stage.click(160, 80)
    await expect.poll(() => stage.store.getState().hovered).toEqual({ id: 'right' })
    expect(stage.ids()).toEqual(['right'])
    // drei follows the scrolling only while it is connected.
    if (connected === 'wrapper') return
    stage.scroller.scrollTop = stage.scroller.scrollHeight
    await expect.poll(() => stage.store.getState().hovered, { timeout: 30_000 }).toEqual({ id: 'below' })
    await stage.click(160, 80)
    expect(stage.ids()).toEqual(['below'])
  })

  it('picks through the text of its html, and not through a button or its scroll bar', async () => {
    // WebKit's own scroll bars take no room.
    const sheet = document.head.appendChild(document.createElement('style'))
    sheet.textContent = '::-webkit-scrollbar { width: 15px }'
    onTestFinished(() => sheet.remove())
    const place = { position: 'absolute', top: 60, width: 40, height: 40, margin: 0 }
    const stage = await scrolling(
      <>
        <h1 style={{ ...place, left: 20 }}>Hi</h1>
        <button style={{ ...place, left: 80 }}>Go</button>
      </>,
    )
    await vi.waitUntil(() => stage.scroller.querySelector('button'), { timeout: 30_000 })
    // The test browser hides scroll bars, and this keeps the room of one.
    stage.scroller.style.scrollbarGutter = 'stable'
    await stage.click(40, 80)
    await stage.click(100, 80)
    expect(stage.scroller.clientWidth).toBeLessThan(195)
    await stage.click(196, 20)
    expect(stage.ids()).toEqual(['left'])
  })
})

it('picks through the bare part of a full-screen Html, and not through a label on it', async () => {
  const stage = await mount(row, { canvas })
  await stage.update(
    <>
      {row}
      <Html fullscreen portal={{ current: stage.canvas.parentElement }}>
        <p style={{ margin: 0, width: 70, height: 160 }}>Label</p>
      </Html>
    </>,
  )
  await vi.waitUntil(() => stage.container.querySelector('p'), { timeout: 30_000 })
  stage.draw()
  expect(document.elementFromPoint(...stage.client(160, 80))).not.toBe(stage.canvas)
  await stage.click(160, 80)
  await stage.click(40, 80)
  expect(stage.ids()).toEqual(['right'])
})

describe('an event source', () => {
  function cover(html) {
    const element = document.body.appendChild(document.createElement('div'))
    element.style.cssText = 'position:absolute;left:0;top:0;width:200px;height:160px;z-index:1'
    element.innerHTML = html
    onTestFinished(() => element.remove())
    return element
  }
  const PAGE =
    '<p style="margin:0;height:160px">Text</p><a href="#none" style="position:absolute;inset:0 0 0 130px"></a>'

  it.each([
    ['the body', () => ({ eventSource: document.body, eventPrefix: 'client' })],
    ['the document', () => ({ eventSource: document, eventPrefix: 'client' })],
    ['the window', () => ({ eventSource: window, eventPrefix: 'client' })],
    ['an element over the canvas', (over) => ({ eventSource: over })],
    [
      'the body, beside a canvas that takes events',
      () => ({ eventSource: document.body, style: { pointerEvents: 'auto' } }),
    ],
  ])('that is %s gives us what it gives fiber, but for links and buttons', async (_, propsFor) => {
    const onClick = vi.fn()
    const over = cover(PAGE)
    over.addEventListener('click', (event) => event.preventDefault())
    const stage = await mount(<group onClick={onClick}>{row}</group>, { canvas: { ...canvas, ...propsFor(over) } })
    stage.draw()
    await frames(2)
    await stage.click(40, 80)
    expect([stage.ids(), onClick.mock.calls.length]).toEqual([['left'], 1])
    await stage.click(160, 80)
    expect(stage.ids()).toEqual(['left'])
  })

  it('that is connected by hand is followed', async () => {
    const stage = await mount(row, { canvas })
    await frames(2)
    stage.three().events.connect(cover(PAGE))
    await frames(2)
    await stage.click(40, 80)
    expect(stage.ids()).toEqual(['left'])
  })

  it('is not shut out by a landmark round the canvas', async () => {
    const stage = await mount(row, {
      canvas: { ...canvas, eventSource: document.body },
      panel: <p style={{ position: 'absolute', inset: 0, margin: 0 }} />,
    })
    stage.container.role = 'main'
    await stage.click(40, 80)
    expect(stage.ids()).toEqual(['left'])
  })
})

describe("dragSelect beside the app's own drags", () => {
  function Follows({ children, on }) {
    const group = useRef()
    const get = useThree((state) => state.get)
    const follow = ({ buttons }) => buttons && (group.current.position.x = get().pointer.x * 5)
    return (
      <group ref={group} {...on(follow, get)}>
        {children}
      </group>
    )
  }
  function WithThreesControls({ children }) {
    const group = useRef()
    const { camera, gl } = useThree()
    useEffect(() => {
      const controls = new ThreeDragControls([group.current], camera, gl.domElement)
      return () => controls.dispose()
    }, [camera, gl])
    return <group ref={group}>{children}</group>
  }
  const capturing = (follow) => ({
    onPointerDown: (event) => event.target.setPointerCapture(event.pointerId),
    onPointerMove: follow,
  })
  const plain = (follow) => ({ onPointerDown() {}, onPointerMove: follow, onPointerUp() {} })
  const stoppingControls = (follow, get) => ({
    onPointerDown() {
      get().controls.enabled = false
      window.addEventListener('pointermove', follow)
      const end = () => {
        get().controls.enabled = true
        window.removeEventListener('pointermove', follow)
      }
      window.addEventListener('pointerup', end, { once: true })
    },
  })
  const DRAGS = [
    ["drei's DragControls", DragControls, {}],
    [
      'use-gesture with no capture',
      DragControls,
      { dragConfig: { pointer: { capture: false }, filterTaps: false, threshold: 0 } },
    ],
    ['PresentationControls', PresentationControls, { damping: 0 }],
    ["three's DragControls", WithThreesControls, {}],
    ['handlers that capture the pointer', Follows, { on: capturing }],
    ['handlers for down, move and up', Follows, { on: plain }],
    ['a handler that switches the controls off', Follows, { on: stoppingControls }],
  ]

  it.each(DRAGS)('leaves %s the drag, and keeps clicks and the marquee beside it', async (_, Dragged, props) => {
    const tile = createRef()
    const stage = await mount(
      <>
        <Dragged {...props}>
          <Tile id="dragged" ref={tile} position-x={0.5} size={[3, 2]} />
        </Dragged>
        <Tile id="other" position={[-4, 3, 0]} />
        <OrbitControls makeDefault enableRotate={false} />
      </>,
      { canvas, layer: { dragSelect: 'rect' } },
    )
    stage.draw()
    await frames(2)
    await stage.click(100, 80)
    expect(stage.ids()).toEqual(['dragged'])
    await stage.drag([
      [2, 2],
      [30, 30],
    ])
    expect(stage.ids()).toEqual(['other'])
    await stage.drag([
      [100, 80],
      [110, 80],
      [130, 80],
    ])
    stage.draw(1)
    const moved = tile.current.children[0].getWorldPosition(new Vector3()).distanceTo(new Vector3(0.5, 0, 0))
    expect([stage.ids(), moved > 0.1]).toEqual([['other'], true])
  })

  it('leaves DragControls a finger', async () => {
    const tile = createRef()
    const stage = await mount(
      <DragControls>
        <Tile id="dragged" ref={tile} />
      </DragControls>,
      { canvas, layer: { dragSelect: 'rect' }, style: 'touch-action:none' },
    )
    stage.draw()
    const [first, ...rest] = [100, 120, 140, 160].map((x) => [stage.client(x, 80)])
    await commands.touch([['start', first], ...rest.map((fingers) => ['move', fingers]), ['end']])
    // drei takes hold at the first move.
    await expect.poll(() => tile.current.parent.matrix.elements[12]).toBeCloseTo(2)
    expect(stage.ids()).toEqual([])
  })

  it('still starts on an object whose handlers only click and hover, with the controls off', async () => {
    const stage = await mount(
      <>
        <group onClick={() => {}} onPointerDown={() => {}} onPointerMove={() => {}}>
          {row}
        </group>
        <OrbitControls makeDefault enabled={false} />
      </>,
      { canvas, layer: { dragSelect: 'rect' } },
    )
    stage.draw()
    await stage.drag([
      [100, 70],
      [160, 90],
    ])
    expect(stage.ids()).toEqual(['middle', 'right'])
  })
})
