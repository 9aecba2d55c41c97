import { _roots, Canvas, useThree } from '@react-three/fiber'
import { version as fiberVersion } from '@react-three/fiber/package.json'
import { Component, Fragment, StrictMode, useEffect } from 'react'
import { createRoot } from 'react-dom/client'
import { createPickingStore, PickingLayer, PickingProvider, usePicker, usePickingStoreApi } from 'react-three-pickable'
import { NoToneMapping } from 'three'
import { onTestFinished, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { GestureQueue } from '../core/input/GestureQueue.ts'
import { internalsOf } from '../core/store/store.ts'
import { WEBGL } from './webglBackend.ts'

export const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve))

export async function frames(count) {
  for (let frame = 0; frame < count; frame++) await nextFrame()
}

/** What three says with or without this library: of fiber's defaults, and of any BatchedMesh in Firefox. */
const THREES_OWN = /THREE\.Clock|PCFSoftShadowMap has been removed|WEBGL_multi_draw extension not supported/
/** What zustand says of @react-three/xr. */
const XRS_OWN = /Use `createWithEqualityFn` instead/

/** Collects what is logged as a warning or an error during the test, and keeps it off the console. */
export function captureLogs() {
  const logs = []
  for (const level of ['warn', 'error']) {
    const spy = vi.spyOn(console, level).mockImplementation((...parts) => {
      const text = parts.map(String).join(' ')
      if (!THREES_OWN.test(text) && !XRS_OWN.test(text)) logs.push(text)
    })
    onTestFinished(() => spy.mockRestore())
  }
  // fiber reports what its error boundary catches to the window as well.
  const onError = (event) => {
    event.preventDefault()
    logs.push(event.message)
  }
  window.addEventListener('error', onError)
  onTestFinished(() => window.removeEventListener('error', onError))
  return logs
}

class Boundary extends Component {
  state = { failed: false }
  static getDerivedStateFromError = () => ({ failed: true })
  componentDidCatch(error) {
    this.props.onError(error)
  }
  render() {
    return this.state.failed ? null : this.props.children
  }
}

/** Renders into the page until the test ends. Errors that React throws are collected in `errors`. */
export function renderDom(style = '') {
  const container = document.createElement('div')
  container.style.cssText = style
  document.body.style.margin = '0'
  document.body.append(container)
  const root = createRoot(container)
  const errors = []
  const unmount = () => {
    root.unmount()
    container.remove()
  }
  onTestFinished(unmount)
  const render = (element) => root.render(<Boundary onError={(error) => errors.push(error)}>{element}</Boundary>)
  return { container, errors, render, unmount }
}

/** Turns tone mapping off unless `flat` is false. fiber 10 has no such prop. */
function withFlat({ flat = true, ...canvas }) {
  if (fiberVersion.startsWith('9.')) return { flat, ...canvas }
  return flat ? { onCreated: ({ renderer }) => (renderer.toneMapping = NoToneMapping), ...canvas } : canvas
}

/** fiber 10 has one loop for all canvases, which it wakes when it tears one down, half a second after the unmount. */
async function earlierCanvasesGone() {
  if (fiberVersion.startsWith('9.')) return
  await vi.waitUntil(() => [..._roots.keys()].every((canvas) => canvas.isConnected), { timeout: 30_000 })
}

/** One scene unit is this many CSS pixels under `FLAT_VIEW`. */
export const UNIT = 20
export const FLAT_VIEW = { orthographic: true, camera: { zoom: UNIT, position: [0, 0, 50], near: 0.1, far: 200 } }

/**
 * Mounts a scene in a real Canvas under a provider, with a picking layer unless `layer` is false. Nothing is drawn
 * until `draw()` unless `canvas.frameloop` says otherwise. `backend` is a test backend, by default `WEBGL`. The test
 * fails if it leaves a GPU error behind.
 */
export async function mount(scene, options = {}) {
  const { width = 200, height = 160, style = '', backend = WEBGL } = options
  const dom = renderDom(`position:relative;width:${width}px;height:${height}px;${style}`)
  const ownStore = createPickingStore(options.initial)
  const stage = { ...dom, width, height }
  let committed

  function Probe({ token }) {
    const get = useThree((state) => state.get)
    const picker = usePicker()
    const store = usePickingStoreApi()
    useEffect(() => {
      Object.assign(stage, { three: get, picker, store })
      committed = token
      // A layout effect that throws unmounts the scene at once, but fiber 9.0 passes the error on later.
      return () => void (committed = undefined)
    }, [get, picker, store, token])
    return null
  }

  stage.update = async (next, changes = {}) => {
    Object.assign(options, changes)
    const { layer = {}, canvas = {}, provider = { store: ownStore }, Provider = PickingProvider, panel } = options
    const Mode = options.strict ? StrictMode : Fragment
    const token = {}
    dom.render(
      <Mode>
        <Provider {...backend.provider} {...provider}>
          <Canvas
            frameloop="never"
            dpr={1}
            {...withFlat(canvas)}
            gl={backend.gl({ antialias: false, ...canvas.gl }, canvas.frameloop ?? 'never')}
          >
            {layer && <PickingLayer {...layer} />}
            {next}
            <Probe token={token} />
          </Canvas>
          {panel}
        </Provider>
      </Mode>,
    )
    await vi.waitUntil(() => committed === token || dom.errors.length > 0, { timeout: 30_000, interval: 5 })
    if (dom.errors.length > 0) throw dom.errors[0]
  }
  options = { ...options }
  if (options.canvas?.frameloop === 'demand') await earlierCanvasesGone()
  await stage.update(scene)

  const renderer = stage.three().gl
  let time = 0
  onTestFinished(() => backend.expectNoErrors(renderer))
  return Object.assign(stage, {
    backend,
    canvas: renderer.domElement,
    /** The selected ids, in order. */
    ids: () => stage.store.getState().selection.map(({ id }) => id),
    /** Draws a frame, `seconds` after the last, and returns its pixels. */
    draw(seconds = 0) {
      backend.startFrame(renderer, seconds)
      stage.three().advance((time += seconds))
      return backend.readFrame(renderer)
    },
    /** The pixels that are on the canvas now. A WebGPURenderer's are there only in the task that drew them. */
    shown: () => backend.readFrame(renderer),
    /** The page position of a CSS pixel of the canvas. */
    client(x, y) {
      const { left, top } = renderer.domElement.getBoundingClientRect()
      return [left + x, top + y]
    },
    /** The CSS pixel of the canvas at which a world position shows. */
    project(...world) {
      const { camera, size } = stage.three()
      camera.updateMatrixWorld()
      const { x, y } = camera.position
        .clone()
        .set(...world)
        .project(camera)
      return [((x + 1) / 2) * size.width, ((1 - y) / 2) * size.height]
    },
    /** Waits until every gesture so far has been committed. */
    settle: () => internalsOf(stage.store).service(GestureQueue).tail,
    /** A real move of the mouse. */
    hover: (x, y) => commands.mouse([['move', ...stage.client(x, y)]]),
    /** A real click, with any keys held. */
    async click(x, y, ...keys) {
      const held = (step) => keys.map((key) => [step, key])
      await commands.mouse([...held('keydown'), ['click', ...stage.client(x, y)], ...held('keyup')])
      await stage.settle()
    },
    /** A real drag through the points, with any keys held. */
    async drag([first, ...rest], ...keys) {
      const held = (step) => keys.map((key) => [step, key])
      const moves = rest.map((point) => ['move', ...stage.client(...point), 3])
      await commands.mouse([
        ...held('keydown'),
        ['move', ...stage.client(...first)],
        ['down'],
        ...moves,
        ['up'],
        ...held('keyup'),
      ])
      await stage.settle()
    },
  })
}
