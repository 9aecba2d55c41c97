import type { ArrayCamera, Camera, Scene } from 'three'
import type { Backend, RenderDestination } from '../backend/Backend.ts'
import type { FinishedRender } from '../backend/Compositor.ts'
import type { ScenePass } from '../backend/RenderList.ts'
import { intersectRects, isEmptyRect } from '../rect.ts'
import type { Rect } from '../rect.ts'
import type { AnyView, SceneLayer } from '../view.ts'
import { frameOf } from '../ViewFrame.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import { SceneFrame } from './SceneFrame.ts'
import type { ScreenRender } from './SceneFrame.ts'
import type { DrawRecord } from './shown/DrawRecord.ts'
import type { EndRecording, FrameRecorder } from './shown/FrameRecorder.ts'
import { KeptCamera } from './shown/KeptCamera.ts'
import type { Rewind } from './shown/Rewind.ts'
import { asShown } from './shown/ShownScene.ts'
import type { ShownPass } from './shown/ShownScene.ts'
import { watchScene } from './watchScene.ts'
import type { SceneWatch } from './watchScene.ts'

/** A scene that is hooked into. */
interface Watched {
  watch: SceneWatch
  last: SceneFrame
  /** The renders that have begun. A mirror renders the scene again from inside a render, so this is a stack. */
  begun: Begun[]
  /** The scenes that showed on its meshes in that frame. */
  portals: Scene[]
}

interface Begun {
  destination: RenderDestination
  endRecording?: EndRecording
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
 * three places a session's eyes itself, anew for each render. They have no parent, so to update one, as a render with
 * it does, would take it away from its origin.
 */
const withFixedEyes = (camera: Camera): Camera => new KeptCamera(camera).frozen()!

/**
 * Watches how the app renders a view's scenes: with which cameras, where on the canvas, and with which buffers.
 * Picks and outlines follow that, so minimaps, split screens and composers need no set-up.
 */
export class RenderLog {
  /** Grows with each render of one of the scenes, wherever it goes. */
  count: number = 0
  private readonly view: AnyView
  private readonly backend: Backend
  private readonly hooks: RenderHooks
  private readonly scenes = new Map<Scene, Watched>()
  private readonly listeners = new Set<(render: ObservedRender) => void>()
  private recorder: FrameRecorder | undefined
  private isStarted = false
  private frameNumber = 0
  private frameIsOpen = false

  constructor(view: AnyView, backend: Backend, hooks: RenderHooks) {
    this.view = view
    this.backend = backend
    this.hooks = hooks
  }

  /** Hooks into the view's scenes, until the returned function is called. */
  start(): () => void {
    this.isStarted = true
    this.watch()
    return () => {
      this.isStarted = false
      this.watch([])
    }
  }

  /** Tells the listener of each render to the canvas, straight after it. */
  subscribe(listener: (render: ObservedRender) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Keeps what each frame draws, until the returned function is called. */
  recordWith(recorder: FrameRecorder): () => void {
    this.recorder = recorder
    return () => {
      this.recorder = undefined
      for (const { last } of this.scenes.values()) last.takeRecords()
    }
  }

  /** Call before the host renders a frame. Without it, a frame ends with the script that rendered it. */
  beginFrame(): void {
    this.frameNumber++
    this.watch()
  }

  /**
   * All that the view shows, in the order in which it was drawn. With `rewind`, each pass of which the last frame has a
   * record is as that frame showed it.
   */
  passes(frame: ViewFrame, rewind?: Rewind): ShownPass[] {
    const layers = this.view.layers()
    this.watch(layers)
    return layers.flatMap((layer) => {
      const logged = this.scenes.get(layer.scene)?.last
      // A frame of the page says nothing of a session, nor the other way round.
      const last = logged?.isInSession === !!frame.buffer.session ? logged : new SceneFrame(-1, frame.buffer)
      // A canvas that has been resized shows nothing.
      const isShown = rewind && last.size.width === frame.buffer.width && last.size.height === frame.buffer.height
      return [...this.unseenMain(last, frame), ...last.onScreen].flatMap((render) => {
        const { camera = render.camera, shown } = isShown ? asShown(layer.scene, render.drawn, rewind) : {}
        return this.passesOf(layer, { ...render, camera }, frame).map((pass) => ({ ...pass, shown }))
      })
    })
  }

  /** The pass of a scene that shows on a mesh, as it was last drawn for that. */
  inPortal(pass: ScenePass, rewind: Rewind): ShownPass {
    return { ...pass, ...asShown(pass.scene, this.scenes.get(pass.scene)?.last.offScreen?.drawn ?? null, rewind) }
  }

  /** Those of the scene's last frame. */
  recordsOf(scene: Scene): DrawRecord[] {
    return this.scenes.get(scene)?.last.records() ?? []
  }

  /** The images of this frame that reached the canvas by way of a render target, and so were not heard of. Each once. */
  takeComposed(): ObservedRender[] {
    const isFresh = ({ last }: Watched): boolean => last.number === this.frameNumber && !!last.offScreen?.isNew
    if (![...this.scenes.values()].some(isFresh)) return []
    const frame = frameOf(this.view, this.backend.drawingBuffer())
    return this.view.layers().flatMap((layer, at) => {
      const watched = this.scenes.get(layer.scene)
      if (!watched || !isFresh(watched)) return []
      const { last } = watched
      last.offScreen!.isNew = false
      const covered = last.onScreen.flatMap(({ inset, opaque }) => (inset && opaque ? [inset.scissor] : []))
      return this.unseenMain(last, frame).map((render): ObservedRender => {
        return { frame, passes: this.passesOf(layer, render, frame), depthOnScreen: false, covered, isMain: at === 0 }
      })
    })
  }

  /** Hooks into the scenes that the view has now and those that show in them, and lets go of the others. */
  private watch(layers: readonly SceneLayer[] = this.view.layers()): void {
    const wanted = new Set(this.isStarted ? layers.map(({ scene }) => scene) : [])
    for (const scene of wanted) {
      const watched = this.scenes.get(scene) ?? this.hookInto(scene)
      // While it was unhooked, the app may have drawn something else.
      if (watched.watch.renew()) watched.last.takeRecords()
      for (const portal of watched.portals) wanted.add(portal)
    }
    for (const [scene, { watch }] of this.scenes) {
      if (wanted.has(scene)) continue
      watch.stop()
      this.scenes.delete(scene)
    }
  }

  private unseenMain(last: SceneFrame, frame: ViewFrame): ScreenRender[] {
    return last.unseenMain(frame, () => this.backend.destination().canvasStencil)
  }

  private passesOf(layer: SceneLayer, render: ScreenRender, frame: ViewFrame): ScenePass[] {
    const { camera: own = layer.camera, inset, opaque, stencil } = render
    const camera = frame.buffer.session ? withFixedEyes(own) : own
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

  private hookInto(scene: Scene): Watched {
    const { view } = this
    const watch = watchScene(scene, {
      onBeforeRender: (renderer, camera) => {
        this.hooks.beforeRender()
        if (renderer === view.renderer) watched.begun.push(this.begin(watched, scene, camera))
      },
      onAfterRender: (renderer, camera) => {
        const begun = renderer === view.renderer && watched.begun.pop()
        if (begun) this.note(watched, scene, camera, begun)
      },
    })
    const watched: Watched = { watch, last: new SceneFrame(-1, { width: 0, height: 0 }), begun: [], portals: [] }
    this.scenes.set(scene, watched)
    return watched
  }

  private begin({ last }: Watched, scene: Scene, camera: Camera): Begun {
    this.endFrameSoon()
    const destination = this.backend.destination()
    // A composer draws the view's image with the view's camera. Other renders to a target are for shadows and the like.
    const isImage = (): boolean =>
      !scene.overrideMaterial && this.view.layers().every((layer) => layer.scene !== scene || layer.camera === camera)
    if (!this.recorder || !(destination.onScreen || isImage())) return { destination }
    if (last.number !== this.frameNumber) this.recorder.reuse(last.takeRecords())
    return { destination, endRecording: this.recorder.begin(scene, camera) }
  }

  private note(watched: Watched, scene: Scene, camera: Camera, { destination, endRecording }: Begun): void {
    const { onScreen, viewport, scissor, clearsColor } = this.backend.destination()
    const record = endRecording?.(onScreen)
    this.count++
    this.hooks.afterRender()
    const buffer = this.backend.drawingBuffer()
    if (watched.last.number !== this.frameNumber) {
      this.recorder?.reuse(watched.last.takeRecords())
      watched.last = new SceneFrame(this.frameNumber, buffer)
    }
    const layers = this.view.layers()
    if (record) {
      const hadPortals = watched.portals.length > 0
      watched.portals = record.portalScenes()
      if (hadPortals || watched.portals.length > 0) this.watch(layers)
    }
    const layer = layers.find((one) => one.scene === scene)
    const { stencil } = destination
    if (!onScreen) {
      const drawn = record ? [record] : endRecording ? null : []
      return watched.last.addOffScreen(drawn, camera === layer?.camera ? stencil : undefined)
    }
    if (!layer) return
    const frame = frameOf(this.view, buffer)
    const covered = intersectRects(viewport, scissor ?? viewport)
    const fills = isAbout(viewport, frame.viewport) && isAbout(intersectRects(covered, frame.visible), frame.visible)
    const render: ScreenRender = {
      camera: buffer.session ? withFixedEyes(camera) : camera === layer.camera ? undefined : camera,
      inset: fills ? undefined : { viewport, scissor: covered },
      // The only reason to give an inset a scissor is to clear it.
      opaque: clearsColor || scene.background !== null || (!fills && scissor !== null),
      stencil,
      drawn: record ? [record] : null,
    }
    watched.last.addOnScreen(render)
    if (this.listeners.size === 0) return
    const observed: ObservedRender = {
      frame,
      passes: this.passesOf(layer, { ...render, camera }, frame),
      depthOnScreen: destination.onScreen,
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
      // These threw, or only compiled.
      for (const { begun } of this.scenes.values())
        for (const { endRecording } of begun.splice(0).reverse()) endRecording?.(false)
    })
  }
}
