import { warn } from '../core/errors.ts'
import type { LayerInput } from '../core/input/LayerInput.ts'
import { callReporting } from '../core/input/options.ts'
import type { MountedView } from '../react/fiber/useView.ts'
import { ExactPointers } from './ExactPointers.ts'
import { SessionPointers } from './SessionPointers.ts'
import { SessionRays } from './SessionRays.ts'

/** One session, under one picking layer. */
interface Running {
  session: XRSession
  input: LayerInput
  pointers: SessionPointers
  exact: ExactPointers
}

/** Follows a renderer's sessions and a view's picking layer, either of which may come and go. */
export class SessionPicking {
  far: number | undefined
  private readonly mounted: MountedView
  private running: Running | undefined
  private hasWarned = false

  constructor(mounted: MountedView) {
    this.mounted = mounted
  }

  /** Call in each frame, before it is drawn. */
  update(): void {
    const { input, renderer } = this.mounted.view
    const session = renderer.xr?.isPresenting ? renderer.xr.getSession() : null
    if (this.running?.session !== session || this.running.input !== input) this.stop()
    const frame = session && renderer.xr.getFrame()
    if (!frame) return
    if (!input) return this.warnOfNoLayer()
    const { pointers, exact } = (this.running ??= this.start(session, input))
    const { options } = input.context
    callReporting(options, () => {
      exact.follow(options.exactEvents ? [...session.inputSources] : [])
      pointers.update(frame)
    })
  }

  /** Cancels the drags, and ends the hovers. */
  readonly stop = (): void => {
    const { running } = this
    this.running = undefined
    if (!running) return
    running.input.context.isImmersed = false
    running.session.removeEventListener('end', this.stop)
    running.exact.follow([])
    running.pointers.dispose()
  }

  private start(session: XRSession, input: LayerInput): Running {
    const { view, resources } = this.mounted
    const rays = new SessionRays(session, input.context, {
      referenceSpace: () => view.renderer.xr.getReferenceSpace(),
      origin: () => view.root.getState().camera.parent,
      far: () => this.far,
    })
    input.context.isImmersed = true
    session.addEventListener('end', this.stop)
    const pointers = new SessionPointers(session, input, rays, view.handles)
    return { session, input, pointers, exact: new ExactPointers(input.context, rays, () => resources.looks) }
  }

  private warnOfNoLayer(): void {
    if (!this.hasWarned) warn('<XRPicking> does nothing without a <PickingLayer> in the same <Canvas>.')
    this.hasWarned = true
  }
}
