import { Group, Ray, Vector3 } from 'three'
import { onTestFinished, vi } from 'vitest'
import { createPickingStore } from '../backends/createPickingStore.ts'
import { PointerController } from '../core/input/PointerController.ts'
import { internalsOf } from '../core/store/store.ts'

class FakePointerEvent extends Event {
  constructor(type, init) {
    super(type, { cancelable: true })
    const { clientX, clientY, button = 0, buttons = 1, pointerId = 1, pointerType = 'mouse', isPrimary = true } = init
    const { ctrlKey, shiftKey, altKey, metaKey, key, relatedTarget = null } = init
    Object.assign(this, { clientX, clientY, button, buttons, pointerId, pointerType, isPrimary })
    Object.assign(this, { ctrlKey, shiftKey, altKey, metaKey, key, relatedTarget })
    Object.defineProperty(this, 'timeStamp', { value: Date.now() })
  }
}

/** A page with one canvas, and none of the optional APIs. Events reach the window first, as capturing makes them. */
function fakePage() {
  const window = new EventTarget()
  const bands = new Set()
  const node = () => ({
    style: {},
    setAttribute() {},
    append() {},
    getBoundingClientRect: () => ({ left: 0, top: 0 }),
    remove() {
      bands.delete(this)
    },
  })
  const ownerDocument = { defaultView: window, createElementNS: node, body: { append: (band) => bands.add(band) } }
  const canvas = Object.assign(new EventTarget(), {
    ownerDocument,
    style: { cursor: '' },
    contains: (other) => other === canvas,
    closest: () => null,
    dispatchEvent(event) {
      event.composedPath = () => [canvas]
      let stopped = false
      event.stopPropagation = () => (stopped = true)
      window.dispatchEvent(event)
      return stopped || EventTarget.prototype.dispatchEvent.call(canvas, event)
    },
  })
  vi.stubGlobal('PointerEvent', FakePointerEvent)
  vi.stubGlobal('getComputedStyle', () => ({ getPropertyValue: () => '' }))
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, 16))
  vi.stubGlobal('cancelAnimationFrame', (frame) => clearTimeout(frame))
  return { window, canvas, bands }
}

/**
 * The input rules over a view of 300 by 100 pixels, with no GPU and a fake clock. `things` are Pickables by id, front
 * to back, each 50 pixels wide from its `x`. A read takes `readMs`; `sync` gives the hit source a blocking one too.
 */
export function fakeView(things, { sync = true, readMs = 0, ...options } = {}) {
  vi.useFakeTimers()
  const { window, canvas, bands } = fakePage()
  const store = createPickingStore()
  const { registry } = internalsOf(store)
  const errors = []
  const restored = new Set()
  const placed = Object.entries(things).map(([id, { x, ...rest }]) => ({
    x,
    z: 0,
    record: registry.add(id, new Group(), rest),
  }))
  const within = (left, right) => {
    view.reads++
    if (view.lost) throw new Error('context lost')
    return placed.filter(({ x, record }) => right >= x && left < x + 50 && registry.ownsId(record))
  }
  const hitsAt = (x, y) =>
    within(x, x).map(({ z, record }) => ({
      hit: {
        id: record.id,
        object: record.object,
        data: record.options.data,
        index: record.options.indexed ? Math.floor(x / 10) % 5 : undefined,
        point: new Vector3(x, y, z),
        normal: new Vector3(0, 0, 1),
        distance: 100 - z,
      },
      owner: record,
      path: [record],
      selects: { record, indexed: record.options.indexed === true },
    }))
  const later = async (read) => {
    const result = read()
    if (view.readMs) await new Promise((resolve) => setTimeout(resolve, view.readMs))
    return result
  }
  const source = {
    canvas,
    find: (x, y, { ignore = [] }) =>
      later(() => hitsAt(x, y).find(({ hit }) => !ignore.some(({ id }) => id === hit.id)) ?? null),
    findSync: sync ? (x, y) => hitsAt(x, y)[0] ?? null : undefined,
    size: () => ({ width: 300, height: 100 }),
    fillsCanvas: () => true,
    fromClient: ({ clientX, clientY }) => [clientX, clientY],
    onRestored: (listener) => (restored.add(listener), () => restored.delete(listener)),
  }
  const findInside = (outline) =>
    later(() => {
      const across = outline.map(([x]) => x)
      const found = within(Math.min(...across), Math.max(...across))
      return { toSelection: (keeps) => found.filter(({ record }) => keeps(record)).map(({ record }) => record.id) }
    })
  const findNext = (x, y, _, active) =>
    later(() => {
      const hits = hitsAt(x, y)
      return hits[(hits.findIndex(({ hit }) => hit.id === active?.id) + 1) % hits.length] ?? null
    })
  const rayAt = (x, y) => new Ray(new Vector3(x, y, 100), new Vector3(0, 0, -1))
  Object.assign(source, {
    findInside,
    findNext,
    cameraOf: () => ({ rayAt, dragTo: (x, y) => ({ ray: rayAt(x, y) }) }),
    hover: { find: source.find, peek() {}, forget() {} },
  })
  const host = {
    watchAppDrag: () => () => view.appDrags,
    flush: (change) => change(),
    holdsHandle: () => view.onHandle,
  }
  const view = {
    store,
    registry,
    canvas,
    window,
    bands,
    errors,
    readMs,
    reads: 0,
    /** The moves that got through to the canvas, as camera controls see them. */
    cameraMoves: [],
    thing: (id) => placed.find(({ record }) => record.id === id),
    ids: () => store.getState().selection.map(({ id }) => id),
    hovered: () => store.getState().hovered,
    wait: (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds),
    restore() {
      view.lost = false
      for (const listener of restored) listener()
    },
    /** Sends one event at `x`, and returns it. */
    send(type, x, init, target = canvas) {
      const event = new FakePointerEvent(type, { clientX: x, clientY: 50, ...init })
      target.dispatchEvent(event)
      return event
    },
    /** Presses at the first `x`, moves through the others, and releases. */
    async stroke(xs, init) {
      view.send('pointerdown', xs[0], init)
      for (const x of xs.slice(1)) view.send('pointermove', x, init)
      view.send('pointerup', xs.at(-1), init)
      await view.wait()
    },
    click: (x, init) => view.stroke([x], init),
  }
  canvas.addEventListener('pointermove', ({ clientX }) => view.cameraMoves.push(clientX))
  options.onError = (error) => errors.push(error)
  view.controller = new PointerController({ store, view, source, element: canvas, host, options })
  view.controller.update(options)
  onTestFinished(() => {
    view.controller.destroy()
    vi.useRealTimers()
    vi.unstubAllGlobals()
  })
  return view
}

export const FINGER = { pointerType: 'touch', pointerId: 2 }
export const PEN = { pointerType: 'pen', pointerId: 3 }
