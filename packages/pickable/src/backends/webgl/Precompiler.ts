import type { Material, WebGLRenderer } from 'three'
import type { RenderList } from '../../core/backend/RenderList.ts'
import { materialsOf } from '../../core/drawables.ts'
import type { IdPass } from './idPass/IdPass.ts'
import { IdTarget } from './idPass/IdTarget.ts'
import { throwingShaderFailures } from './idPass/shaderFailures.ts'
import { programOf } from './rendererInternals.ts'
import type { Program } from './rendererInternals.ts'
import { keepingRendererState } from './rendererState.ts'

const DELAY_MS = 100
const POLL_MS = 8
const ONE_PIXEL = { x: 0, y: 0, width: 1, height: 1 }

/** Starts some programs compiling, with a render target bound, and returns them. */
export type CompileJob = () => (Program | undefined)[]

/** Compiles a derived shader for each one that the visible frame uses, so that the first click need not. */
export class Precompiler {
  private readonly renderer: WebGLRenderer
  private readonly pass: IdPass
  private readonly target = new IdTarget()
  private lists: (() => readonly RenderList[]) | undefined
  private met = new WeakSet<Program>()
  private newestProgram: unknown
  private queue: { subject: object; job: CompileJob }[] = []
  /** Each with what it is for: the visible program that it is derived from, or the owner of a job. */
  private readonly compiling = new Map<Program, object>()
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(renderer: WebGLRenderer, pass: IdPass) {
    this.renderer = renderer
    this.pass = pass
  }

  /** Cheap enough for every frame: the scene is only searched once the renderer has compiled something new. */
  check(lists: () => readonly RenderList[]): void {
    this.lists = lists
    this.timer ??= setTimeout(this.step, DELAY_MS)
  }

  /** Runs the job after the next frame. */
  add(owner: object, job: CompileJob): void {
    this.queue.push({ subject: owner, job })
  }

  cancel(owner: object): void {
    this.queue = this.queue.filter(({ subject }) => subject !== owner)
  }

  /** Whether the driver has yet to finish anything, or else these materials or this owner's jobs. */
  isCompiling(materials?: () => Material[], owner?: object): boolean {
    if (!this.canPoll()) return false
    // What the last frame compiled has not even been started on, and is the likeliest to be needed.
    this.search()
    if (this.queue.length > 0) this.timer ??= setTimeout(this.step)
    const busy = this.queue.map(({ subject }) => subject)
    for (const [program, subject] of this.compiling) if (program.program && !program.isReady()) busy.push(subject)
    if (busy.length === 0 || !materials) return busy.length > 0
    const needed = new Set([owner, ...materials().map((material) => programOf(this.renderer, material))])
    return busy.some((subject) => needed.has(subject))
  }

  dispose(): void {
    clearTimeout(this.timer)
    this.timer = this.newestProgram = this.lists = undefined
    this.queue = []
    this.compiling.clear()
    this.met = new WeakSet()
  }

  private readonly step = (): void => {
    const { renderer } = this
    this.timer = undefined
    // The context of fiber's test renderer gives no answer, and can compile nothing.
    if (renderer.getContext().isContextLost() !== false) return
    this.search()
    this.finishReady()
    const next = this.queue.shift()
    if (next) {
      keepingRendererState(renderer, () => {
        // A program depends on whether it draws to the canvas.
        this.target.bind(renderer, ONE_PIXEL)
        for (const program of next.job()) if (program) this.compiling.set(program, next.subject)
      })
      this.target.dispose()
    }
    this.newestProgram = renderer.info.programs?.at(-1)
    if (this.queue.length + this.compiling.size > 0) this.timer = setTimeout(this.step, next ? 0 : POLL_MS)
  }

  /**
   * A driver compiles in the background only until it is asked about the program. So it is asked only whether it has
   * finished, and then for the uniforms, which the first draw would otherwise have to wait for.
   */
  private finishReady(): void {
    const canPoll = this.canPoll()
    for (const program of this.compiling.keys()) {
      if (canPoll && program.program && !program.isReady()) continue
      this.compiling.delete(program)
      try {
        if (canPoll && program.program) throwingShaderFailures(this.renderer, () => program.getUniforms())
      } catch {
        // The first draw meets the same failure, and falls back.
      }
    }
  }

  /** Without the extension, asking about a program blocks, and there is nothing to wait for. */
  private canPoll(): boolean {
    return this.renderer.extensions.has('KHR_parallel_shader_compile')
  }

  private search(): void {
    const newest = this.renderer.info.programs?.at(-1)
    if (!this.lists || newest === this.newestProgram) return
    this.newestProgram = newest
    for (const list of this.lists()) {
      for (const { object } of list.objects) {
        for (const material of materialsOf(object)) {
          const program = material && programOf(this.renderer, material)
          if (!program || this.met.has(program)) continue
          this.met.add(program)
          // It may have been disposed of while it waited.
          this.add(program, () => (programOf(this.renderer, material) ? this.pass.compile(object, material, list) : []))
        }
      }
    }
  }
}
