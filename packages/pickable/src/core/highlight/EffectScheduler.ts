import type { Object3D } from 'three'
import type { EffectChain, PaintTarget } from '../backend/Compositor.ts'
import { isEmptyRect } from '../rect.ts'
import type { ObservedRender } from '../scene/RenderLog.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import { SceneOrder } from './SceneOrder.ts'

export type Paint = (target: PaintTarget) => void

/** Something that changes the finished frame: an outline, the ID buffer view, or an app's image effect. */
export interface EffectStep {
  /** For error reports. */
  readonly name: string
  /** Set when it reads the image, and so needs a copy of it. The others only draw over it. */
  readonly chain?: EffectChain
  start?(): void
  /** Draws nothing yet. `null` when there is nothing to draw after this render. */
  prepare(render: ObservedRender): Paint | null
  stop?(): void
}

export interface EffectHandle {
  setOrder(order: number): void
  remove(): void
}

interface Entry {
  step: EffectStep
  order: number
  /** Ties in `order` are broken by this place in the scene, or else by the `serial`. */
  marker: Object3D | null
  serial: number
  started: boolean
  reported: boolean
}

/** Runs the effects of one view in order, after each of the host's own renders. It never takes a render over. */
export class EffectScheduler {
  private readonly resources: ViewResources
  private entries: Entry[] = []
  private readonly sceneOrder = new SceneOrder()
  private isSorted = true
  private added = 0
  private stopListening = (): void => {}
  /** Since the frame began: whether anything reached the canvas, and whether the main image did. */
  private seen = { any: false, main: false }

  constructor(resources: ViewResources) {
    this.resources = resources
  }

  add(step: EffectStep, marker: Object3D | null = null): EffectHandle {
    if (this.entries.length === 0) this.stopListening = this.resources.renders.subscribe(this.onRender)
    const entry: Entry = { step, order: 0, marker, serial: this.added++, started: false, reported: false }
    entry.started = this.attempt(entry, () => step.start?.())
    this.entries.push(entry)
    return {
      setOrder: (order) => {
        entry.order = order
        this.isSorted = false
      },
      remove: () => {
        this.entries = this.entries.filter((other) => other !== entry)
        this.isSorted = false
        this.attempt(entry, () => step.stop?.())
        if (!this.entries.some((other) => other.step.chain)) step.chain?.dispose()
        if (this.entries.length === 0) this.stopListening()
      },
    }
  }

  /** Call once the host's frame is on the canvas. This is when the effects run under a composer. */
  endFrame(): void {
    const { resources } = this
    const composed = resources.renders.takeComposed()
    if (!resources.backend.paintsAtFrameEnd) for (const render of composed) this.run(render)
    else if (this.seen.any || composed.length > 0) this.runAll()
    // A split screen has no main image, so image effects take the view once all its parts are there.
    if (this.seen.any && !this.seen.main) {
      this.run({ frame: resources.frame(), passes: [], depthOnScreen: false, covered: [], isMain: true })
    }
    this.seen = { any: false, main: false }
  }

  private readonly onRender = (render: ObservedRender): void => {
    if (!this.resources.backend.paintsAtFrameEnd) return this.run(render)
    // For a render that is not part of one of the host's frames.
    if (!this.seen.any) queueMicrotask(() => this.endFrame())
    this.seen.any = true
  }

  private runAll(): void {
    const frame = this.resources.frame()
    this.resources.renders.passes(frame).forEach((pass, at, passes) => {
      const covered = passes.slice(at + 1).flatMap(({ clears, scissor }) => (clears === 'all' ? [scissor] : []))
      // Each eye is an image of its own: it has its own centre, and must not bleed into the other.
      const isEye = !!frame.buffer.session && !!pass.arrayCamera
      const own = isEye ? { ...frame, viewport: pass.viewport, visible: pass.scissor } : frame
      const isMain = isEye ? pass.arrayCamera === passes[0]!.arrayCamera : at === 0
      this.run({ frame: own, passes: [pass], depthOnScreen: false, covered, isMain })
    })
  }

  private run(render: ObservedRender): void {
    this.seen = { any: true, main: this.seen.main || render.isMain }
    if (isEmptyRect(render.frame.visible) || this.resources.backend.isLost()) return
    const active: { entry: Entry; paint: Paint }[] = []
    for (const entry of this.sorted()) {
      this.attempt(entry, () => {
        const paint = entry.started && entry.step.prepare(render)
        if (!paint) return
        this.resources.backend.checkPaintable?.()
        active.push({ entry, paint })
      })
    }
    // Those after the last that reads the image draw straight onto the canvas.
    const inChain = active.splice(0, active.findLastIndex(({ entry }) => entry.step.chain) + 1)
    const chain = inChain.at(-1)?.entry.step.chain
    chain?.run(render.frame, () => {
      for (const { entry, paint } of inChain) this.attempt(entry, () => paint(chain.image()))
    })
    for (const { entry, paint } of active) this.attempt(entry, () => paint(null))
  }

  private sorted(): Entry[] {
    if (this.isSorted && !this.sceneOrder.hasMoved()) return this.entries
    const ranks = this.sceneOrder.rank(this.entries.flatMap(({ marker }) => marker ?? []))
    const rankOf = ({ marker }: Entry): number => (marker ? ranks.get(marker)! : -1)
    this.isSorted = true
    this.entries = [...this.entries].sort((a, b) => a.order - b.order || rankOf(a) - rankOf(b) || a.serial - b.serial)
    return this.entries
  }

  /** A failing effect is skipped, and reported the first time. */
  private attempt(entry: Entry, work: () => void): boolean {
    try {
      work()
      return true
    } catch (error) {
      if (!entry.reported) {
        console.error(`react-three-pickable: The effect "${entry.step.name}" failed and was skipped.`, error)
      }
      entry.reported = true
      return false
    }
  }
}

export const effectSchedulerOf = (resources: ViewResources): EffectScheduler => new EffectScheduler(resources)
