import type { Backend } from '../backend/Backend.ts'
import type { LookSource } from '../backend/LookPainter.ts'
import type { SharedDraws } from '../compat/SharedDraws.ts'
import { OCCLUDER } from '../pickIds.ts'
import type { AnyRenderer, AnyView } from '../view.ts'
import { frameOf } from '../ViewFrame.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import { buildRenderList } from './buildRenderList.ts'
import type { IdRule } from './buildRenderList.ts'
import { Culler } from './culling/Culler.ts'
import { RenderLog } from './RenderLog.ts'

const DEFAULT_ALPHA_THRESHOLD = 0.1

/** Draws everything, as a thing that is only in the way. */
export const ALL_OCCLUDE: IdRule = { idsOf: () => OCCLUDER }

/** What all the views under one store share. */
export interface StoreResources {
  readonly sharedDraws: SharedDraws
  /** For each renderer that has an `<Appearance>`. */
  readonly lookSources: WeakMap<AnyRenderer, LookSource>
}

/** What the picks and outlines of one view share: the backend, the culling data and the log of renders. */
export class ViewResources {
  readonly view: AnyView
  readonly backend: Backend
  readonly culler: Culler
  readonly renders: RenderLog
  readonly sharedDraws: SharedDraws
  /** The least alpha at which a blended fragment is picked and outlined. */
  alphaThreshold: number = DEFAULT_ALPHA_THRESHOLD
  private readonly lookSources: StoreResources['lookSources']
  private readonly parts = new Map<unknown, unknown>()
  private readonly releaseListeners: (() => void)[] = []
  private users = 0
  private stopListening = (): void => {}
  private stopWatching = (): void => {}

  /** It holds nothing that needs freeing until it is retained. */
  constructor(view: AnyView, backend: Backend, { sharedDraws, lookSources }: StoreResources) {
    this.sharedDraws = sharedDraws
    this.lookSources = lookSources
    this.view = view
    this.backend = backend
    this.culler = new Culler(view.renderer, backend)
    this.renders = new RenderLog(view, backend, {
      beforeRender: () => this.culler.bounds.boxes.edits.catchUp(),
      afterRender: () => {
        backend.sceneRendered()
        this.culler.sceneRendered()
      },
    })
  }

  /** What the `<Appearance>`s of the view's renderer say, if it has any. */
  get looks(): LookSource | undefined {
    return this.lookSources.get(this.view.renderer)
  }

  set looks(source: LookSource | undefined) {
    if (source) this.lookSources.set(this.view.renderer, source)
    else this.lookSources.delete(this.view.renderer)
  }

  /** Returns the function that lets go. Everything is freed when the last user has. */
  retain(): () => void {
    const { backend } = this
    if (this.users++ === 0) {
      backend.sceneRendered()
      this.stopWatching = this.renders.start()
      // What was on the GPU is dead, and freeing it after the context has come back would be an error.
      this.stopListening = backend.onContextChange(() => backend.isLost() && backend.dispose())
    }
    return () => {
      if (--this.users > 0) return
      this.stopListening()
      for (const listener of this.releaseListeners.splice(0)) listener()
      this.stopWatching()
      this.culler.dispose()
      backend.dispose()
    }
  }

  /** The listener is called once, when the last user lets go. */
  onRelease(listener: () => void): void {
    this.releaseListeners.push(listener)
  }

  /** The one thing of a kind that this view has, made when it is first asked for. */
  part<Part>(make: (resources: ViewResources) => Part): Part {
    if (!this.parts.has(make)) this.parts.set(make, make(this))
    return this.parts.get(make) as Part
  }

  frame(): ViewFrame {
    return frameOf(this.view, this.backend.drawingBuffer())
  }

  setAlphaThreshold(threshold: number = DEFAULT_ALPHA_THRESHOLD): void {
    if (!(threshold >= 0 && threshold <= 1)) throw new RangeError(`alphaThreshold is from 0 to 1, not ${threshold}.`)
    this.alphaThreshold = threshold
  }

  /** Compiles, in the background, what the frames so far have drawn. Cheap enough for every frame. */
  precompile(): void {
    this.backend.precompile(() =>
      this.renders.passes(this.frame()).map((pass) => buildRenderList(this.culler, pass, 'unculled', ALL_OCCLUDE)),
    )
  }
}
