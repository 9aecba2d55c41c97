import type { ArrayCamera, Camera, Scene } from 'three'
import type { Backend, RenderDestination } from '../backend/Backend.ts'
import type { FinishedRender } from '../backend/Compositor.ts'
import type { ScenePass } from '../backend/RenderList.ts'
import { areaOf, intersectRects, isEmptyRect } from '../rect.ts'
import type { Rect } from '../rect.ts'
import type { AnyView, SceneLayer } from '../view.ts'
import { frameOf } from '../ViewFrame.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import { watchScene } from './watchScene.ts'
import type { SceneWatch } from './watchScene.ts'

/** One render of a scene to the canvas. What it shares with its view is left out, so that it follows the view. */
interface ScreenRender {
  /** Missing for the view's own camera. */
  camera?: Camera
  /** Missing when it filled the view. */
  inset?: { viewport: Rect; scissor: Rect }
  /** It hid whatever was there. */
  opaque: boolean
  stencil: boolean
}

/** What happened to one scene in the last frame. */
interface SceneRecord {
  watch: SceneWatch
  onScreen: ScreenRender[]
  /** Set when it went to a render target, as it does under a composer. */
  offScreen?: { stencil?: boolean; isNew: boolean }
  /** The frame that the two above are from. */
  frameNumber: number
}

export interface ObservedRender extends FinishedRender {
  /** It is the view's main image, not a minimap or a Hud. */
  isMain: boolean
}

/** Called round every render of a watched scene, wherever it goes. */
export interface RenderHooks {
  beforeRender(): void
  afterRender(): void
}

/** Hosts round a view's edges in their own ways. */
const isAbout = (a: Rect, b: Rect): boolean =>
  (['x', 'y', 'width', 'height'] as const).every((side) => Math.abs(a[side] - b[side]) <= 2)

/**
 * Watches how the app renders a view's scenes: with which cameras, where on the canvas, and with which buffers.
 * Picks and outlines follow that, so minimaps, split screens and composers need no set-up.
 */
export class RenderLog {
  private readonly view: AnyView
  private readonly backend: Backend
  private readonly hooks: RenderHooks
  private readonly records = new Map<Scene, SceneRecord>()
  private readonly listeners = new Set<(render: ObservedRender) => void>()
  private frameNumber = 0
  private frameIsOpen = false

  constructor(view: AnyView, backend: Backend, hooks: RenderHooks) {
    this.view = view
    this.backend = backend
    this.hooks = hooks
  }

  /** Keeps watching between frames too, and tells the listener of each render to the canvas, straight after it. */
  subscribe(listener: (render: ObservedRender) => void): () => void {
    this.listeners.add(listener)
    this.watch()
    return () => {
      this.listeners.delete(listener)
      this.endFrame()
    }
  }

  /** Call before the host renders a frame. Without it, a frame ends with the script that rendered it. */
  beginFrame(): void {
    this.frameNumber++
    this.watch()
  }

  /** Unless someone is listening, the app's scenes are hooked into only while a frame is drawn. */
  endFrame(): void {
    if (this.listeners.size === 0) for (const { watch } of this.records.values()) watch.stop()
  }

  /** All that the view shows, in the order in which it was drawn. */
  passes(frame: ViewFrame): ScenePass[] {
    if (this.listeners.size > 0) this.watch()
    return this.view.layers().flatMap((layer) => {
      const record = this.records.get(layer.scene) ?? { onScreen: [] }
      const renders = [...this.unseenMain(record, frame), ...record.onScreen]
      return renders.flatMap((render) => this.passesOf(layer, render, frame))
    })
  }

  /** The images of this frame that reached the canvas by way of a render target, and so were not heard of. Each once. */
  takeComposed(): ObservedRender[] {
    const fresh = [...this.records.values()].filter(
      ({ frameNumber, offScreen }) => frameNumber === this.frameNumber && offScreen?.isNew,
    )
    if (fresh.length === 0) return []
    const frame = frameOf(this.view, this.backend.drawingBuffer())
    return this.view.layers().flatMap((layer, at) => {
      const record = this.records.get(layer.scene)!
      if (!fresh.includes(record)) return []
      record.offScreen!.isNew = false
      const covered = record.onScreen.flatMap(({ inset, opaque }) => (inset && opaque ? [inset.scissor] : []))
      return this.unseenMain(record, frame).map((render): ObservedRender => {
        return { frame, passes: this.passesOf(layer, render, frame), depthOnScreen: false, covered, isMain: at === 0 }
      })
    })
  }

  /** Hooks into the scenes that the view has now, and lets go of the others. */
  private watch(): void {
    const scenes = this.view.layers().map(({ scene }) => scene)
    for (const [scene, { watch }] of this.records) {
      if (scenes.includes(scene)) watch.renew()
      else {
        watch.stop()
        this.records.delete(scene)
      }
    }
    for (const scene of scenes) if (!this.records.has(scene)) this.records.set(scene, this.recordOf(scene))
  }

  /** The view's own camera is taken to fill it, unless the renders that were seen account for the view. */
  private unseenMain(
    { onScreen, offScreen }: Pick<SceneRecord, 'onScreen' | 'offScreen'>,
    { visible }: ViewFrame,
  ): ScreenRender[] {
    const shown = onScreen.reduce(
      (sum, { inset }) => sum + areaOf(intersectRects(inset?.scissor ?? visible, visible)),
      0,
    )
    if (onScreen.some(({ camera }) => !camera) || shown > areaOf(visible) * (offScreen ? 0.9 : 0.45)) return []
    return [{ opaque: false, stencil: offScreen?.stencil ?? this.backend.destination().canvasStencil }]
  }

  private passesOf(layer: SceneLayer, render: ScreenRender, frame: ViewFrame): ScenePass[] {
    const { camera = layer.camera, inset, opaque, stencil } = render
    const scissor = intersectRects(inset?.scissor ?? frame.visible, frame.visible)
    const clears = opaque ? 'all' : 'depth'
    const pass: ScenePass = { ...layer, camera, viewport: inset?.viewport ?? frame.viewport, scissor, clears, stencil }
    const passes = (camera as ArrayCamera).cameras?.map((one, at): ScenePass => {
      const viewport = this.backend.viewportOf(one)
      return {
        ...pass,
        camera: one,
        arrayCamera: camera,
        viewport,
        scissor: intersectRects(viewport, scissor),
        clears: at === 0 ? clears : 'nothing',
      }
    })
    return (passes ?? [pass]).filter((one) => !isEmptyRect(one.scissor))
  }

  private recordOf(scene: Scene): SceneRecord {
    const { view, backend } = this
    // A mirror renders the scene again from inside a render, so this is a stack.
    const begun: RenderDestination[] = []
    const record: SceneRecord = {
      onScreen: [],
      frameNumber: -1,
      watch: watchScene(scene, {
        onBeforeRender: (renderer) => {
          this.hooks.beforeRender()
          if (renderer === view.renderer) begun.push(backend.destination())
        },
        onAfterRender: (renderer, camera) => {
          const before = renderer === view.renderer && begun.pop()
          if (before) this.note(record, scene, camera, before)
        },
      }),
    }
    return record
  }

  private note(record: SceneRecord, scene: Scene, camera: Camera, before: RenderDestination): void {
    this.hooks.afterRender()
    if (record.frameNumber !== this.frameNumber) {
      record.onScreen = []
      record.offScreen = undefined
      record.frameNumber = this.frameNumber
    }
    this.endFrameSoon()
    const layers = this.view.layers()
    const layer = layers.find((one) => one.scene === scene)
    if (!layer) return
    const { stencil } = before
    const { onScreen, viewport, scissor, clearsColor } = this.backend.destination()
    if (!onScreen) {
      record.offScreen = { ...record.offScreen, isNew: true }
      // A composer's own passes, such as one for normals, draw the scene again into plainer targets.
      if (camera === layer.camera) record.offScreen.stencil ||= stencil
      return
    }
    const frame = frameOf(this.view, this.backend.drawingBuffer())
    const drawn = intersectRects(viewport, scissor ?? viewport)
    const fills = isAbout(viewport, frame.viewport) && isAbout(intersectRects(drawn, frame.visible), frame.visible)
    const render: ScreenRender = {
      camera: camera === layer.camera ? undefined : camera,
      inset: fills ? undefined : { viewport, scissor: drawn },
      // The only reason to give an inset a scissor is to clear it.
      opaque: clearsColor || scene.background !== null || (!fills && scissor !== null),
      stencil,
    }
    // What fills the view and hides it, or repeats an earlier render, leaves nothing of that to pick.
    const replaces = (other: ScreenRender): boolean =>
      fills && (render.opaque || (!other.inset && other.camera === render.camera))
    record.onScreen = [...record.onScreen.filter((other) => !replaces(other)), render]
    if (this.listeners.size === 0) return
    const passes = this.passesOf(layer, { ...render, camera }, frame)
    const observed: ObservedRender = {
      frame,
      passes,
      depthOnScreen: before.onScreen,
      covered: [],
      isMain: fills && layer === layers[0],
    }
    for (const listener of this.listeners) listener(observed)
  }

  private endFrameSoon(): void {
    if (this.frameIsOpen) return
    this.frameIsOpen = true
    queueMicrotask(() => {
      this.frameIsOpen = false
      this.frameNumber++
    })
  }
}
